"""What the games share has the same name and the same key in each."""

import re

import pytest
from playwright.sync_api import expect

from browser.games import GAMES
from browser.maze_player import expect_state, press, win
from browser.routes import OPEN_MODE

NAMES = {"en-US": ["Restart", "Share", "Menu"], "ja-JP": ["やり直す", "共有", "メニュー"]}


def test_r_restarts_n_moves_on_and_u_undoes(visit):
    page = visit("#/today", reduced_motion="reduce")
    for game in GAMES:
        assert page.evaluate(OPEN_MODE, game.link) == "ready"
        address, begun = page.url, game.standing(page)
        for key in ["u", "Backspace", "Control+z"] * game.undoes + ["r"]:
            game.move(page)
            page.keyboard.press(key)
            if key == "r" and game.link.startswith("#/dungeon"):
                press(page, "Restart")
            game.expect_at(page, begun)
        page.keyboard.press("n")
        expect(page).not_to_have_url(address)
        expect_state(page, "ready")
        assert page.url.partition("?")[0] == address.partition("?")[0]


@pytest.mark.parametrize("locale", NAMES)
def test_restart_and_share_are_on_screen_or_in_the_menu_that_comes_last(visit, locale):
    restart, share, menu = NAMES[locale]
    page = visit("#/today", phone=True, locale=locale, reduced_motion="reduce")
    for game in GAMES:
        assert page.evaluate(OPEN_MODE, game.link) == "ready"
        if not game.link.startswith("#/descent"):  # Its few buttons need no menu.
            expect(page.get_by_role("button").last).to_have_accessible_name(menu)
            page.keyboard.press("?")
            expect(page.get_by_role("dialog", name=menu)).to_be_visible()
        for name in restart, share:
            expect(page.get_by_role("button", name=name, exact=True)).to_have_count(1)


def test_n_follows_the_button_after_the_first_maze_and_rolls_the_die_in_the_lab(visit):
    page = visit(viewport={"width": 320, "height": 568}, reduced_motion="reduce")
    win(page)
    expect(page.get_by_role("button", name="Next: Hexagons")).to_be_visible()
    page.keyboard.press("n")
    expect(page).to_have_url(re.compile("#/path"))
    seed = page.get_by_label("Seed", exact=True)
    for view in "build", "search", "check", "dungeon", "code":
        assert page.evaluate(OPEN_MODE, f"#/lab/{view}?seed=a") == "ready"
        expect(seed).to_have_value("a")
        page.keyboard.press("n")
        expect(seed).not_to_have_value("a")


def test_a_button_in_a_dialog_answers_to_its_key(visit):
    page = visit("#/defence?seed=a")
    address = page.url
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("n")
    expect(page).not_to_have_url(address)


def test_the_diagonal_keys_go_by_what_is_written_on_them(visit):
    """The browser tells of two AZERTY keys and a Cyrillic one. Another is learnt when pressed."""
    layout = 'new Map([["KeyQ", "a"], ["KeyZ", "w"], ["KeyC", "ж"]])'
    script = f"Keyboard.prototype.getLayoutMap = async () => {layout}"
    link = "#/maze?v=2&grid=hex&size=5x5&seed="
    page = visit(link + "a", before=lambda page: page.add_init_script(script))
    expect(page.locator(".play-key-help")).to_contain_text("A, E, W, C go diagonally")
    page.locator("body").dispatch_event("keydown", {"key": "f", "code": "KeyE"})
    assert page.evaluate(OPEN_MODE, link + "b") == "ready"
    expect(page.locator(".play-key-help")).to_contain_text("A, F, W, C go diagonally")
