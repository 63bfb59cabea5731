"""Which patches of colour are a maze's ends, given the tiles that they lie on."""

import random

from bench.drawn_mazes import with_doors
from meiro import generate_maze, solve
from meiro.formats.readers.pictures.grid import Grid
from meiro.formats.readers.pictures.grid_ends import maze_of, on_tiles
from meiro.formats.readers.pictures.marks import Mark
from meiro.formats.readers.pictures.planes import Box
from meiro.formats.readers.pictures.views import View

TILE = 16
CLOSED = generate_maze(9, 7, seed=5)


def middle(tile):
    return TILE * (tile + 0.5)


def mark(tile, hue, size, **more):
    return Mark((middle(tile[0]), middle(tile[1])), hue, size, area=size * size, **more)


def read_ends(maze, marks, route=()):
    xs, ys = ([*map(middle, range(side))] for side in (maze.width, maze.height))
    view = View.of(Box(0, 0, TILE * maze.width, TILE * maze.height))
    grid = Grid(tuple(maze.wall_bits), xs, ys, view, "dark", route=route)
    found, unused = maze_of(grid, on_tiles(grid, marks))
    return found.start, found.goal, unused


def test_green_starts_a_dashed_route_even_if_it_is_no_larger_than_a_dash():
    route = solve(CLOSED).path
    dashes = [mark(tile, "yellow", 10) for tile in route[4:-4:2]]
    marks = [*dashes, mark(route[-1], "green", 9)]
    assert read_ends(CLOSED, marks, route) == (route[-1], route[0], [])


def test_two_doors_outrank_faint_specks_but_not_marks():
    maze, tiles = with_doors(CLOSED, random.Random(1)), [(3, 3), (7, 9)]
    specks = [mark(tile, "blue", 6, is_weak=True) for tile in tiles]
    assert read_ends(maze, specks) == (maze.start, maze.goal, tiles)
    assert read_ends(maze, [mark(tile, "blue", 6) for tile in tiles]) == (*tiles, [])


def test_the_stub_of_a_route_beside_a_mark_is_no_second_goal():
    marks = [mark((1, 1), "green", 12), mark((9, 7), "blue", 12), mark((9, 8), "red", 7)]
    assert read_ends(CLOSED, marks) == ((1, 1), (9, 7), [])


def test_of_many_small_patches_alike_none_is_an_end():
    dashes = [mark(tile, "red", 5) for tile in [(3, 3), (7, 9)]]
    assert read_ends(CLOSED, dashes) == ((3, 3), (7, 9), [])
    on_walls = [mark((x, 0), "red", 5) for x in range(0, 18, 4)]
    assert read_ends(CLOSED, [*dashes, *on_walls]) == (CLOSED.start, CLOSED.goal, [])
