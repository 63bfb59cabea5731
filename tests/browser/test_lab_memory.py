"""The lab keeps what was drawn and typed, across its views and a reload."""

import re

from playwright.sync_api import expect

from browser.lab_driver import LabDriver
from browser.test_lab_diff import box
from browser.test_lab_search import YARD, link_to
from browser.tile_board import TileBoard
from search.tile_maps import drawn


def reload(page):
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-state", "ready")


def test_a_drawn_map_outlives_every_tab_and_is_shared_by_search_and_check(visit):
    page = visit(link_to(YARD, "rival=bfs&step=0"), phone=True)
    lab, board = LabDriver(page), TileBoard(page, YARD)
    page.get_by_role("button", name="Draw").tap()
    page.touchscreen.tap(*board.spot(3, 0))
    expect(lab.counter("length")).to_have_text("8")
    reload(page)  # the address may not have caught up
    walled = drawn("...#...  .S.#.G.  ...#...  .......")
    board.expect_map(walled)
    for view in "search", "diff", "search", "check":
        lab.enter(view, "tap")
    board = TileBoard(page, YARD)
    board.expect_map(walled)
    page.touchscreen.tap(*board.spot(3, 3))
    sealed = drawn("...#...  .S.#.G.  ...#...  ...#...")
    board.expect_map(sealed)

    lab.enter("dungeon", "tap")
    other = page.context.new_page()
    other.goto(page.url.partition("#")[0] + "#/lab/search?ground=field")
    expect(other).to_have_url(re.compile("size="))
    other.close()
    reload(page)
    lab.enter("search", "tap")
    board.expect_map(sealed)
    assert "rival=bfs" in page.url
    page.get_by_role("button", name="Undo").tap()
    board.expect_map(YARD)


def test_a_reload_that_sets_out_just_before_the_address_changes_loses_nothing(visit):
    page = visit(link_to(YARD, "step=0"))
    board, first = TileBoard(page, YARD), page.url
    page.mouse.click(*board.spot(3, 0))
    walled = drawn("...#...  .S.#.G.  ...#...  .......")
    board.expect_map(walled)
    expect(LabDriver(page).counter("length")).to_have_text("8")
    page.evaluate(
        "(first) => { history.replaceState(null, '', first); history.replaceState = () => {}; }",
        first,
    )
    reload(page)
    board.expect_map(walled)

    page.goto(first)  # asked for by name, it is the old map
    expect(LabDriver(page).counter("length")).not_to_have_text("8")
    board.expect_map(YARD)


def test_an_edited_map_too_long_for_a_link_outlives_a_reload(visit):
    page = visit("#/lab/check?size=800x800&seed=a")
    lab = LabDriver(page)
    page.locator("canvas").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("map=0"))
    verdict = lab.explanation.inner_text()
    assert verdict.startswith("Not perfect")
    lab.enter("build")
    reload(page)
    lab.enter("check")
    expect(lab.explanation).to_have_text(verdict)


def test_texts_of_any_length_outlive_the_tabs_a_reload_and_a_random_problem(visit):
    page = visit("#/lab/build", phone=True, viewport={"width": 320, "height": 568})
    lab = LabDriver(page)
    lab.enter("diff", "tap")
    old, new = "迷路を解く。" * 170, "迷路を解く。" * 169 + "迷宮"
    box(page, "Old").fill(old)
    box(page, "New").fill(new)
    lab.enter("dungeon", "tap")  # with no pause for the typing to be compared
    lab.enter("diff", "tap")
    expect(box(page, "New")).to_have_value(new)
    expect(page).to_have_url(re.compile("held=1"))
    reload(page)
    expect(page.locator("ins")).to_contain_text("宮")

    for _ in range(2):
        link = page.url
        page.get_by_role("button", name="Random problem").tap()
        expect(page).not_to_have_url(link)
    reload(page)
    expect(box(page, "Old")).not_to_have_value(old)
    for _ in range(2):
        page.get_by_role("button", name="Undo").tap()
    expect(box(page, "Old")).to_have_value(old)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    lab.expect_stage_and_transport_on_screen()
