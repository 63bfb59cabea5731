"""No run or record is lost: with two tabs, a slip of the finger, a reload or an import."""

import json
from pathlib import Path

from playwright.sync_api import expect

from browser.fingers import tap_on
from browser.maze_player import (
    CLIPBOARD,
    SMALL,
    catch_shares,
    expect_player,
    expect_state,
    figure,
    go_to,
    press,
    route_of,
    step_along,
    win,
)
from browser.routes import enter
from browser.test_crawl import FIGHT, on_turn, set_scene
from browser.test_crawl import LINK as DUNGEON
from browser.test_descent import LINK as SHAFT
from browser.test_descent import descend, expect_paused, let_pass
from browser.test_ghosts_and_daily import clock_at, win_after
from browser.test_store import another_tab, import_file
from meiro.games.descent.run import Descent


def tap(page, name):
    tap_on(page.get_by_role("button", name=name, exact=True))


def expect_to_catch_up(tab):
    expect(tab.get_by_role("status")).to_contain_text("another tab")


def wait_turns(page, first, last):
    expect_state(page, "ready")
    for _ in range(first, last):
        page.keyboard.press("Space")
    on_turn(page, last)


def test_a_stale_dungeon_tab_revives_deletes_and_replaces_nothing(visit):
    page = set_scene(visit(DUNGEON, phone=True, reduced_motion="reduce"), FIGHT, health=1)
    stale = another_tab(page, page.url)
    page.keyboard.press("Space")
    page.keyboard.press("Space")
    tap(page, "Next")
    on_turn(page, 0)
    stale.keyboard.press(".")
    expect(stale.get_by_role("dialog")).to_contain_text("Killed by a brute")

    tap_on(stale.get_by_role("link", name="Retry"))
    wait_turns(stale, 0, 1)
    page.go_back()
    on_turn(page, 1)
    wait_turns(page, 1, 5)
    tap(stale, "Menu")
    tap(stale, "Restart")
    stale.get_by_role("dialog", name="Restart this").get_by_role("button", name="Restart").click()
    on_turn(stale, 5)

    tap(page, "Menu")
    tap(page, "Restart")
    page.get_by_role("dialog", name="Restart this").get_by_role("button", name="Restart").click()
    on_turn(page, 0)
    wait_turns(page, 0, 2)
    stale.keyboard.press("Space")  # on turn 5 of the attempt before
    on_turn(stale, 2)
    enter(page, "Today")
    tap_on(page.get_by_text("Restarted or removed (1)"))
    tap_on(page.get_by_role("button", name="Bring back Dungeon"))
    tap_on(page.locator(".today-unfinished > ul").get_by_role("link", name="Floor 1, turn 5"))
    on_turn(page, 5)


def test_a_floor_is_a_result_as_soon_as_it_is_reached(visit):
    page = set_scene(visit(DUNGEON, reduced_motion="reduce"), "@>.")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Floor 2 of")).to_be_visible()
    enter(page, "Today")
    page.get_by_role("button", name="Remove Dungeon").click()
    expect(page.locator(".today-results")).to_contain_text("Reached floor 2")


def test_a_maze_outlives_a_stale_tab_a_slip_and_a_reload(visit):
    page = visit(SMALL, phone=True, before=catch_shares)
    route = route_of(page)
    step_along(page, route[:3])
    stale = another_tab(page, page.url)
    step_along(page, route[2:8])
    stale.keyboard.press("ArrowUp")
    expect_player(stale, route[7])
    expect_to_catch_up(stale)

    page.keyboard.press("r")
    step_along(page, route[:2])  # the fingers go on before the eyes have noticed
    tap(page, "Undo")
    expect_player(page, route[7])
    expect_state(page, "ready")
    step_along(page, route[7:])
    expect_state(page, "won")

    def result():
        tap(page, "Share")
        link = page.wait_for_function("() => window.shared?.url").json_value()
        return link, figure(page, "time").inner_text(), page.locator(".play-result").inner_text()

    before = result()
    assert "&run=" in before[0]
    page.reload()
    expect_state(page, "won")
    assert result() == before
    stale.keyboard.press("r")
    expect_state(stale, "won")


def test_undoing_a_restart_does_not_unsee_the_solution(visit):
    page = visit(SMALL)
    route = route_of(page)
    step_along(page, route[:4])
    press(page, "Restart")
    press(page, "Solution")
    expect(page.get_by_role("button", name="Solution")).to_have_attribute("aria-pressed", "true")
    press(page, "Undo")
    expect_player(page, route[3])
    expect_state(page, "ready")
    step_along(page, route[3:])
    expect(page.locator(".play-result")).to_contain_text("You saw the solution")


def drown(page):
    """The clock moves only when it is told to, and by no more than one surge at a time."""
    page.keyboard.press("p")
    page.keyboard.press("p")
    page.evaluate("() => { window.flood = setInterval(() => { window.now += 2000 }, 5) }")
    while page.locator("body").get_attribute("data-state") != "lost":
        page.keyboard.press("Shift+ArrowUp")
    page.evaluate("() => clearInterval(window.flood)")


def test_a_descent_earns_its_record_as_it_goes_and_a_stale_tab_cannot_drown_it(visit):
    script = "window.now = 0; performance.now = () => window.now"
    page = visit(SHAFT, before=lambda page: page.context.add_init_script(script))
    twin = Descent("hello")
    descend(page, twin, 5)
    page.keyboard.press("p")
    stale = another_tab(page, page.url)
    descend(page, twin, 35)
    page.keyboard.press("p")
    let_pass(stale, 60_000)
    stale.keyboard.press("ArrowUp")
    expect(figure(stale, "depth")).to_have_text(str(twin.depth))
    expect_paused(stale)
    stale.close()

    press(page, "Restart")
    expect(figure(page, "depth")).to_have_text("0")
    press(page, "Undo")
    expect(figure(page, "depth")).to_have_text(str(twin.depth))

    go_to(page, SHAFT + "2")
    expect(figure(page, "depth")).to_have_text("0")
    expect_state(page, "ready")
    descend(page, Descent("hello2"), 2)
    drown(page)
    page.reload()
    expect(page.locator(".play-result")).to_contain_text(f"Your best is {twin.depth}.")


def export(page):
    press(page, "Settings")
    with page.expect_download() as download:
        press(page, "Export")
    press(page, "Close")
    return Path(download.value.path()).read_bytes()


def test_an_import_keeps_the_days_first_result_and_brings_a_run_with_its_time(visit):
    later = visit("#/daily?v=1", before=clock_at(2027, 1, 4, 15))
    win_after(later, 60)
    go_to(later, SMALL)
    expect_state(later, "ready")
    step_along(later, route_of(later)[:3])
    later.clock.fast_forward(420_000)
    file = export(later)

    page = visit("#/daily?v=1", before=clock_at(2027, 1, 4, 9))
    win_after(page, 180)
    import_file(page, "progress.json", file)
    expect(page.get_by_role("status")).to_contain_text("Imported")
    enter(page, "Today")
    expect(page.locator(".today-results")).to_contain_text("★★★3:")
    page.locator(".today-unfinished a[href$=hello]").click()
    expect(figure(page, "time")).to_contain_text("7:")
    expect(figure(page, "steps")).to_have_text("2")


def test_storage_is_asked_to_last_and_progress_travels_as_text(visit, check_accessible):
    script = """navigator.storage.persist = async () => window.agreed = true;
        navigator.storage.persisted = async () => window.agreed === true"""
    page = visit(SMALL, phone=True, before=lambda page: page.add_init_script(script), **CLIPBOARD)
    tap(page, "Settings")
    expect(page.get_by_role("dialog")).to_contain_text("Safari deletes them")
    tap(page, "Close")
    win(page)
    press(page, "Settings")
    expect(page.get_by_role("dialog")).to_contain_text("has agreed to keep")
    tap_on(page.get_by_role("button", name="as text"))
    press(page, "Copy")
    expect(page.get_by_role("dialog")).to_contain_text("Copied")
    text = page.evaluate("() => navigator.clipboard.readText()")
    assert json.loads(text)["format"] == "meiro-progress"
    check_accessible(page)

    page.evaluate("() => localStorage.clear()")
    page.get_by_label("Paste progress").fill(text[:-5])
    press(page, "Import this text")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("not a Meiro")
    page.get_by_label("Paste progress").fill(f"\n{text}\u00a0")
    press(page, "Import this text")
    expect(page.get_by_role("status")).to_contain_text("Imported 2 entries")
    expect_state(page, "won")
