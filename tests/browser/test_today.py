"""From `#/today` every game, every unfinished run and every result can be reached."""

from playwright.sync_api import expect

from browser import test_crawl as crawl
from browser.fingers import tap_on
from browser.graph_player import win_by_keys
from browser.maze_player import (
    canvas,
    expect_player,
    expect_state,
    go_to,
    press,
    route_of,
    step_along,
)
from browser.routes import EVERY_MODE, enter
from browser.test_ghosts_and_daily import clock_at
from linked import maze_from_link
from meiro.links import Link, write_link

DAILY_DUNGEON = "#/dungeon?v=2&date=2027-01-04"


def rows(page, section):
    return page.locator(f".today-{section} > ul a")


def test_it_leads_to_every_mode_and_to_what_was_left_or_won(visit, check_accessible):
    page = visit("#/today", phone=True, before=clock_at(2027, 1, 4, 9), reduced_motion="reduce")
    links = page.locator(".today a").evaluate_all("links => links.map(({ hash }) => hash)")
    routes = {Link.parse(link).route for link in [*links, page.url]}
    assert routes >= {Link.parse(link).route for link in EVERY_MODE}

    tap_on(page.get_by_role("link", name="Unwind your thread"))
    press(page, "Hard")
    expect(page.get_by_role("heading", name="Hard")).to_be_visible()
    expect_state(page, "ready")
    hard = route_of(page)
    step_along(page, hard[:6])
    enter(page, "Daily")
    win_by_keys(page, maze_from_link(page.url))

    enter(page, "Today")
    tap_on(page.get_by_role("link", name="Daily dungeon"))
    crawl.on_turn(page, 0)
    crawl.set_scene(page, "@&.", DAILY_DUNGEON, "daily-2027-01-04")
    page.keyboard.press("ArrowRight")
    expect_state(page, "won")
    press(page, "Next")
    crawl.on_turn(page, 0)

    enter(page, "Today")
    expect(page.locator(".today-card.daily")).to_contain_text(["★★★", "Won the relic"])
    expect(rows(page, "results")).to_contain_text(["Daily dungeon Jan 4", "Daily maze Jan 4"])
    check_accessible(page)
    tap_on(rows(page, "results").first)
    expect(page.get_by_role("dialog")).to_contain_text("The relic is yours")
    page.go_back()
    expect(rows(page, "unfinished")).to_contain_text(["Maze · Hard"])
    rows(page, "unfinished").click()
    expect_player(page, hard[5])


def test_the_latest_ten_runs_are_listed_and_can_be_removed(visit):
    page = visit("#/today", phone=True, viewport={"width": 320, "height": 640})
    long = "W" * 90
    for number in range(11):
        link = write_link("maze", size=f"{4 + number}x4", seed=long)
        go_to(page, link)
        expect(canvas(page)).to_have_attribute("data-fingerprint", maze_from_link(link).fingerprint)
        expect_state(page, "ready")
        step_along(page, route_of(page)[:2])
    enter(page, "Today")
    listed = rows(page, "unfinished")
    expect(listed).to_contain_text([f"Maze · {width}×4" for width in range(14, 4, -1)])
    expect(listed).to_have_count(10)
    expect(page.locator(".today")).not_to_contain_text("seed")
    expect(page.get_by_text("1 older")).to_be_visible()
    assert page.locator(".view").evaluate("view => view.scrollWidth") == 320

    tap_on(page.get_by_role("button", name="Remove Maze · 14×4"))
    expect(listed).to_contain_text([f"Maze · {width}×4" for width in range(13, 3, -1)])
    press(page, "Undo")
    expect(listed.first).to_contain_text("14×4")

    for seed in long, "b":
        go_to(page, write_link("dungeon", seed=seed))
        crawl.on_turn(page, 0)
        expect_state(page, "ready")
        page.keyboard.press("Space")
        crawl.on_turn(page, 1)
    press(page, "Menu")
    box = page.get_by_role("dialog").get_by_role("link", name=long).bounding_box()
    assert box["x"] + box["width"] <= 320
    assert page.get_by_role("dialog").evaluate("it => it.scrollWidth <= it.clientWidth")
