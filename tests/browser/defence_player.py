"""Plays Defence with a finger, as the engine's moves say."""

from playwright.sync_api import expect

from browser.fingers import Finger, middle_of
from meiro.games.defence.field import HEIGHT, WIDTH


class DefencePlayer:
    def __init__(self, page):
        self.page, self.finger = page, Finger(page)
        self.note = page.locator(".defence-note")

    def figure(self, name):
        return self.page.locator(f"[data-figure={name}]")

    def spot(self, tile):
        box = self.page.locator("[data-board]").bounding_box()
        scale = min((box["width"] - 8) / WIDTH, (box["height"] - 8) / HEIGHT, 64)
        return (
            box["x"] + box["width"] / 2 + (tile % WIDTH - (WIDTH - 1) / 2) * scale,
            box["y"] + box["height"] / 2 + (tile // WIDTH - (HEIGHT - 1) / 2) * scale,
        )

    def press(self, name):
        button = self.page.get_by_role("button", name=name, exact=True)
        expect(button).to_be_enabled()
        self.finger.tap(middle_of(button))

    def make(self, tool, tile):
        button = self.page.locator(f"[data-tool={tool}]")
        if button.get_attribute("aria-pressed") != "true":
            self.finger.tap(middle_of(button))
            expect(button).to_have_attribute("aria-pressed", "true")
        self.finger.tap(self.spot(tile))
