import io
import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from maze_samples import MAZE, tile_maps
from meiro import MeiroError, generate_maze, read_maze, solve
from meiro.arrays import as_maze
from meiro.formats.colours import INK, THREAD
from meiro.formats.mazes.svg import wall_path
from meiro.formats.mazes.writing import FORMATS, write_maze
from meiro.formats.readers.reading import read_bytes

READABLE = [format for format in FORMATS if format not in ("svg", "pdf")]
BEND = as_maze([[1] * 5, [1, 0, 0, 0, 1], [1, 1, 1, 0, 1], [1, 0, 0, 0, 1], [1] * 5])


@pytest.mark.parametrize(
    ("format", "plain", "solved"),
    [
        ("text", "#####/#   #/### #/#   #/#####", "#####/#S**#/###*#/#  G#/#####"),
        (
            "wide",
            "■■■■■/■　　　■/■■■　■/■　　　■/■■■■■",
            "■■■■■/■Ｓ＊＊■/■■■＊■/■　　Ｇ■/■■■■■",
        ),
        (
            "digits",
            "1 1 1 1 1/1 0 0 0 1/1 1 1 0 1/1 0 0 0 1/1 1 1 1 1",
            "1 1 1 1 1/1 S * * 1/1 1 1 * 1/1 0 0 G 1/1 1 1 1 1",
        ),
        (
            "lines",
            "+---+---+/|       |/+---+   +/|       |/+---+---+",
            "+---+---+/| S * * |/+---+ * +/|     G |/+---+---+",
        ),
    ],
)
def test_text_formats(format, plain, solved):
    assert write_maze(BEND, format).decode() == plain.replace("/", "\n") + "\n"
    assert write_maze(BEND, format, solve(BEND)).decode() == solved.replace("/", "\n") + "\n"


@pytest.mark.parametrize("format", READABLE)
@given(st.integers(1, 12), st.integers(1, 12), st.sampled_from([0, 100]), st.booleans())
def test_mazes_read_back(format, columns, rows, braid, solved):
    maze = generate_maze(columns, rows, seed=columns * rows, braid=braid)
    assert read_bytes(write_maze(maze, format, solve(maze) if solved else None)) == maze


@pytest.mark.parametrize("format", [format for format in READABLE if format != "lines"])
@given(tile_maps(), st.booleans())
def test_any_map_reads_back(format, maze, solved):
    solution = solve(maze) if solved and not maze.is_wall(*maze.start) else None
    assert read_bytes(write_maze(maze, format, solution)) == maze


@pytest.mark.parametrize("format", ["text", "wide", "digits"])
@pytest.mark.parametrize("solved", [False, True])
def test_a_map_with_passage_all_round_reads_back(format, solved):
    ring = np.pad(np.ones((5, 5), int), 1)
    ring[0, 1] = 1
    for maze in as_maze(1 - np.asarray(MAZE)), read_maze(ring, start=(0, 0), goal=(2, 0)):
        written = write_maze(maze, format, solve(maze) if solved else None)
        assert np.array_equal(read_bytes(written), maze)
        if format == "digits" and not solved:
            assert np.array_equal(np.loadtxt(io.BytesIO(written)), maze)


@pytest.mark.parametrize("format", [format for format in READABLE if format != "lines"])
@pytest.mark.parametrize("algorithm", ["auto", "bfs", "greedy"])
@pytest.mark.parametrize("diagonal", [False, True])
def test_a_route_over_bare_ground_reads_back(format, algorithm, diagonal):
    field = as_maze(np.zeros((4, 5)))
    for goal in np.ndindex(5, 4):
        route = solve(field, (3, 1), goal, diagonal=diagonal, algorithm=algorithm)
        assert read_bytes(write_maze(field, format, route)).wall_bits == field.wall_bits


@pytest.mark.parametrize("format", READABLE)
def test_a_solution_carries_its_own_ends(format):
    found = read_bytes(write_maze(MAZE, format, solve(MAZE, (5, 3), (10, 5))))
    assert (found.wall_bits, found.start, found.goal) == (MAZE.wall_bits, (5, 3), (10, 5))


def test_another_mazes_solution_is_refused():
    with pytest.raises(MeiroError, match="another maze"):
        write_maze(BEND, "text", solve(MAZE))


def test_lines_refuses_a_map_without_cells_and_posts():
    with pytest.raises(MeiroError, match="tile 2,0"):
        write_maze(as_maze([[1, 1, 0], [1, 0, 1], [1, 1, 1]]), "lines")


def test_json_has_its_version_recipe_and_solution():
    maze = generate_maze(2, 1, seed='迷路 "x"')
    assert json.loads(write_maze(maze, "json", solve(maze))) == {
        "format": "meiro-maze",
        "version": 1,
        "width": 5,
        "height": 3,
        "start": [1, 1],
        "goals": [[3, 1]],
        "recipe": {"algorithm": "eller", "seed": '迷路 "x"', "braid": 0, "version": 1},
        "solution": {"length": 2, "path": [[1, 1], [2, 1], [3, 1]]},
        "tiles": ["#####", "#   #", "#####"],
    }


def test_pillow_sees_the_tiles_in_a_png():
    pixels = np.asarray(Image.open(io.BytesIO(write_maze(MAZE, "png"))).convert("RGB"))
    scale = len(pixels) // MAZE.height
    expected = np.asarray(MAZE).repeat(scale, 0).repeat(scale, 1)
    assert np.array_equal((pixels == INK).all(axis=2), expected)


def test_wall_lines_cover_exactly_the_walls():
    maze = generate_maze(12, 9, seed=3, braid=100)
    covered = np.zeros_like(np.asarray(maze))
    for x, y, way, length in re.findall(r"M(\d+) (\d+)([hv])(\d+)", wall_path(maze).data):
        x, y, across, down = int(x), int(y), (way == "h") * int(length), (way == "v") * int(length)
        covered[y : y + down + 1, x : x + across + 1] = 1
    assert np.array_equal(covered, maze)


def test_a_seed_stays_text_in_svg():
    seed = "</title><script>&\x01"
    root = ElementTree.fromstring(write_maze(generate_maze(2, 2, seed=seed), "svg"))
    assert root[0].text.endswith("</title><script>&\ufffd")


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="rsvg-convert is not installed")
@pytest.mark.parametrize("maze", [MAZE, as_maze([[0, 0, 0, 1], [1, 1, 0, 0], [0, 1, 1, 0]])])
def test_an_svg_shows_its_walls_and_solution_outside_browsers(maze):
    solution = solve(maze)
    svg = write_maze(maze, "svg", solution)
    png = subprocess.run(["rsvg-convert", "-z", "2"], input=svg, capture_output=True, check=True)
    image = Image.open(io.BytesIO(png.stdout)).convert("RGB")
    scale = image.width / (maze.width + 3)
    for x, y in np.ndindex(maze.width, maze.height):
        colour = image.getpixel((int((x + 2) * scale), int((y + 2) * scale)))
        assert (colour == INK) == maze.is_wall(x, y)
        assert (colour == THREAD) == ((x, y) in solution.path[:-1])
