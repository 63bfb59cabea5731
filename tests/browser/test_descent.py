"""The Descent, played in the page beside a twin run in CPython that says what should happen."""

import json
import re

import pytest
from playwright.sync_api import expect

from bench.descent_bots import way_to_deepest
from browser.maze_player import (
    ARROWS,
    CLIPBOARD,
    canvas,
    catch_shares,
    copied,
    expect_player,
    expect_state,
    figure,
    ink_box,
    press,
)
from games.descent.test_shaft import GOLDEN
from games.wishes import dash, step
from meiro.games.descent import screen
from meiro.games.descent.flood import RULES
from meiro.games.descent.run import VIEW_ROWS, Descent
from meiro.games.descent.shaft import COLUMNS, WIDTH
from meiro.links import write_link
from meiro.maze import DIRECTIONS

LINK = "#/descent?v=1&seed=hello"
SAVE = f"meiro/run/descent/{LINK}"
BEST = f"meiro/descent-best/rules-{RULES}"


@pytest.fixture
def visit_still(visit):
    """Opens the page with a clock that moves only when `let_pass` says so."""

    def stop_clock(page):
        page.context.add_init_script("window.now = 0; performance.now = () => window.now")
        catch_shares(page)

    def visit_still(link=LINK, **options):
        return visit(link, before=stop_clock, reduced_motion="reduce", **options)

    return visit_still


def let_pass(page, milliseconds):
    page.evaluate("milliseconds => { window.now += milliseconds }", milliseconds)


def best_way(twin):
    (x, y), top = twin.player, twin.view_top
    return way_to_deepest(screen.tiles(twin, top, VIEW_ROWS), (x, y - 2 * top))


def descend(page, twin, depth):
    """All of the keys are pressed at once, so each turn has to be remembered."""
    while twin.depth < depth:
        way = best_way(twin)
        twin.act(dash(way))
        page.keyboard.press(ARROWS[DIRECTIONS[way]])
    expect_player(page, twin.player)
    expect(figure(page, "depth")).to_have_text(str(twin.depth))


def stored(page, key):
    return json.loads(page.evaluate("key => localStorage[key] ?? 'null'", key))


def saved_time(page):
    return stored(page, SAVE)["data"]["save"]["save"]["times"][1]


def expect_paused(page):
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()


def set_hidden(page, hidden):
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


@pytest.mark.parametrize("phone", [False, True])
def test_a_run_from_the_first_move_to_the_next_shaft(visit, check_accessible, phone):
    page = visit(LINK, phone=phone, dark=phone, before=catch_shares, **CLIPBOARD)
    expect(page.get_by_text("The flood starts when you move.").first).to_be_visible()
    check_accessible(page)
    page.keyboard.press("ArrowDown")
    expect_state(page, "lost")  # in real time, by standing still
    depth = int(figure(page, "depth").inner_text())
    expect(page.get_by_role("heading", name=f"Drowned at depth {depth}")).to_be_visible()
    expect(page.locator("#narration")).to_contain_text("Your deepest yet")
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    assert stored(page, SAVE)["data"]["over"]
    assert stored(page, BEST)["data"].items() >= {"depth": depth, "rules": RULES}.items()
    check_accessible(page)

    press(page, "Share")
    shared = json.dumps(page.evaluate("() => window.shared")) if phone else copied(page)
    assert f"depth {depth}" in shared
    assert page.url in shared

    press(page, "Retry")
    expect_state(page, "ready")
    expect_player(page, Descent("hello").player)
    expect(figure(page, "best")).to_have_text(str(depth))
    assert ink_box(page, "gold"), "the best depth is drawn as a line"
    press(page, "New shaft")
    expect(page).to_have_url(re.compile(r"#/descent\?v=1&seed=\w{7}$"))
    page.go_back()
    expect(canvas(page)).to_have_attribute("data-fingerprint", GOLDEN["hello"])


def test_keys_run_and_step_and_are_spoken(visit_still):
    page, twin = visit_still(), Descent("hello")
    page.keyboard.press("ArrowUp")
    expect(page.locator("#narration")).to_contain_text("No way through. Open: down, left.")
    expect(page.get_by_role("button", name="Pause")).to_be_disabled()
    twin.act(step("S"))
    page.keyboard.press("Shift+ArrowDown")
    expect_player(page, twin.player)
    expect(page.locator("#narration")).to_contain_text("Depth 1.")
    descend(page, twin, 150)
    expect(figure(page, "flood")).to_have_text(f"{twin.flood_gap()} away")


def test_swipes_run_and_a_drag_traces(visit_still, swipe, touch):
    page, twin = visit_still(phone=True), Descent("hello")
    while twin.depth < 12:
        way = best_way(twin)
        twin.act(dash(way))
        swipe(page, *(60 * part for part in DIRECTIONS[way]), start=(195, 620))
        expect_player(page, twin.player)

    left, _, right, _ = ink_box(page, "sheet")
    tile, box = (right - left) / (WIDTH - 1), canvas(page).bounding_box()
    top = box["y"] + box["height"] / 2 - VIEW_ROWS * tile - 2 * twin.view_top * tile
    cells = [twin.player]
    while twin.depth < 19:
        cells += twin.act(step(best_way(twin)))
    touch(page, [(left + x * tile, top + y * tile) for x, y in cells])
    expect_player(page, twin.player)


def test_every_screen_shows_the_same_rows(visit_still):
    page, twin = visit_still(), Descent("hello")
    descend(page, twin, 30)
    for width, height in (1280, 800), (390, 844), (360, 640), (844, 390), (700, 1400):
        page.set_viewport_size({"width": width, "height": height})
        left, top, right, bottom = ink_box(page, "sheet")
        rows = (bottom - top) / (right - left) * COLUMNS
        assert VIEW_ROWS - 1 < rows < VIEW_ROWS  # the ends fade
        assert page.evaluate("() => document.documentElement.scrollWidth") == width


def test_no_time_passes_while_paused_or_hidden(visit_still, check_accessible):
    page, twin = visit_still(), Descent("hello")
    let_pass(page, 60_000)
    descend(page, twin, 1)
    pauses = [
        lambda: page.keyboard.press("p"),
        lambda: press(page, "Pause"),
        lambda: (set_hidden(page, True), set_hidden(page, False)),
        lambda: page.evaluate("() => dispatchEvent(new Event('blur'))"),
        lambda: (press(page, "Settings"), press(page, "Close")),
    ]
    for number, pause in enumerate(pauses, 1):
        let_pass(page, 500)
        pause()
        expect_paused(page)
        let_pass(page, 60_000)
        descend(page, twin, twin.depth + 1)
        assert saved_time(page) == 500 * number
    page.keyboard.press("p")
    check_accessible(page)
    press(page, "Resume")
    expect(page.get_by_role("heading", name="Paused")).to_be_hidden()


def test_a_stalled_page_does_not_drown_the_player(visit_still):
    page, twin = visit_still(), Descent("hello")
    descend(page, twin, 5)
    let_pass(page, 600_000)
    descend(page, twin, twin.depth + 1)
    assert twin.next_surge <= saved_time(page) < twin.next_surge + 1000
    expect_state(page, "ready")


def test_the_run_survives_a_reload_a_dead_worker_and_a_closed_tab(visit_still, site):
    page, twin = visit_still(), Descent("hello")
    descend(page, twin, 25)
    let_pass(page, 1500)
    descend(page, twin, 40)

    def expect_to_go_on(page):
        expect_paused(page)
        expect_player(page, twin.player)
        descend(page, twin, twin.depth + 5)
        assert saved_time(page) == 1500

    page.reload()
    expect_to_go_on(page)
    page.workers[-1].evaluate("() => close()")
    page.keyboard.press("Shift+ArrowDown")  # lost with the worker
    expect(page.locator(".messages")).to_contain_text("restarted")
    expect_to_go_on(page)

    tab = page.context.new_page()
    page.close()
    tab.goto(f"{site}#/descent")
    press(tab, f"Continue your run at depth {twin.depth}")
    expect_to_go_on(tab)


def test_a_save_that_cannot_be_resumed_is_set_aside(visit_still):
    page = visit_still()
    descend(page, Descent("hello"), 5)
    entry = stored(page, SAVE)
    entry["data"]["save"]["save"]["thread"] = [[0, 0]]
    page.keyboard.press("p")
    page.evaluate("([key, text]) => { localStorage[key] = text }", [SAVE, json.dumps(entry)])
    page.reload()
    expect(page.locator("#alerts")).to_contain_text("damaged")
    expect_player(page, Descent("hello").player)
    assert json.dumps(entry) in page.evaluate("() => Object.values(localStorage)")


@pytest.mark.smoke
def test_the_terrain_is_that_of_cpython_in_japanese_too(visit):
    seed = "迷路 🎲"
    page = visit(write_link("descent", seed=seed), locale="ja")
    expect(canvas(page)).to_have_attribute("data-fingerprint", GOLDEN[seed])
    expect(page.get_by_text("水から逃げよう。")).to_be_visible()
    assert page.url.endswith(write_link("descent", v=1, seed=seed))
    page.evaluate("() => { location.hash = '#/descent?v=2' }")
    expect(page.locator("main [role=alert]")).to_contain_text("v=2")


def test_the_end_of_a_run_outlives_a_change_of_language(visit):
    page = visit(LINK)
    page.keyboard.press("ArrowDown")
    expect_state(page, "lost")
    press(page, "Settings")
    page.get_by_label("Language").select_option("ja")
    press(page, "閉じる")
    expect(page.locator(".view:not([inert]) .play-result")).to_contain_text("自己ベストです")
    press(page, "もう一度")
    expect_state(page, "ready")
    expect(figure(page, "depth")).to_have_text("0")
