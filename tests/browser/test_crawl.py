"""The crawl in the built site."""

import json

import pytest
from playwright.sync_api import expect

from bench.bots import turns_of
from bench.bots.careful import Careful
from browser.fingers import tap_on
from games.crawl.scenes import Scene
from meiro.games.crawl import saves, tables
from meiro.games.crawl.turns import new_game, play
from meiro.games.crawl.view import view_of
from meiro.links import Link

ARROWS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}
LINK = "#/dungeon?v=1&seed=scene"
SAVES = "meiro/run/crawl/"

ROOM = """
    -----------
    |.........|
    |.@.....).|
    |._.......|
    -----------
"""
FIGHT = """
    ---------
    |....r..|
    |.@B...a|
    |.......|
    ---------
"""


def stage(page):
    return page.locator(".play-stage canvas")


def on_turn(page, turn):
    expect(stage(page)).to_have_attribute("data-turn", str(turn))


def stored(page, link=LINK):
    return json.loads(page.evaluate("(key) => localStorage[key]", SAVES + link))["data"]["save"]


def set_scene(page, drawing, link=LINK, seed="scene", **options):
    """Put a drawn game in the store, and have the page resume it."""
    scene = Scene(drawing, **options)
    scene.game.seed, scene.game.version = seed, Link.parse(link).version(2)
    scene.level.offers = ["vigour", "edge", "wick"]
    snapshot = json.dumps(saves.save(scene.game))
    save = {"snapshot": snapshot, "seed": seed, "date": None, "depth": 1}
    return resume(page, {**save, "log": [], "taught": []}, link)


def resume(page, save, link=LINK):
    run = {"link": link, "attempt": 1, "over": False, "save": save, "abandoned": [], "stamp": ""}
    page.evaluate(
        """([key, entry]) => {
            localStorage[key] = entry;
            dispatchEvent(new Event("reopen"));
        }""",
        [SAVES + link, json.dumps({"v": 1, "at": 1, "data": run})],
    )
    expect(page.locator("body")).to_have_attribute("data-state", "ready")
    return page


def spot(page, dx, dy):
    """The middle of the tile that is so far from the player."""
    box, size = stage(page).bounding_box(), float(stage(page).get_attribute("data-tile-size"))
    return box["x"] + box["width"] / 2 + dx * size, box["y"] + box["height"] / 2 + dy * size


class Brisk(Careful):
    """Takes the stairs as soon as it can, which makes for fewer keys to press."""

    def hurried(self, view):
        return True


def a_winning_run():
    for seed in (f"win-{number}" for number in range(100)):
        game = new_game(seed, 2)
        actions = [action for action, _ in turns_of(game, Brisk())]
        if game.outcome == "won":
            return seed, actions
    raise AssertionError("the careful bot never wins")


def keys_for(action, view):
    verb, what, target = action
    if verb == "use":
        aiming = ["ArrowRight"] * view.targets[what].index(target) + ["Enter"] if target else []
        return [str(list(tables.ITEMS).index(what) + 1), *aiming]
    if verb == "choose":
        return [str(view.choices.index(action) + 1)]
    if verb in ("move", "shove"):
        return ["Shift+" * (verb == "shove") + ARROWS[what]]
    return ["Space" if verb == "wait" else "Enter"]


def test_a_bots_winning_run_through_the_keyboard_is_the_same_game_as_in_cpython(visit):
    seed, actions = a_winning_run()
    link, game = f"#/dungeon?v=2&seed={seed}", new_game(seed, 2)
    page = visit(link, reduced_motion="reduce", viewport={"width": 400, "height": 600})
    dialog = page.get_by_role("dialog")
    for action in actions:
        view = view_of(game)
        if view.things.get(view.player.at) == "shrine":
            # The shrine offers its gifts by itself, unless a monster or another key is waiting.
            on_turn(page, game.turn)
            if dialog.count() != (action.verb == "choose"):
                page.keyboard.press("Escape" if dialog.count() else "Enter")
            expect(dialog).to_have_count(int(action.verb == "choose"))
        for key in keys_for(action, view):
            page.keyboard.press(key)
        play(game, action)
        if game.turn % 200 == 0:
            on_turn(page, game.turn)
    expect(page.locator("body")).to_have_attribute("data-state", "won")
    expect(dialog).to_contain_text("The relic is yours")
    assert json.loads(stored(page, link)["snapshot"]) == json.loads(json.dumps(saves.save(game)))
    record = page.evaluate(
        "(key) => localStorage[key]", f"meiro/crawl-record/{tables.RULES}/{link}"
    )
    assert json.loads(record)["data"]["rules"] == [tables.RULES]


def test_holding_for_the_beetle_teaches_the_shove(visit):
    page = set_scene(visit(LINK, phone=True, reduced_motion="reduce"), "@....c...")
    tap_on(page.get_by_role("button", name="Hold"))
    on_turn(page, 4)
    expect(page.locator(".crawl-note")).to_contain_text("Shove (F) it onto its back")
    page.keyboard.press("z")
    expect(page.locator(".crawl-log")).to_contain_text("no time to wait")
    on_turn(page, 4)
    tap_on(page.locator(".toolbar .primary", has_text="Shove"))
    on_turn(page, 5)
    expect(page.locator("[data-figure=health]")).to_have_text("10/10")


def test_the_last_button_is_on_a_small_screen_either_way_up(visit):
    page = visit(LINK, phone=True, locale="ja-JP")
    for width, height in (320, 568), (568, 320):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("[data-tool=menu]")).to_be_in_viewport(ratio=0.99)


def test_the_new_daily_turns_in_tokyo_and_the_released_one_in_utc(visit):
    def at_dawn(page):
        page.clock.set_fixed_time("2027-01-31T21:00:00Z")

    page = visit("#/today", timezone_id="Asia/Tokyo", before=at_dawn)
    page.get_by_role("link", name="Daily dungeon").first.click()
    on_turn(page, 0)
    page.keyboard.press("Space")
    on_turn(page, 1)
    link = "#/dungeon?v=2&date=2027-02-01"
    assert page.url.endswith(link)
    assert [key for key in page.evaluate("Object.keys(localStorage)") if link in key] == [
        SAVES + link  # which the first release does not read
    ]
    page.evaluate("location.hash = '#/dungeon?date=today'")
    page.wait_for_url(lambda url: url.endswith("#/dungeon?v=1&date=2027-01-31"))


def test_a_run_outlives_its_tab_and_other_links(visit):
    page = visit(LINK, reduced_motion="reduce")
    page.keyboard.press("Space")
    page.keyboard.press("Space")
    on_turn(page, 2)
    home, stale = page.url.partition("#")[0], page
    page = page.context.new_page()
    page.goto(home + "#/dungeon")
    on_turn(page, 0)
    assert page.url.startswith(home + "#/dungeon?v=2&seed=") and page.url != home + LINK
    offer = page.get_by_role("button", name="Continue your run on floor 1")
    offer.click()
    on_turn(page, 2)
    assert page.url == home + LINK

    page.goto(home + "#/dungeon?date=2027-01-31")
    expect(page.locator(".play-title")).to_contain_text("Daily dungeon, Jan 31, 2027")
    expect(page.locator("body")).to_have_attribute("data-state", "ready")
    expect(offer).to_be_visible()
    page.keyboard.press("Space")
    expect(offer).to_have_count(0)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Seed scene, floor 1").click()
    on_turn(page, 2)

    expect(page.locator("body")).to_have_attribute("data-state", "ready")
    for _ in range(3):
        page.keyboard.press("Space")
    on_turn(page, 5)
    stale.bring_to_front()
    stale.keyboard.press("Space")
    on_turn(stale, 5)

    resume(stale, {**stored(stale), "snapshot": '{"format": 1}'})
    expect(stale.get_by_role("alert")).to_contain_text("set aside")
    on_turn(stale, 0)


def test_keyboard_and_mouse(visit, check_accessible):
    page = set_scene(visit(LINK, reduced_motion="reduce"), ROOM)
    note, narration = page.locator(".crawl-note"), page.locator("#narration")
    expect(note).to_contain_text("Arrow keys step")
    page.mouse.move(*spot(page, 0, 1))
    expect(note).to_contain_text("one of three gifts")
    page.mouse.click(*spot(page, 4, 0))
    expect(stage(page)).to_have_attribute("data-player", "6,2")
    page.keyboard.press("x")
    expect(narration).to_contain_text("Spear, 2 right")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Take").click()
    expect(page.locator(".crawl-gear")).to_have_text("Spear")

    set_scene(page, FIGHT, items={"knife": 1})
    page.keyboard.press("Space")
    expect(narration).to_contain_text("The brute winds up!")
    expect(narration).to_contain_text("Your tile is marked!")
    expect(note).to_contain_text("Step off the hatched tiles")
    check_accessible(page)
    drawn = stage(page).screenshot()
    page.keyboard.press("t")
    assert stage(page).screenshot() != drawn

    # An aim that is cancelled costs nothing, and neither does a held key.
    before = stored(page)["snapshot"]
    for key in ("3", "ArrowRight", "Escape", "e"):
        page.keyboard.press(key)
    page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowRight', repeat: true}))")
    page.keyboard.press("1")
    expect(page.locator(".crawl-log")).to_contain_text("danger in sight.You have none.")
    assert stored(page)["snapshot"] == before


def test_a_note_on_a_monster_goes_once_it_is_read_and_the_fight_is_over(visit):
    page = visit(LINK, reduced_motion="reduce", before=lambda page: page.clock.install())
    note = page.locator(".crawl-note")
    set_scene(page, "@h", mood="asleep", upgrades=["softstep"])
    page.keyboard.press("Space")
    expect(note).to_contain_text("Hound")
    page.clock.fast_forward("01:00")
    page.keyboard.press("ArrowRight")
    expect(note).to_contain_text("take the relic")


def test_warnings_last_only_as_long_as_their_cause(visit):
    page = visit(LINK, reduced_motion="reduce")
    note = page.locator(".crawl-note")
    set_scene(page, "...\n.@B\n...")
    page.keyboard.press("Space")
    expect(note).to_contain_text("Step off the hatched tiles")
    page.keyboard.press("ArrowLeft")
    on_turn(page, 2)
    expect(note).not_to_contain_text("Step off the hatched tiles")

    set_scene(page, "@...", oil=tables.LOW_LANTERN + 1, items={"oil": 1})
    page.keyboard.press("Space")
    expect(note).to_contain_text("use your oil")
    page.keyboard.press("2")
    expect(note).to_contain_text("Arrow keys step")
    page.keyboard.press("Space")
    on_turn(page, 3)
    assert "dim" not in stored(page)["taught"]


def test_death_names_its_cause_and_offers_the_same_dungeon(visit, check_accessible):
    page = set_scene(visit(LINK, reduced_motion="reduce"), FIGHT, health=1)
    page.keyboard.press("Space")
    page.keyboard.press("Space")
    expect(page.locator("body")).to_have_attribute("data-state", "lost")
    page.reload()
    expect(page.get_by_role("dialog")).to_contain_text("Killed by a brute on floor 1.")
    check_accessible(page)
    again = page.get_by_role("link", name="Retry")
    expect(again).to_have_attribute("href", LINK)
    again.click()
    on_turn(page, 0)
    expect(page.locator("[data-figure=health]")).to_have_text(f"{tables.HEALTH}/{tables.HEALTH}")


def test_one_thumb_in_japanese(visit, swipe, check_accessible):
    page = visit(LINK, phone=True, locale="ja-JP", reduced_motion="reduce")
    set_scene(page, ROOM)
    swipe(page, 0, 60, spot(page, 0, -3))
    expect(page.get_by_role("dialog")).to_contain_text("加護")
    check_accessible(page)
    page.get_by_role("button", name="活力").tap()
    expect(page.locator(".crawl-log")).to_contain_text("「活力」の加護を授かった。")

    set_scene(page, FIGHT, items={"knife": 1})
    finger = page.context.new_cdp_session(page)
    x, y = spot(page, 1, 0)
    finger.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    expect(page.locator(".crawl-note")).to_contain_text("大鬼（体力7）")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.get_by_role("button", name="投げナイフ").tap()
    expect(page.locator(".crawl-note")).to_contain_text("タップで決定")
    page.touchscreen.tap(*spot(page, 5, 0))
    expect(page.locator(".crawl-log")).to_contain_text("射手は倒れた。")
    page.get_by_role("button", name="突く").tap()
    expect(page.locator(".crawl-log")).to_contain_text("大鬼を突き飛ばした。")
    on_turn(page, 2)


@pytest.mark.parametrize("locale", ["en-US", "ja-JP"])
def test_all_that_can_attack_and_every_control_fit_on_small_screens(visit, locale):
    page = visit(LINK, phone=True, locale=locale, reduced_motion="reduce", device_scale_factor=1)
    for width, height in (360, 640), (640, 360), (844, 390), (640, 400), (1280, 800):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(
            """(reach) => {
                const canvas = document.querySelector(".play-stage canvas");
                const { width, height } = canvas.getBoundingClientRect();
                const size = Number(canvas.dataset.tileSize);
                return canvas.height === Math.round(height) && size >= 24
                    && size * (2 * reach + 1) <= Math.min(width, height) + 1;
            }""",
            arg=tables.SIGHT,
        )
        for part in page.locator(".crawl button, .crawl [role=meter], .crawl-log").all():
            box = part.bounding_box()
            assert box["x"] + box["width"] <= width and box["y"] + box["height"] <= height
        for button in page.locator(".crawl button").all():
            assert min(button.bounding_box()["width"], button.bounding_box()["height"]) >= 44
            assert button.evaluate("(button) => button.scrollWidth <= button.clientWidth")
