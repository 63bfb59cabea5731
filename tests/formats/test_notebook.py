"""What a notebook is given when it asks a value for its picture."""

import io
from base64 import b64decode
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import meiro
from meiro.formats.colours import INK, THREAD


def shown(value):
    bundle = value._repr_mimebundle_(include=None, exclude=None)
    assert bundle.pop("text/plain") == repr(value)
    ((kind, data),) = bundle.items()
    assert len(data) < 300_000
    return kind, data


@pytest.mark.parametrize(("grid", "side"), [("square", 100), ("hex", 50), ("circle", 6)])
def test_a_small_maze_is_its_svg(grid, side):
    maze = meiro.generate_maze(side, side, grid=grid, seed=1)
    for value, solution in (maze, None), (meiro.solve(maze), meiro.solve(maze)):
        meiro.save_maze(maze, saved := io.BytesIO(), format="svg", solution=solution)
        assert shown(value) == ("image/svg+xml", saved.getvalue().decode())


@pytest.mark.parametrize(
    ("grid", "size"),
    [
        ("square", (101, 101)),
        ("square", (799, 799)),
        ("square", (2, 9000)),
        ("hex", (60, 60)),
        ("triangle", (8, 400)),
    ],
)
def test_a_large_maze_is_a_light_picture_with_its_route(grid, size):
    maze = meiro.generate_maze(*size, grid=grid, seed=1)
    for value in maze, meiro.solve(maze):
        kind, data = shown(value)
        image = Image.open(io.BytesIO(b64decode(data))).convert("RGB")
        colours = {colour for _, colour in image.getcolors()}
        assert kind == "image/png" and 400 <= max(image.size) <= 800
        assert (THREAD in colours) == (value is not maze)
        assert size[0] < 9 or INK in colours


def test_the_noisiest_map_stays_light():
    assert shown(meiro.read_maze(np.random.default_rng(0).random((1600, 1600)) < 0.5))


@pytest.mark.parametrize("size", [(120, 40), (200, 100)])
def test_a_floor_is_drawn(size):
    _, svg = shown(meiro.generate_dungeon(*size, seed="<&>"))
    assert "stairs-down" in {part.get("id") for part in ElementTree.fromstring(svg)}


def test_a_route_with_no_maze_is_only_words():
    route = meiro.astar(0, 1, lambda node: [(1, 1)])
    assert route._repr_mimebundle_() == {"text/plain": repr(route)}
