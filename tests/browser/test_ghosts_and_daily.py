import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from browser.fingers import tap_on
from browser.maze_player import (
    CLIPBOARD,
    SMALL,
    catch_shares,
    copied,
    expect_maze,
    expect_state,
    go_to,
    ink_box,
    press,
    route_of,
    step_along,
    win,
)
from browser.routes import enter
from linked import maze_from_link
from meiro.games.maze.daily import daily_maze


def clock_at(*moment):
    return lambda page: page.clock.install(time=datetime(*moment, tzinfo=UTC))


def win_after(page, seconds):
    route = route_of(page)
    step_along(page, route[:2])
    page.clock.fast_forward(seconds * 1000)
    step_along(page, route[1:])
    expect_state(page, "won")


def test_a_challenge_goes_to_a_phone_and_comes_back(visit):
    page = visit(SMALL, before=clock_at(2027, 1, 1), **CLIPBOARD)
    press(page, "Hint")
    win_after(page, 600)
    press(page, "Share")
    words, link = copied(page).splitlines()
    assert "(used a hint)" in words
    assert len(link) < 1000

    friend = visit(link, phone=True, before=catch_shares)
    expect(friend.locator(".maze-race")).to_contain_text("Race the ghost: 10:")
    expect(friend.locator(".maze-race")).to_contain_text("used a hint")
    assert friend.url == link
    win(friend)
    expect(friend.locator(".play-result")).to_contain_text("You beat the ghost by")
    friend.get_by_role("button", name="Send back").tap()

    page.goto(friend.evaluate("() => window.shared.url"))
    expect_state(page, "ready")
    win_after(page, 300)
    expect(page.locator(".play-result")).to_contain_text("The ghost won by")


def test_your_best_run_is_the_ghost_and_a_worse_one_does_not_replace_it(visit):
    page = visit(SMALL, before=clock_at(2027, 1, 1))
    win_after(page, 120)
    press(page, "Retry")
    expect(page.locator(".maze-race")).to_contain_text("The ghost is your best: 2:")
    step_along(page, route_of(page)[:2])
    page.clock.fast_forward(300_000)
    page.clock.run_for(1000)
    assert ink_box(page, "ghost")[1] > 500  # it has reached the bottom of the maze
    step_along(page, route_of(page)[1:])
    expect(page.locator(".play-result")).to_contain_text("The ghost won by")
    page.reload()
    expect(page.locator(".play-result")).to_contain_text("The ghost won by")
    press(page, "Retry")
    expect(page.locator(".maze-race")).to_contain_text("The ghost is your best: 2:")


def test_a_spoilt_run_gets_a_message_and_the_maze_plays(visit):
    page = visit(SMALL, **CLIPBOARD)
    win(page)
    press(page, "Share")
    link = copied(page).splitlines()[1]
    friend = visit(link[:-5])
    expect(friend.get_by_role("alert")).to_contain_text("cut off or altered")
    expect_maze(friend, maze_from_link(SMALL))
    win(friend)
    friend.goto(link.replace("seed=hello", "seed=other"))
    expect_maze(friend, maze_from_link(friend.url))
    expect(friend.get_by_role("alert")).to_contain_text("cut off or altered")


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_older_dailys_day_is_utcs_everywhere(visit, zone):
    page = visit("#/daily?v=1", before=clock_at(2027, 1, 4, 10, 30), timezone_id=zone)
    assert page.url.endswith("#/daily?v=1&date=2027-01-04")
    expect_maze(page, daily_maze(date(2027, 1, 4)))
    expect(page.locator(".play-title")).to_contain_text("Mon, Jan 4, 2027")


def test_a_streak_across_midnight(visit, check_accessible):
    page = visit(
        "#/daily?v=1", phone=True, before=clock_at(2027, 1, 4, 23, 50), timezone_id="Asia/Tokyo"
    )
    calendar = page.locator(".view:not([inert]) .maze-calendar")
    expect(calendar).to_contain_text("Streak: 0 days")
    win_after(page, 900)  # begun on Monday and finished on Tuesday
    expect(calendar).to_contain_text("Streak: 1 day")
    check_accessible(page)
    press(page, "Play it")
    expect_maze(page, daily_maze(date(2027, 1, 5)))
    win(page)
    expect(calendar).to_contain_text("Streak: 2 days")

    page.clock.fast_forward(2 * 24 * 3600 * 1000)
    expect(calendar).to_contain_text("Streak: 0 days")
    page.get_by_role("link", name="Wednesday, January 6").tap()
    expect_maze(page, daily_maze(date(2027, 1, 6)))
    win(page)
    expect(calendar).to_contain_text("Streak: 0 days · Solved")  # a day late mends nothing


def test_the_result_to_paste_is_the_first_and_spoils_nothing(visit):
    page = visit("#/daily?v=1", before=clock_at(2027, 1, 4), **CLIPBOARD)
    win_after(page, 180)
    press(page, "Retry")
    expect_state(page, "ready")
    win(page)
    press(page, "Share")
    title, score, strip, link = copied(page).splitlines()
    par = len(route_of(page)) - 1
    assert title == "Meiro daily 2027-01-04 ★★★"
    assert score.startswith("3:") and score.endswith(f"{par} steps, par {par}")
    assert strip == "🟩" * 8
    assert link.endswith("#/daily?v=1&date=2027-01-04")


def test_every_weekday_gives_the_same_maze_as_cpython(visit):
    page = visit(SMALL)
    for day in range(4, 11):
        go_to(page, f"#/daily?date=2027-01-{day:02}")
        expect_maze(page, daily_maze(date(2027, 1, day)))


def test_a_daily_begun_before_nine_in_tokyo_counts_when_it_is_reopened_after(visit, site):
    page = visit("#/daily?v=1", before=clock_at(2027, 1, 4, 23, 55), timezone_id="Asia/Tokyo")
    calendar = page.locator(".view:not([inert]) .maze-calendar")
    expect(calendar).to_contain_text(re.compile(r"Next daily today at 9:00\sAM"))
    route = route_of(page)
    step_along(page, route[:3])
    page.goto("about:blank")
    page.clock.fast_forward(600_000)
    page.goto(site)
    expect_state(page, "ready")
    step_along(page, route[2:])
    expect(calendar).to_contain_text("Streak: 1 day")
    enter(page, "Maze")
    assert "#/maze?" in page.url


def test_los_angeles_is_told_when_the_day_turns_and_which_solves_were_late(visit):
    monday_at_ten = clock_at(2027, 1, 4, 18)
    page = visit("#/daily?v=1", phone=True, before=monday_at_ten, timezone_id="America/Los_Angeles")
    calendar = page.locator(".view:not([inert]) .maze-calendar")
    win(page)
    expect(calendar).to_contain_text(re.compile(r"Next daily today at 4:00\sPM"))
    page.clock.fast_forward(32 * 3600 * 1000)
    expect(calendar).to_contain_text(re.compile(r"Next daily tomorrow at 4:00\sPM"))
    page.get_by_role("link", name="Tuesday, January 5").tap()
    expect_maze(page, daily_maze(date(2027, 1, 5)))
    win(page)
    expect(calendar).to_contain_text("not on its day")
    monday = page.get_by_role("link", name="Monday, January 4, solved", exact=True)
    tuesday = page.get_by_role("link", name="Tuesday, January 5, solved on another day")
    expect(monday.locator("svg")).not_to_have_css("fill", "none")
    expect(tuesday.locator("svg")).to_have_css("fill", "none")


def test_a_printed_key_counts_as_seeing_the_solution(visit):
    page = visit("#/daily?v=1", phone=True, before=clock_at(2027, 1, 4))
    tap_on(page.get_by_role("button", name="Menu"))
    tap_on(page.get_by_role("dialog").get_by_role("button", name="Print"))
    expect(page.locator(".sheet")).to_have_count(2)
    page.go_back()
    expect_maze(page, daily_maze(date(2027, 1, 4)))
    win(page)
    expect(page.locator(".play-result")).to_contain_text("You saw the solution")
    expect(page.get_by_role("img", name="1 of 3 stars")).to_be_visible()


def test_an_unaided_run_beats_a_faster_ghost_that_saw_the_solution(visit):
    page = visit(SMALL, before=clock_at(2027, 1, 1), **CLIPBOARD)
    press(page, "Solution")
    win(page)
    press(page, "Share")
    go_to(page, "#" + copied(page).partition("#")[2])
    expect_state(page, "ready")
    win_after(page, 600)
    expect(page.locator(".play-result")).to_contain_text("You beat the ghost, which had more help")
