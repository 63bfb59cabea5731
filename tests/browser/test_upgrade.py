"""What a player stored with the first release is all there after an upgrade in place."""

import shutil
from datetime import date

from playwright.sync_api import expect

from browser.maze_player import (
    SMALL,
    expect_maze,
    expect_player,
    expect_state,
    figure,
    press,
    route_of,
    step_along,
    win,
)
from browser.release import released_site
from browser.routes import OPEN_MODE
from browser.test_crawl import on_turn
from browser.test_descent import descend
from browser.test_ghosts_and_daily import clock_at
from browser.test_keeping import export, wait_turns
from browser.test_maze_files import drop, expect_playing
from browser.test_store import another_tab, import_file, stored
from browser.test_today import rows
from meiro import generate_maze
from meiro.formats.mazes.writing import write_maze
from meiro.games.crawl.state import Action
from meiro.games.crawl.turns import new_game, play
from meiro.games.descent.run import Descent
from meiro.games.maze.daily import daily_maze
from sitebuild.static_host import StaticHost

HALF_DONE, LATER = SMALL + "2", SMALL + "3"
SHAFT, GIVEN_UP = "#/descent?v=1&seed=hello", "#/descent?v=1&seed=other"
DUNGEON = "#/dungeon?v=1&seed=hello"
RETIRED = ("maze-run/", "maze-latest/", "daily/", "descent-run/", "crawl-save/")


def show(page, link):
    page.evaluate(OPEN_MODE, link)


def retired_entries(page):
    return {key: text for key, text in stored(page).items() if key[6:].startswith(RETIRED)}


def a_quick_death():
    """The seed of a dungeon in which waiting soon kills, and the turns that it takes."""
    deaths = []
    for seed in map(str, range(8)):
        game = new_game(seed)
        while game.outcome == "playing":
            play(game, Action("wait"))
        deaths.append((game.turn, seed))
    return min(deaths)


def play_the_release(page):
    """Returns the link of a held map."""
    win(page)
    page.clock.fast_forward(24 * 3600 * 1000)
    show(page, "#/daily")
    expect_maze(page, daily_maze(date(2027, 1, 5)))
    win(page)
    show(page, SMALL)
    win(page)

    show(page, GIVEN_UP)
    descend(page, Descent("other"), 3)
    press(page, "Restart")
    show(page, SHAFT)
    descend(page, twin := Descent("hello"), 8)
    page.keyboard.press("p")

    turns, seed = a_quick_death()
    show(page, DUNGEON)
    wait_turns(page, 0, 3)
    show(page, f"#/dungeon?v=1&seed={seed}")
    wait_turns(page, 0, turns)
    expect_state(page, "lost")

    show(page, HALF_DONE)
    big = generate_maze(330, 330, seed=1)
    drop(page, write_maze(big, "png"), "big.png").get_by_role("button", name="Play").click()
    expect_playing(page, big)
    held = "#" + page.url.partition("#")[2]
    show(page, HALF_DONE)
    step_along(page, route_of(page)[:4])
    return twin, big, held


def test_every_run_record_streak_and_map_survives_with_an_old_tab_open(
    visit, host, site_folder, tmp_path
):
    server = host(StaticHost(shutil.copytree(released_site(), tmp_path / "site")))
    options = {"home": server.address, "reduced_motion": "reduce"}
    old = visit("#/daily", before=clock_at(2027, 1, 4, 12), **options)
    twin, big, held = play_the_release(old)
    route, released, old_file = route_of(old), retired_entries(old), export(old)
    assert {key.split("/")[1] + "/" for key in released} == set(RETIRED)

    shutil.copytree(site_folder, server.folder, dirs_exist_ok=True)
    page = another_tab(old, server.address)
    expect_player(page, route[3])
    step_along(page, route[3:7])

    def expect_everything():
        show(page, "#/today")
        expect(figure(page, "streak")).to_have_text("2")
        expect(page.locator(".today-games").last).to_contain_text(f"Deepest: {twin.depth}")
        results = ["Reached floor 1", "Maze · 6×6 Jan 5", "Jan 5", "Jan 4"]
        expect(rows(page, "results")).to_contain_text(results)
        for left in "6 steps", "Floor 1, turn 3", f"Depth {twin.depth}":
            expect(rows(page, "unfinished").filter(has_text=left)).to_have_count(1)

    expect_everything()
    rows(page, "unfinished").filter(has_text="Descent").click()
    expect_player(page, twin.player)
    show(page, SMALL)
    expect(page.locator(".maze-race")).to_contain_text("your best")
    show(page, held)
    expect_playing(page, big)
    show(page, DUNGEON)
    on_turn(page, 3)
    assert retired_entries(page) == released

    # The old tab moves in a maze that has gone further, wipes two runs, and begins another.
    step_along(old, route[3:5])
    press(old, "Restart")
    show(old, SHAFT)
    press(old, "Restart")
    show(old, "#/daily")
    show(old, LATER)
    step_along(old, route_of(old)[:3])
    page.wait_for_function("() => Object.values(localStorage).join().includes('seed=hello3')")
    released = retired_entries(old)
    import_file(page, "old.json", old_file)
    expect(page.get_by_role("status")).to_contain_text("Imported")
    expect_everything()
    later = page.locator(".today-unfinished > ul a[href$=hello3]")
    later.click()
    expect(figure(page, "steps")).to_have_text("2")
    assert retired_entries(page) == released

    # When the old tab wins that maze, it is a result here and no longer a run.
    show(page, "#/maze?size=2x2&seed=elsewhere")
    step_along(old, route_of(old)[2:])
    expect_state(old, "won")
    page.wait_for_function("""() => Object.entries(localStorage)
        .some(([key, text]) => key.includes("maze-best") && text.includes("hello3"))""")
    show(page, "#/today")
    expect(page.locator(".today-results a[href$=hello3]")).to_have_count(1)
    expect(later).to_have_count(0)
    assert not any("aside" in key for key in stored(page))
