"""Mazes as a plotting library paints them, with a route and its ends drawn over the top."""

import random
from itertools import pairwise

import pytest
from PIL import Image, ImageDraw, ImageOps

from bench.drawn_mazes import drawn, saved, with_doors
from meiro import generate_maze, solve
from meiro.formats.readers.reading import read_bytes

TILE, MARGIN, ZOOM = 14, 50, 3  # it is drawn large and shrunk, so that its edges are smooth
COLOURS = {  # wall, passage
    "binary": ("black", "white"),
    "Blues": ("#08306b", "#f7fbff"),
    "viridis": ("#fde725", "#440154"),
    "gray": ("white", "black"),
}
DASHES = {"solid": (1, 0), "dashed": (9, 5), "dotted": (3, 4)}  # pixels on, and off


def middle(tile):
    return tuple(ZOOM * (MARGIN + TILE * (at + 0.5)) for at in tile)


def plot(maze, colours, line=None, goal=None, radius=5, quality=None):
    image = drawn(maze, ZOOM * TILE, ZOOM * TILE, *COLOURS[colours])
    if colours == "gray":
        ImageDraw.Draw(image).rectangle((0, 0, image.width, image.height), None, "black", ZOOM)
    image = ImageOps.expand(image, ZOOM * MARGIN, "white")
    pen = ImageDraw.Draw(image)
    if line:
        style, colour = line.split()
        on, off = DASHES[style]
        legs = pairwise(map(middle, solve(maze).path))
        spots = [
            (x + (u - x) * at / TILE, y + (v - y) * at / TILE)
            for (x, y), (u, v) in legs
            for at in range(TILE)
        ]
        for at, spot in enumerate(spots):
            if at % (on + off) < on:
                pen.circle(spot, 1.3 * ZOOM, colour)
    if goal:
        pen.circle(middle(maze.start), ZOOM * radius, "green")
        pen.circle(middle(maze.goal), ZOOM * radius, goal)
    image = image.resize((image.width // ZOOM, image.height // ZOOM), Image.BOX)
    return saved(image, "JPEG", quality=quality) if quality else saved(image)


def mazes(count):
    for seed in range(count):
        closed = generate_maze(11, 8, seed=seed)
        yield with_doors(closed, random.Random(seed)) if seed % 2 else closed


@pytest.mark.parametrize("line", ["dashed red", "dotted blue", "dashed magenta", "dotted orange"])
@pytest.mark.parametrize("colours", ["binary", "viridis"])
def test_the_pieces_of_a_broken_route_are_not_its_ends(colours, line):
    for maze in mazes(4):
        found = read_bytes(plot(maze, colours, line, quality=70))
        assert found.wall_bits == maze.wall_bits
        assert {found.start, found.goal} == {maze.start, maze.goal}


@pytest.mark.parametrize(("line", "goal"), [(None, "red"), ("dashed red", "blue")])
@pytest.mark.parametrize("colours", ["binary", "Blues", "viridis"])
def test_marks_in_cells_and_in_doors_are_the_ends(colours, line, goal):
    for maze in mazes(4):
        assert read_bytes(plot(maze, colours, line, goal, quality=70)) == maze


def test_white_walls_on_a_white_page_are_placed_by_their_passages():
    for maze in mazes(4):
        assert read_bytes(plot(maze, "gray", quality=90)) == maze
