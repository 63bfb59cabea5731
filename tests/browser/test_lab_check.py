import numpy as np
from playwright.sync_api import expect
from scipy import ndimage

import meiro
from browser.lab_driver import LabDriver
from browser.tile_board import TileBoard
from meiro.map_code import encode_map

MAZE = meiro.generate_maze(13, 9, seed="lab")
COUNTERS = {
    "regions": "passage_regions",
    "wallRegions": "wall_regions",
    "loops": "loops",
    "deadEnds": "dead_ends",
}
INNER_WALL = next((x, 9) for x in range(8, 26, 2) if MAZE.is_wall(x, 9))
ON_ROUTE = meiro.solve(MAZE).path[-10]  # between two cells, so that a wall here seals one region
NOTE_WHAT_IS_WRITTEN = """() => {
    window.written = "";
    CanvasRenderingContext2D.prototype.fillText = (text) => { window.written += text; };
}"""


def toggled(maze, tile):
    rows = list(maze.wall_bits)
    rows[tile[1]] ^= 1 << tile[0]
    return maze._replace(wall_bits=tuple(rows))


def tiles_of(mask):
    return {(x, y) for y, x in np.argwhere(mask).tolist()}


def expect_verdict(lab, maze, in_english=True):
    report = meiro.check(maze)
    for counter, field in COUNTERS.items():
        expect(lab.counter(counter)).to_have_text(f"{getattr(report, field):,}")
    if in_english:
        expect(lab.explanation).to_contain_text(str(report).splitlines()[0])


def test_the_passages_flood_and_then_the_walls(visit, check_accessible):
    page = visit("#/lab/check?seed=lab&step=0")
    lab, board, walls = LabDriver(page), TileBoard(page, MAZE), np.asarray(MAZE, bool)
    assert (lab.count("dryPassages"), lab.count("dryWalls")) == ((~walls).sum(), walls.sum())
    assert not board.tinted(MAZE, "blue")

    lab.scrub_to(10)
    board.look()
    assert len(board.tinted(MAZE, "blue")) == (~walls).sum() - lab.count("dryPassages") > 0
    assert not board.tinted(MAZE, "green")

    lab.play_to_end()
    expect_verdict(lab, MAZE)
    assert lab.count("dryPassages") == lab.count("dryWalls") == 0
    board.look()
    assert board.tinted(MAZE, "blue") == tiles_of(~walls)
    assert board.tinted(MAZE, "green") == tiles_of(walls)
    check_accessible(page)


def test_toggling_picks_out_the_sealed_region_or_the_free_wall(visit):
    page = visit("#/lab/check?seed=lab")
    lab, board = LabDriver(page), TileBoard(page, MAZE)
    for tile, of_walls in [(ON_ROUTE, False), (INNER_WALL, True)]:
        changed = toggled(MAZE, tile)
        page.mouse.click(*board.spot(*tile))
        page.mouse.move(0, 0)
        board.expect_map(changed)
        expect_verdict(lab, changed)

        walls = np.asarray(changed, bool)
        labels, _ = ndimage.label(walls, np.ones((3, 3))) if of_walls else ndimage.label(~walls)
        x, y = meiro.check(changed).fault.at
        ringed = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        faulty = tiles_of(labels == labels[y, x])
        board.look()
        assert board.tinted(MAZE, "red") - ringed == faulty - ringed
        assert lab.count("dryWalls" if of_walls else "dryPassages") == len(faulty)

        page.mouse.click(*board.spot(*tile))
        expect_verdict(lab, MAZE)


def test_the_keyboard_toggles_and_the_digits_are_kept_in_the_link(visit):
    page = visit("#/lab/check?seed=lab&step=5")
    lab, board = LabDriver(page), TileBoard(page, MAZE)
    page.evaluate(NOTE_WHAT_IS_WRITTEN)
    page.get_by_role("button", name="Digits").click()
    page.wait_for_url(lambda address: "look=digits" in address)
    lab.expect_at(5)
    lab.skip_to_end()
    board.look()
    assert page.evaluate("written").endswith("".join(str(2 + tile) for tile in MAZE.tiles()))

    board.canvas.focus()
    for key in ["Shift+ArrowUp"] * 4 + ["Shift+ArrowLeft"] * 6 + ["ArrowRight", "ArrowDown"]:
        page.keyboard.press(key)
    page.keyboard.press("Enter")  # on the start, which is no concern of this view
    changed = toggled(MAZE, (1, 1))
    expect_verdict(lab, changed)
    page.wait_for_url(lambda address: "map=" in address)
    friend = visit(lab.paused_link())
    expect_verdict(LabDriver(friend), changed)
    expect(friend.get_by_role("button", name="Digits")).to_have_attribute("aria-pressed", "true")


def test_a_tap_toggles_on_a_phone_in_japanese(visit, check_accessible):
    page = visit("#/lab/check?seed=lab", phone=True, dark=True, locale="ja-JP")
    lab, board = LabDriver(page), TileBoard(page, MAZE)
    lab.expect_stage_and_transport_on_screen()
    page.touchscreen.tap(*board.spot(*INNER_WALL))
    changed = toggled(MAZE, INNER_WALL)
    expect_verdict(lab, changed, in_english=False)
    expect(lab.explanation).to_contain_text(
        "{},{} の壁が孤立".format(*meiro.check(changed).fault.at)
    )
    check_accessible(page)


def test_a_map_too_large_to_animate_still_gets_its_verdict(visit):
    maze = toggled(meiro.generate_maze(400, 400, seed="big"), (401, 401))
    lab = LabDriver(visit(f"#/lab/check?v=1&map={encode_map(maze)}"))
    expect_verdict(lab, maze)
    expect(lab.explanation).to_contain_text("too large to animate")
