"""Defence, as it is played."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bench.defence_bots import maze_builder, play
from browser.defence_player import DefencePlayer
from browser.fingers import middle_of, tap_on
from meiro.bridge import defence
from meiro.cli.site_server import SiteServer
from meiro.games.defence import codes
from meiro.games.defence.game import Game
from sitebuild.probe import build_probe

GOLDEN = json.loads((Path(__file__).parents[1] / "games/defence/golden_game.json").read_bytes())
# Time stands still unless a test moves it, so that a slow machine cannot miss a wave.
PAUSE = "window.time = window.pace = 0; performance.now = () => (time += pace);"
FIELD = f"#/defence?v=1&seed={GOLDEN['seed']}"
# On this field the gate is at column 4 of the top row, with flag 1 at column 2, row 4.
HELLO = "#/defence?v=1&seed=hello"
CATCH_SHARE = "navigator.share = async (shared) => { window.shared = shared; };"


def test_a_bots_win_by_touch_and_then_a_friend_watches_it(visit, check_accessible):
    won = play(maze_builder, GOLDEN["seed"])
    page = visit(FIELD, phone=True, before=lambda page: page.add_init_script(CATCH_SHARE + PAUSE))
    player, game = DefencePlayer(page), Game(won.field)
    for moves in won.turns[:-1]:
        for move in moves:
            player.make(*move)
            game.play(move)
            expect(player.figure("coins")).to_have_text(str(game.build.coins))
        expect(player.figure("route")).to_have_text(str(len(game.build.route) - 1))
        page.evaluate("time += 1000")
        player.press("Start")
        game.fight()
        if game.fought == 1:  # watched to its end
            player.press("Faster")
            page.evaluate("pace = 50")
            expect(player.note).to_contain_text("pass your towers twice")
            page.evaluate("pace = 0")
        elif game.fought == 6:  # The worst moment for a reload gains and loses nothing.
            expect(player.note).to_contain_text("on its way")
            page.reload()
        else:
            expect(player.note).to_contain_text("on its way")
            player.press("Skip")
        expect(player.figure("wave")).to_have_text(f"{min(game.fought + 1, 10)}/10")
        expect(player.figure("lives")).to_have_text(str(game.lives))
    expect(page.locator("body")).to_have_attribute("data-state", "won")
    check_accessible(page)
    player.press("Share")
    shared = page.wait_for_function("() => window.shared").json_value()
    assert shared["url"].endswith(f"{FIELD}&build={codes.encode(won.turns, GOLDEN['seed'])}")
    tap_on(page.get_by_role("link", name="Today", exact=True))
    expect(page.locator(".today-results")).to_contain_text(f"Held, with {won.lives} li")

    friend = DefencePlayer(visit(shared["url"], phone=True))
    expect(friend.page.locator(".defence-friend")).to_contain_text("10 waves held")
    friend.press("Watch")
    expect(friend.note).to_contain_text("Your friend’s build")
    friend.press("Stop watching")
    expect(friend.figure("coins")).to_have_text("18")
    friend.page.goto(shared["url"][:-4])
    expect(friend.page.locator("main")).to_contain_text("build is damaged")


def test_the_first_wave_teaches_a_finger_on_the_smallest_screen(visit):
    page = visit(HELLO, phone=True, viewport={"width": 320, "height": 568})
    player = DefencePlayer(page)

    def send(kind, *spots):
        points = [{"x": x, "y": y} for x, y in spots]
        player.finger.session.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points}
        )

    expect(player.note).to_contain_text("Put a fire")
    player.finger.tap(player.spot(22))
    player.finger.tap(player.spot(22), after_ms=120)  # twice, by accident
    expect(player.figure("coins")).to_have_text("8")
    for tile in 21, 20, 19:
        player.make("wall", tile)
    expect(player.note).to_contain_text("4 rats would still get through")

    send("touchStart", player.spot(18))
    expect(player.figure("route")).to_have_text("25")
    send("touchMove", middle_of(player.note))
    send("touchEnd")
    expect(player.figure("route")).to_have_text("23")
    expect(player.figure("coins")).to_have_text("5")

    player.make("wall", 18)
    expect(player.note).to_contain_text("no rat gets through")
    for tile in 36, 37, 29:
        player.make("wall", tile)
    expect(player.note).to_contain_text("could not reach flag 1")
    player.press("Undo")
    expect(player.figure("coins")).to_have_text("3")
    assert page.evaluate(
        "[document.documentElement, ...document.querySelectorAll('.play, .play-tools, .button')]"
        ".every((it) => it.scrollHeight <= it.clientHeight && it.scrollWidth <= it.clientWidth)"
    )


def test_a_friends_whole_game_ends_on_their_maze_and_leaves_the_field_untouched(visit):
    page = visit(GOLDEN["daily"], phone=True, before=lambda page: page.add_init_script(PAUSE))
    friend = DefencePlayer(page)
    friend.press("Watch")
    for wave in range(1, 11):
        expect(friend.note).to_contain_text(f"wave {wave}.")
        friend.press("Skip")
    expect(friend.note).to_contain_text("10 waves held, with 10 lives and 55 coins left")
    expect(friend.figure("route")).to_have_text("54")
    friend.press("Stop watching")
    expect(friend.figure("route")).to_have_text("22")


def test_the_daily_by_keyboard_with_a_screen_reader_in_tokyo(visit):
    past_midnight = datetime(2027, 1, 30, 15, 30, tzinfo=UTC)
    page = visit(
        "#/today",
        timezone_id="Asia/Tokyo",
        before=lambda page: (page.clock.set_fixed_time(past_midnight), page.add_init_script(PAUSE)),
    )
    page.get_by_role("link", name="Daily defence").click()
    expect(page).to_have_url(re.compile(r"#/defence\?v=1&date=2027-01-31$"))
    said = page.locator("#narration")
    expect(said).to_contain_text("Next: Rat ×4, health 8")
    plan = defence.begin("daily-2027-01-31", None)["frame"]["plan"]
    x, y = plan["route"][1]
    for key in "1", "ArrowDown", "]":
        page.keyboard.press(key)
    expect(said).to_contain_text(f"Column {x + 1}, row {y + 1}: open ground. Step 1 of the route.")
    expect(said).to_contain_text("With Wall: Route")
    page.keyboard.press("Enter")
    expect(said).to_contain_text(re.compile(r": Wall\. Route \d+ steps, 17 coins left"))
    page.keyboard.press("u")
    expect(said).to_contain_text("Undone")
    for wave, end in enumerate(["Rat ×4 got through", "Rat ×5 got through", "lantern is out"], 1):
        page.evaluate("time += 1000")
        page.keyboard.press("g")
        expect(said).to_contain_text(f"Wave {wave} is on its way")
        page.keyboard.press("g")
        expect(said).to_contain_text(end)
        if wave == 1:  # A press that is late for Skip does not start the next wave.
            page.keyboard.press("g")
            page.keyboard.press("]")
            expect(said).to_contain_text("Step 2 of the route")
    page.get_by_role("link", name="Today", exact=True).click()
    expect(page.locator(".today-card", has_text="Daily defence")).to_contain_text("Held 2 waves")


@pytest.mark.smoke
def test_the_golden_game_is_the_same_in_pyodide_tick_for_tick(new_page, host, tmp_path):
    build_probe(tmp_path, "")
    address = host(SiteServer(tmp_path)).address
    page = new_page(home=address)
    page.goto(address)

    def compare(name, **keywords):
        call = "async ([name, args]) => JSON.stringify(await client.engine.call(name, args))"
        there = page.evaluate(call, [f"defence.{name}", keywords])
        assert json.loads(there) == json.loads(json.dumps(getattr(defence, name)(**keywords)))

    compare("begin", seed=GOLDEN["seed"], date=None, code=GOLDEN["code"])
    for wave in range(len(GOLDEN["waves"])):
        compare("watch", code=GOLDEN["code"], wave=wave)
