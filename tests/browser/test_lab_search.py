import re
from itertools import pairwise

import numpy as np
from PIL import Image
from playwright.sync_api import expect

import meiro
from browser.lab_driver import LabDriver
from browser.tile_board import TileBoard
from meiro.map_code import encode_map
from meiro.search.tile_search import POLICIES, TileSearch
from search.tile_maps import drawn

YARD = drawn(".......  .S.#.G.  ...#...  .......")
MAZE = meiro.generate_maze(13, 9, seed="lab", braid=30)


def link_to(maze, options="step=0"):
    return f"#/lab/search?v=1&map={encode_map(maze)}&{options}"


def saved(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path()


def expect_result(lab, maze, algorithm, diagonal=False, prefix=""):
    solution = meiro.solve(maze, algorithm=algorithm, diagonal=diagonal)
    length = "None" if solution.length is None else f"{round(solution.length, 2):,}"
    expect(lab.counter(f"{prefix}length")).to_have_text(length)
    expect(lab.counter(f"{prefix}visited")).to_have_text(f"{solution.expanded:,}")
    return solution


def test_each_animation_ends_at_exactly_the_engines_result(visit, check_accessible):
    page = visit("#/lab/search?seed=lab")
    lab, board = LabDriver(page), TileBoard(page, MAZE)
    for name, policy in POLICIES.items():
        page.get_by_role("combobox", name="Search").select_option(name)
        page.wait_for_url(lambda address, name=name: f"search={name}" in address)
        lab.play_to_end()
        solution = expect_result(lab, MAZE, name)

        plain = TileSearch(MAZE, MAZE.start, MAZE.goals, False, policy)
        list(plain.fills())
        list(plain.search.steps())
        visited = set(map(plain.graph.point, plain.search.expanded))
        reached = set(map(plain.graph.point, plain.search.cost_so_far))
        ends = {MAZE.start, MAZE.goal}
        board.look()
        assert board.tinted(MAZE, "blue") - ends == visited - ends
        assert board.tinted(MAZE, "gold") - ends == reached - visited
        assert lab.count("frontier") == len(reached - visited)
        joins = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(solution.path)]
        assert {board.hue(*join) for join in joins[1:-1]} == {"red"}
    check_accessible(page)


def test_a_race_with_diagonals_and_the_scores_under_the_pointer(visit):
    page = visit(link_to(YARD))
    lab = LabDriver(page)
    page.get_by_role("combobox", name="Race against").select_option("dijkstra")
    page.get_by_label("Allow diagonal moves").check()
    page.wait_for_url(lambda address: "diagonal=1" in address)
    lab.skip_to_end()
    expect_result(lab, YARD, "astar", diagonal=True)
    expect_result(lab, YARD, "dijkstra", diagonal=True, prefix="rival-")

    board, rival = TileBoard(page, YARD), TileBoard(page, YARD, 1)
    page.mouse.move(*rival.spot(2, 0))
    expect(board.caption).to_have_text("A* (2,0) g 1.41 h 3.41 f 4.83")
    expect(rival.caption).to_have_text("Dijkstra (2,0) g 1.41 h 0 f 1.41")
    page.keyboard.press("Home")
    expect(board.caption).to_have_text("A* (2,0) g – h 3.41 f –")


def test_the_answer_to_one_change_does_not_take_back_the_next(visit):
    page = visit(link_to(YARD))
    box = page.get_by_label("Allow diagonal moves")
    page.get_by_role("combobox", name="Race against").evaluate(
        """(rival, box) => {
            const inputs = HTMLInputElement.prototype;
            const { get, set } = Object.getOwnPropertyDescriptor(inputs, "checked");
            window.shown = [];
            Object.defineProperty(box, "checked", {
                get,
                set(value) {
                    shown.push(value);
                    set.call(this, value);
                },
            });
            rival.value = "dijkstra";
            rival.dispatchEvent(new Event("change", { bubbles: true }));
            box.click();
        }""",
        box.element_handle(),
    )
    expect(page).to_have_url(re.compile("diagonal=1"))
    assert set(page.evaluate("shown")) == {True}


def test_editing_by_mouse_is_kept_in_the_link_and_can_be_undone(visit):
    page = visit(link_to(YARD))
    lab, board = LabDriver(page), TileBoard(page, YARD)
    board.drag((3, 0), (3, 3))
    walled = drawn("...#...  .S.#.G.  ...#...  ...#...")
    board.expect_map(walled)
    expect_result(lab, walled, "astar")
    expect(lab.explanation).to_contain_text("there is no route")

    page.get_by_role("button", name="Erase").click()
    board.drag((3, 2))
    board.drag((1, 1), (1, 2), (0, 3))
    board.drag((5, 1), (6, 0))
    edited = drawn("...#..G  ...#...  .......  S..#...")
    board.expect_map(edited)
    expect_result(lab, edited, "astar")
    expect_result(LabDriver(visit(lab.paused_link())), edited, "astar")

    for _ in range(3):
        page.get_by_role("button", name="Undo").click()
    board.expect_map(walled)


def test_editing_by_keyboard(visit):
    page = visit(link_to(YARD))
    board = TileBoard(page, YARD)
    page.get_by_role("button", name="Zoom in").focus()
    page.keyboard.press("Tab")
    expect(board.canvas).to_be_focused()
    page.locator("#narration").evaluate(  # an edit's result may be said after the cursor's place
        """(region) => {
            window.said = "";
            new MutationObserver((changes) => {
                for (const { addedNodes } of changes) said += addedNodes[0]?.textContent;
            }).observe(region, { childList: true });
        }"""
    )
    for key in ["Shift+ArrowUp", "Shift+ArrowLeft", "s", "ArrowRight", "Enter", "ArrowDown"]:
        page.keyboard.press(key)
    page.wait_for_function("() => said.includes('(1,1)')")  # It waits for the engine's figures.
    for key in ["ArrowRight", "g", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    edited = drawn("S#.....  ..G....  ...#...  .......")
    board.expect_map(edited)
    expect_result(LabDriver(page), edited, "astar")


def test_editing_by_touch_on_a_phone_in_japanese(visit, touch, check_accessible):
    page = visit(link_to(YARD), phone=True, dark=True, locale="ja-JP")
    lab, board = LabDriver(page), TileBoard(page, YARD)
    lab.expect_stage_and_transport_on_screen()
    page.get_by_role("button", name="描く").tap()
    touch(page, [board.spot(x, 3) for x in (2, 3, 4)])
    touch(page, [board.spot(5, y) for y in (1, 2, 3)])
    edited = drawn(".......  .S.#...  ...#...  ..###G.")
    board.expect_map(edited)
    expect_result(lab, edited, "astar")
    expect(lab.explanation).to_contain_text("経路を見つけました")

    page.get_by_role("button", name="見る").tap()
    page.touchscreen.tap(*board.spot(2, 1))
    expect(board.caption).to_contain_text("(2,1) g 1 h 5 f 6")
    check_accessible(page)

    page.get_by_role("button", name="描く").tap()
    touch(page, [board.spot(x, 0) for x in (2, 1, 0)], [board.spot(x, 0) for x in (4, 5, 6)])
    page.get_by_role("button", name="元に戻す").tap()  # the goal's move, if the pinch drew nothing
    board.expect_map(edited._replace(goals=YARD.goals))


def test_a_tap_straight_after_a_quick_stroke_or_pinch_is_not_lost(visit, touch):
    """Chromium spends a tap on stopping a fling, unless the stroke's default was prevented."""
    page = visit(link_to(YARD), phone=True)
    board = TileBoard(page, YARD)
    stroke = [[board.spot(x, 3) for x in range(1, 6)]]
    pinch = [[board.spot(x, 0) for x in xs] for xs in ((2, 1, 0), (4, 5, 6))]
    for tool, fingers in [("Erase", stroke), ("Look", pinch)] * 3:
        touch(page, *fingers)
        page.get_by_role("button", name=tool).tap()
        expect(page.get_by_role("button", name=tool)).to_have_attribute("aria-pressed", "true")


def test_every_ground_an_imported_file_and_the_pictures(visit, tmp_path):
    page = visit("#/lab/search?seed=lab")
    lab = LabDriver(page)
    for ground in ["dungeon", "field"]:
        page.get_by_role("combobox", name="Map").select_option(ground)
        page.wait_for_url(lambda address, ground=ground: f"ground={ground}" in address)
        lab.skip_to_end()
        assert lab.count("length") > 0
    page.get_by_role("textbox", name="Size").fill("0")
    page.keyboard.press("Enter")
    expect(page.locator("#alerts")).to_contain_text("Size must look like")

    file = tmp_path / "mine.txt"
    file.write_text("#######\n#S#  G#\n#   # #\n#######\n")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a maze file").click()
    chooser.value.set_files(file)
    page.get_by_role("button", name="Solve").click()
    mine = meiro.read_maze(file)
    expect_result(lab, mine, "astar")
    lab.enter("check")
    expect(lab.counter("dryPassages")).to_be_visible()
    TileBoard(page, mine).expect_map(mine)
    lab.enter("search")
    assert meiro.read_maze(saved(page, "Save the map")) == mine

    page.get_by_role("combobox", name="Race against").select_option("dijkstra")
    expect(lab.counter("rival-length")).to_be_visible()
    assert "Dijkstra: 7 visited, length 6" in saved(page, "Save SVG").read_text("utf-8")
    pixels = np.asarray(Image.open(saved(page, "Save PNG")).convert("RGB"), int)
    for half in np.array_split(pixels, 2, axis=1):
        assert (half[..., 2] > half[..., 0] + 30).sum() > 1000  # the blue of visited tiles


def test_a_million_cells_get_their_route_without_an_animation(visit):
    lab = LabDriver(visit("#/lab/search?size=1024x1024&seed=big&braid=0", phone=True))
    expect(lab.explanation).to_contain_text("too large to animate")
    assert lab.count("length") == meiro.solve(meiro.generate_maze(1024, 1024, seed="big")).length


def test_mud_a_weight_the_queue_and_the_code_on_a_desktop(visit, check_accessible):
    page = visit(link_to(YARD))
    lab, board = LabDriver(page), TileBoard(page, YARD)
    head = page.locator(".search-queues tbody tr").first.locator("td")
    expect(head).to_have_text(["(1,1)", "0", "4", "4"])
    expect(page.locator(".source-lines")).to_contain_text("heappop(frontier)")
    lab.press("forward")
    expect(head).to_have_text(["(2,1)", "1", "3", "4"])
    expect(page.locator(".source-lines [aria-current]")).to_have_text("yield current, reached")
    expect(page.locator(".ran", has_text="heappush")).to_have_attribute("data-times", "×4")

    page.get_by_role("button", name="Mud").click()
    board.drag((2, 0), (4, 0))
    expect(page).to_have_url(re.compile(r"v=2&.*mud=2-3-23"))
    expect(lab.counter("length")).to_have_text("8")
    page.get_by_role("combobox", name="Weight").select_option("500")
    page.get_by_role("combobox", name="Number on").select_option("g")
    expect(page).to_have_url(re.compile("weight=500&label=g"))
    lab.skip_to_end()
    expect(lab.explanation).to_contain_text("The cheapest costs 8. The weighted estimate")
    check_accessible(page)

    page.get_by_role("combobox", name="Search").select_option("bfs")
    expect(page).to_have_url(re.compile("search=bfs"))
    lab.skip_to_end()
    expect(lab.explanation).to_contain_text("the fewest moves, 6")


def test_a_tap_points_and_a_stroke_near_the_start_draws_at_320_pixels(visit, touch):
    page = visit("#/lab/build", phone=True, viewport={"width": 320, "height": 568})
    lab = LabDriver(page)
    lab.enter("search", "tap")
    page.get_by_role("combobox", name="Map").select_option("field")
    expect(page).to_have_url(re.compile("ground=field"))
    lab.skip_to_end()
    field = meiro.Maze(27, (0,) * 19, (4, 9), ((22, 9),))
    board = TileBoard(page, field)
    expect(board.caption).to_contain_text("Tap to see")
    for _ in range(2):
        page.touchscreen.tap(*board.spot(10, 9))
    expect(board.caption).to_contain_text("(10,9) g 6 h 12 f 18")
    bar = page.locator(".tiles-bar")
    assert bar.evaluate("bar => bar.scrollWidth <= bar.clientWidth")

    page.get_by_role("button", name="Draw").tap()
    expect(board.caption).to_contain_text("Look shows")
    touch(page, [board.spot(6, y) for y in (9, 11, 13)])
    rows = tuple(1 << 6 if 9 <= y <= 13 else 0 for y in range(19))
    board.expect_map(field._replace(wall_bits=rows))
