"""Maps to search, and answers to compare with."""

import random
from itertools import pairwise
from math import hypot, inf, sqrt

import numpy as np
from scipy.sparse import csgraph, lil_array

from meiro.maze import Maze, pack_rows
from meiro.search.tile_search import POLICIES, TileSearch


def drawn(picture):
    """`#` is wall, `S` the start and each `G` a goal. Rows are parted by white space."""
    lines = picture.split()
    spots = [(mark, (x, y)) for y, line in enumerate(lines) for x, mark in enumerate(line)]
    start = next((at for mark, at in spots if mark == "S"), (0, 0))
    goals = tuple(at for mark, at in spots if mark == "G") or (start,)
    tiles = bytes(mark == "#" for mark, _ in spots)
    return Maze(len(lines[0]), pack_rows(tiles, len(lines[0])), start, goals)


def random_walls(seed, longest=14):
    """Noise, blocks, or cells and posts, each at any density."""
    chance = random.Random(seed)
    width, height, share = chance.randint(1, longest), chance.randint(1, longest), chance.random()
    noise = np.random.default_rng(seed).random
    if seed % 3 == 0:
        return noise((height, width)) < 0.6 * share
    if seed % 3 == 1:
        walls = np.zeros((height, width), bool)
        for _ in range(chance.randint(0, longest)):
            x, y = chance.randrange(width), chance.randrange(height)
            walls[y : y + chance.randint(1, 6), x : x + chance.randint(1, 3)] = True
        return walls
    walls = noise((height | 1, width | 1)) < 0.6 * share
    walls[::2, ::2], walls[1::2, 1::2] = True, False
    walls[[0, -1], :] = walls[:, [0, -1]] = True
    return walls


def random_problems(count, longest=14):
    """Random maps with a start and one to three goals, often but not always on cells."""
    for seed in range(count):
        walls, chance = random_walls(seed, longest), random.Random(seed)
        spots = [(x, y) for y, x in np.argwhere(~walls).tolist()]
        if seed % 4:
            spots = [(x, y) for x, y in spots if x & y & 1] or spots
        if spots:
            start, *goals = chance.choices(spots, k=1 + chance.choice([1, 1, 1, 2, 3]))
            width = walls.shape[1]
            yield Maze(width, pack_rows(walls.tobytes(), width), start, tuple(dict.fromkeys(goals)))


def scipy_distances(maze, sources, diagonal_cost=None):
    """From the nearest source to every tile in reading order, with infinity for no route."""
    width, is_wall = maze.width, maze.is_wall
    graph = lil_array((width * maze.height,) * 2)
    moves = [(1, 0, 1), (0, 1, 1)]
    if diagonal_cost:
        moves += [(1, 1, diagonal_cost), (-1, 1, diagonal_cost)]
    for y, x in np.ndindex(maze.height, width):
        for dx, dy, cost in moves:
            if not any(is_wall(x + i, y + j) for i in {0, dx} for j in {0, dy}):
                graph[y * width + x, (y + dy) * width + x + dx] = cost
    indices = [y * width + x for x, y in sources]
    return csgraph.dijkstra(graph.tocsr(), directed=False, indices=indices, min_only=True)


def shortest(maze, diagonal_cost=None):
    distances = scipy_distances(maze, maze.goals, diagonal_cost)
    distance = distances[maze.start[1] * maze.width + maze.start[0]]
    return None if distance == inf else distance


def walked(maze, path, diagonal=False):
    """The length of a path, which must be a legal walk from the start to a goal."""
    assert path[0] == maze.start
    assert path[-1] in maze.goals
    assert len(set(path)) == len(path)
    length = 0
    for (x, y), (next_x, next_y) in pairwise(path):
        move = hypot(next_x - x, next_y - y)
        assert move == 1 or (diagonal and abs(move - sqrt(2)) < 1e-9)
        assert not any(maze.is_wall(i, j) for i in {x, next_x} for j in {y, next_y})
        length += move
    return length


def open_tiles(maze):
    """In reading order."""
    return [(x, y) for y, x in np.ndindex(maze.height, maze.width) if not maze.is_wall(x, y)]


def by_the_one_search(maze, algorithm, diagonal=False):
    """The path, and the number of tiles filled or expanded, with no accelerator."""
    plain = TileSearch(maze, maze.start, maze.goals, diagonal, POLICIES[algorithm])
    steps = len([*plain.fills(), *plain.search.steps()])
    return plain.path(), steps
