"""Keys reach the game, and taps reach what they were aimed at."""

from itertools import pairwise

from playwright.sync_api import expect

from browser.fingers import Finger, middle_of
from browser.maze_player import (
    SMALL,
    expect_player,
    expect_state,
    press,
    route_of,
    way,
    win,
)
from browser.routes import enter, on_the_day
from browser.test_crawl import LINK as DUNGEON
from browser.test_crawl import on_turn, set_scene, spot

SHRINE = """
    -----
    |@_.|
    -----
"""
CORNERED = """
    -----
    |@B.|
    -----
"""


def tool(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_the_dungeon_has_the_keys_after_its_link_a_tool_and_a_dialog(visit):
    page = visit(SMALL, reduced_motion="reduce")
    enter(page, "Dungeon")
    page.keyboard.press("Space")
    on_turn(page, 1)
    for turn, close in (
        (2, lambda: press(page, "Close")),
        (3, lambda: page.keyboard.press("Escape")),
    ):
        press(page, "Settings")
        close()
        page.keyboard.press("Space")
        on_turn(page, turn)
    expect(page.get_by_role("dialog")).to_have_count(0)

    # Whoever moves by Tab works a control with its own keys, and is returned to it.
    page.keyboard.press("Shift+Tab")
    expect(tool(page, "Settings")).to_be_focused()
    page.keyboard.press("Space")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(tool(page, "Settings")).to_be_focused()
    page.keyboard.press(".")
    page.keyboard.press("Space")
    on_turn(page, 5)


def test_space_neither_restarts_the_descent_nor_leaves_its_result(visit):
    page = visit(SMALL, reduced_motion="reduce")
    enter(page, "Descent")
    press(page, "Restart")
    for key in "ArrowDown", "ArrowRight", "ArrowLeft":
        page.keyboard.press(key)
    expect(tool(page, "Pause")).to_be_enabled()
    page.keyboard.press("Space")
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    page.keyboard.press("Space")
    expect_state(page, "lost")
    address = page.url
    page.keyboard.press("Space")
    page.keyboard.press("ArrowDown")
    assert page.url == address
    page.keyboard.press("Enter")
    expect(page).not_to_have_url(address)


def test_the_keys_in_wasds_place_move_on_an_azerty_keyboard(visit):
    page = visit("#/maze?size=7x7&seed=azerty&algorithm=backtracker")
    session = page.context.new_cdp_session(page)
    keys = {(0, -1): "ZW", (-1, 0): "QA", (0, 1): "SS", (1, 0): "DD"}
    there = route_of(page)[:-1]
    for place, to in pairwise(there + there[-2::-1]):
        written, at = keys[way(place, to)]
        event = {"key": written, "code": f"Key{at}", "modifiers": 8}  # with Shift
        session.send("Input.dispatchKeyEvent", {"type": "keyDown", **event})
        expect_player(page, to)


def test_a_second_tap_on_next_does_not_land_in_the_next_maze(visit):
    page = visit(SMALL, phone=True, reduced_motion="reduce")
    win(page)
    tool(page, "Menu").tap()
    expect(tool(page, "Print")).to_be_visible()  # A maze that is won can still be taken away.
    page.keyboard.press("Escape")
    finger, place = Finger(page), middle_of(tool(page, "Next"))
    page.evaluate("() => { window.clicks = 0; document.body.onclick = () => clicks++ }")
    finger.tap(place)
    expect_state(page, "ready")
    finger.tap(place, after_ms=250)
    finger.tap(middle_of(tool(page, "Lantern")))
    expect(tool(page, "Lantern")).to_have_attribute("aria-pressed", "true")
    expect(tool(page, "Solution")).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("() => clicks") == 2


def test_taps_take_no_gift_unseen_and_dismiss_no_ending(visit):
    page = visit(DUNGEON, phone=True, reduced_motion="reduce")
    finger, dialog = Finger(page), page.get_by_role("dialog")
    set_scene(page, SHRINE)
    finger.tap(spot(page, 1, 0))
    expect(dialog).to_be_visible()
    page.keyboard.press("Escape")
    expect(dialog).to_have_count(0)
    finger.tap(spot(page, 0, 0))
    expect(dialog).to_be_visible()
    finger.tap(spot(page, 0, 0), after_ms=250)
    on_turn(page, 1)
    finger.tap(middle_of(dialog.locator(".crawl-card").last))
    on_turn(page, 2)

    set_scene(page, CORNERED)
    wait = middle_of(tool(page, "Wait"))
    finger.tap(wait)
    while not dialog.count():
        finger.tap(wait, after_ms=300)
    for _ in range(3):
        finger.tap(wait, after_ms=300)
    page.keyboard.press("Space")
    finger.tap(middle_of(dialog.locator(".primary")))
    on_turn(page, 0)


def test_a_booklet_is_as_it_was_left_after_a_visit_to_the_maze(visit):
    page = visit(SMALL)
    enter(page, "Print")
    page.get_by_label("Per page").select_option("4")
    page.get_by_label("Title").fill("Class 3")  # and away at once
    enter(page, "Maze")
    enter(page, "Print")
    expect(page.get_by_label("Per page")).to_have_value("4")
    expect(page.get_by_label("Title")).to_have_value("Class 3")


def test_a_daily_resumed_from_the_bare_address_does_not_become_the_maze_tab(visit):
    page = visit(SMALL, before=on_the_day)
    enter(page, "Daily")
    page.get_by_role("button", name="Start", exact=True).click()
    daily = page.url
    page.goto("about:blank")
    page.goto(daily.partition("#")[0])
    expect(page).to_have_url(daily)
    expect(page.locator(".bar [aria-current]")).to_have_text("Daily")
    enter(page, "Maze")
    assert "#/maze?" in page.url
