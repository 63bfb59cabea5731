from itertools import pairwise

from playwright.sync_api import expect

import meiro
from browser.lab_driver import LabDriver
from browser.tile_board import TileBoard
from meiro.formats.mazes.writing import write_maze
from meiro.map_code import encode_map
from meiro.search.tile_search import POLICIES, TileSearch
from search.tile_maps import drawn

YARD = drawn(".......  .S.#.G.  ...#...  .......")
MAZE = meiro.generate_maze(13, 9, seed="lab", braid=30)


def link_to(maze, options="step=0"):
    return f"#/lab/search?v=1&map={encode_map(maze)}&{options}"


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
    for key in ["Shift+ArrowUp", "Shift+ArrowLeft", "s", "ArrowRight", "Enter", "ArrowDown"]:
        page.keyboard.press(key)
    expect(page.locator("#narration")).to_contain_text("1,1")
    for key in ["ArrowRight", "g", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    edited = drawn("S#.....  ..G....  ...#...  .......")
    board.expect_map(edited)
    expect_result(LabDriver(page), edited, "astar")


def test_editing_by_touch_on_a_phone_in_japanese(visit, touch, check_accessible):
    page = visit(link_to(YARD), phone=True, dark=True, locale="ja-JP")
    lab, board = LabDriver(page), TileBoard(page, YARD)
    lab.expect_stage_and_transport_on_screen()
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
    expect(page.locator("#alerts")).to_contain_text("size must look like")

    file = tmp_path / "mine.txt"
    file.write_text("#######\n#S#  G#\n#   # #\n#######\n")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a maze file").click()
    chooser.value.set_files(file)
    page.get_by_role("button", name="Solve").click()
    mine = meiro.read_maze(file)
    solution = expect_result(lab, mine, "astar")
    for format in ["svg", "png"]:
        with page.expect_download() as saved:
            page.get_by_role("button", name=f"Save {format.upper()}").click()
        if format == "svg":
            assert saved.value.path().read_bytes() == write_maze(mine, format, solution)
        else:
            assert meiro.read_maze(saved.value.path()) == mine


def test_a_million_cells_get_their_route_without_an_animation(visit):
    lab = LabDriver(visit("#/lab/search?size=1024x1024&seed=big&braid=0", phone=True))
    expect(lab.explanation).to_contain_text("too large to animate")
    assert lab.count("length") == meiro.solve(meiro.generate_maze(1024, 1024, seed="big")).length
