"""Pictures of mazes on every grid, judged as pixels."""

import io
import re
import shutil
import subprocess
from itertools import pairwise
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from flooding import assert_walls_are_the_graphs, pixel_finder, with_some_passages
from meiro import MeiroError, generate_maze, read_maze, solve
from meiro.formats.colours import GOAL, START
from meiro.formats.mazes.sketch import sketch_of
from meiro.formats.mazes.text import STYLES
from meiro.formats.mazes.writing import maze_chunks, write_maze
from meiro.formats.vector.marks import Group, Line
from meiro.formats.vector.paths import flattened, trails_of
from meiro.formats.vector.pdf import write_pdf
from meiro.slices import finish

KINDS = [(grid, None) for grid in ("hex", "triangle", "circle", "weave")]
KINDS += [(grid, "cat") for grid in ("square", "hex", "triangle", "weave")]
each_kind = pytest.mark.parametrize(("grid", "shape"), KINDS)


def made(grid, shape, **options):
    side = 20 if shape else 8
    return generate_maze(side, side, grid=grid, shape=shape, seed="flood", **options)


def pixels(data):
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGB"))


def ink_of(data):
    return pixels(data).max(2) < 125


def by(*command, data):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    return subprocess.run(command, input=data, capture_output=True, check=True).stdout


def as_png(maze):
    return write_maze(maze, "png")


def as_svg(maze):
    return by("rsvg-convert", data=write_maze(maze, "svg"))


def as_pdf(maze):
    sketch = sketch_of(maze, doors=False)
    page = [Group(5, 5, 2, [Line(sketch.walls + sketch.outline, 0.24)])]
    return by("pdftoppm", "-r", "200", "-", data=finish(write_pdf((100, 135), [page], "", {})))


@each_kind
@pytest.mark.parametrize("render", [as_png, as_svg, as_pdf])
def test_the_drawn_walls_are_the_graphs(grid, shape, render):
    maze = made(grid, shape)
    for each in maze, *with_some_passages(maze, 1):
        assert_walls_are_the_graphs(each, ink_of(render(each)))


@each_kind
def test_the_judge_sees_one_wrong_wall(grid, shape):
    half, _ = with_some_passages(made(grid, shape), 1)
    a, b = next(pair for pair in half.edges() if pair[1] - pair[0] == 1)
    others = [pair for pair in half.edges() if pair != (a, b)]
    plain = type(half.grid)(half.grid.tiling, half.grid.mask)
    wrong = half.from_passages(plain, others, half.start, half.goals)
    with pytest.raises(AssertionError):
        assert_walls_are_the_graphs(half, ink_of(as_png(wrong)))


@each_kind
def test_a_route_keeps_off_the_walls_and_breaks_only_under_bridges(grid, shape):
    maze = made(grid, shape, algorithm="backtracker")
    solution, ink = solve(maze), ink_of(as_png(maze))
    pixel = pixel_finder(maze, ink)
    svg = ElementTree.fromstring(write_maze(maze, "svg", solution))
    trails = [flattened(t) for t in trails_of(svg.find("*[@data-part='solution']").get("d"))]
    for a, b in (leg for trail in trails for leg in pairwise(trail)):
        assert not any(ink[pixel(spot / 2)] for spot in np.linspace(a, b, 20))
    centres = [np.array(maze.grid.centre(cell)) for cell in solution.path]
    tunnels = sum(abs(a - b).sum() == 2 for a, b in pairwise(centres)) * (grid == "weave")
    assert len(trails) == 1 + tunnels
    assert np.allclose([trails[0][0], trails[-1][-1]], [2 * centres[0], 2 * centres[-1]], atol=0.01)


@pytest.mark.parametrize(("grid", "shape"), [*KINDS, ("square", None)])
def test_doors_let_the_outside_in_at_the_start_and_the_goal_alone(grid, shape):
    maze = made(grid, shape, ends="farthest")
    picture = b"".join(maze_chunks(maze, "png", doors=True))
    assert {START, GOAL} <= set(map(tuple, np.unique(pixels(picture).reshape(-1, 3), axis=0)))
    shut, opened = np.pad(ink_of(as_png(maze)), 1), np.pad(ink_of(picture), 1)
    gaps, _ = ndimage.label(shut & ~opened)
    assert (np.bincount(gaps.ravel())[1:] > 30).sum() == 2
    regions, _ = ndimage.label(~opened)
    for colour in START, GOAL:
        y, x = np.argwhere((pixels(picture) == colour).all(2))[0]
        assert regions[y + 1, x + 1] == regions[0, 0]


def test_a_square_with_doors_reads_back_with_its_ends():
    maze = generate_maze(6, 4, seed="a")
    back = read_maze(io.BytesIO(b"".join(maze_chunks(maze, "png", doors=True))))
    assert (back.start, back.goal) == (maze.start, maze.goal)
    assert np.argwhere(np.asarray(back) != np.asarray(maze)).tolist() == [[0, 1], [8, 11]]


@pytest.mark.parametrize("format", STYLES)
def test_text_refuses_and_names_what_will_do(format):
    with pytest.raises(MeiroError, match="only a plain square maze: use svg, png, pdf or json"):
        maze_chunks(made("hex", None), format)


def test_another_mazes_solution_is_refused():
    maze = made("hex", None)
    for other in made("square", None), made("hex", None, algorithm="prim"), made("circle", None):
        with pytest.raises(MeiroError, match="another maze"):
            maze_chunks(maze, "svg", solve(other))


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "circle", "weave"])
@pytest.mark.parametrize("size", [(1, 1), (2, 1), (40, 2)])
def test_the_smallest_and_the_thinnest_can_be_written(grid, size):
    maze = generate_maze(*size, grid=grid, seed="<&>")
    assert ink_of(write_maze(maze, "png", solve(maze))).any()
    assert "seed <&>" in ElementTree.fromstring(write_maze(maze, "svg", solve(maze)))[0].text
    assert re.match(rb"%PDF.*%%EOF\n$", write_maze(maze, "pdf", solve(maze)), re.DOTALL)


def test_a_maze_past_the_limit_for_printing_is_refused_as_a_pdf():
    with pytest.raises(MeiroError, match="the limit for printing is 2,000,000"):
        maze_chunks(generate_maze(2001, 1000), "pdf")
