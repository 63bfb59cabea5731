"""The first screen, the path, the newer daily with its cover, and what they sound like."""

import re

import pytest
from playwright.sync_api import expect

from browser.fingers import tap_on
from browser.graph_player import expect_cell, opened, win_by_keys
from browser.maze_player import (
    CLIPBOARD,
    SMALL,
    canvas,
    copied,
    expect_state,
    figure,
    go_to,
    ink_box,
    press,
    route_of,
    step_along,
    win,
)
from browser.routes import enter
from browser.test_ghosts_and_daily import clock_at

LISTEN = """
    window.heard = { notes: 0, pulses: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { heard.notes++; start.call(this, at) };
    navigator.vibrate = () => ++heard.pulses;
"""


def cover(page):
    return page.locator(".view:not([inert]) .maze-cover")


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (1280, 800)], ids=str)
def test_the_first_maze_fills_the_screen_and_leads_to_the_path(visit, size):
    page = visit(phone=size[0] < 500, viewport={"width": size[0], "height": size[1]})
    maze = opened(page, "&size=")
    left, top, right, bottom = ink_box(page, "ink")
    room = canvas(page).bounding_box()
    assert right - left > 0.8 * room["width"] and bottom - top > 0.8 * room["height"]
    assert (right - left) / maze.columns >= 33
    expect(page.locator(".play-title")).to_have_text("MeiroFind the way to the flag.")
    assert not re.search("seed|Eller", page.locator("body").inner_text(), re.I)
    expect(cover(page)).to_have_count(0)
    page.reload()
    assert opened(page, "&size=") == maze
    win(page)
    press(page, "Next: Hexagons")
    opened(page, "#/path?v=1&stage=3")


def test_the_path_keeps_the_most_stars_and_goes_on(visit, check_accessible):
    page = visit("#/today", phone=True)
    tap_on(page.get_by_role("link", name="Play 1: Squares"))
    opened(page, "stage=1")
    win(page)
    press(page, "Retry")
    press(page, "Solution")
    win(page)
    expect(page.get_by_role("img", name="1 of 3 stars")).to_be_visible()
    expect(page.get_by_role("link", name="1. Squares, 3 of 3 stars")).to_be_visible()
    check_accessible(page)
    press(page, "Next")
    opened(page, "stage=2")
    enter(page, "Today")
    expect(page.locator(".today-path")).to_contain_text("3 of 120 stars")
    expect(page.locator(".today-results")).to_contain_text("The path · 1")
    go_to(page, "#/path")
    opened(page, "stage=2")


@pytest.mark.parametrize(("zone", "day"), [("Pacific/Kiritimati", 5), ("Pacific/Pago_Pago", 3)])
def test_the_day_is_the_players_own(visit, zone, day):
    page = visit("#/daily", before=clock_at(2027, 1, 4, 10, 30), timezone_id=zone)
    opened(page, f"#/daily?v=2&date=2027-01-0{day}")


def test_a_daily_is_never_seen_with_its_clock_stopped(visit, swipe, check_accessible):
    page = visit("#/daily", phone=True, before=clock_at(2027, 1, 4, 12))
    maze = opened(page, "v=2")
    expect(cover(page)).to_contain_text("Hexagons")
    check_accessible(page)
    page.clock.fast_forward(600_000)
    page.keyboard.press("ArrowDown")
    expect(cover(page)).to_be_hidden()
    page.clock.fast_forward(120_000)
    expect(figure(page, "time")).to_contain_text("2:")
    expect_cell(page, maze.start)

    page.reload()
    expect(cover(page)).to_contain_text("The clock stands at 2:")
    swipe(page, 80, 0, start=(100, 140))
    expect(cover(page)).to_be_hidden()
    press(page, "Restart")
    win_by_keys(page, maze)
    expect(figure(page, "time")).to_contain_text("2:")
    press(page, "Retry")
    tap_on(page.get_by_role("button", name="Start", exact=True))
    expect(cover(page)).to_be_hidden()
    expect(figure(page, "time")).to_contain_text("0:")


def test_a_streak_from_breakfasts_in_tokyo_carries_over_and_is_pasted(visit):
    sunday_at_eight = clock_at(2027, 1, 2, 23)
    page = visit("#/daily?v=1", before=sunday_at_eight, timezone_id="Asia/Tokyo", **CLIPBOARD)
    opened(page, "v=1&date=2027-01-02")
    win(page)
    page.clock.fast_forward(24 * 3600 * 1000)
    enter(page, "Today")
    card = page.get_by_role("link", name="Daily maze A new kind")
    expect(card).to_contain_text("Hexagons · Not played yet")
    card.click()
    win_by_keys(page, opened(page, "v=2&date=2027-01-04"))
    expect(page.locator(".maze-calendar")).to_contain_text("Streak: 2 days")
    enter(page, "Today")
    expect(figure(page, "streak")).to_have_text("2")
    press(page, "Share today’s results")
    title, result, strip, streak, link = copied(page).splitlines()
    assert (title, strip, streak) == ("Meiro 2027-01-04", "🟩" * 8, "Streak: 2 days")
    assert result.startswith("Daily maze: ★★★ 0:") and link.endswith("#/today")


def test_every_game_is_heard_and_felt_until_the_switch_is_off(visit):
    page = visit(SMALL, before=lambda page: page.add_init_script(LISTEN))

    def press_until_heard(key):
        page.evaluate("() => { heard.notes = 0 }")
        for _ in range(200):  # the speaker takes a moment to wake
            page.keyboard.press(key)
            if page.evaluate("() => new Promise(requestAnimationFrame).then(() => heard.notes)"):
                return
        pytest.fail(f"{page.url} is silent")

    press_until_heard("ArrowUp")
    assert page.evaluate("() => heard.pulses")
    for game, key in ("Descent", "ArrowUp"), ("Dungeon", "Space"):
        enter(page, game)
        press_until_heard(key)

    press(page, "Settings")
    page.get_by_role("checkbox", name="Sound and vibration").uncheck()
    go_to(page, SMALL)
    page.reload()
    expect_state(page, "ready")
    step_along(page, route_of(page))
    expect_state(page, "won")
    assert page.evaluate("() => heard") == {"notes": 0, "pulses": 0}
