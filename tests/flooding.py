"""Judging a picture of a maze by pouring paint into it, with SciPy and NetworkX."""

import random

import networkx as nx
import numpy as np
from scipy import ndimage

from meiro.grids.grid import Grid
from meiro.grids.maze import GraphMaze


def with_some_passages(maze, seed):
    """Two mazes of many sealed parts. Each passage is in one of them, where it alone joins two."""
    edges = maze.edges()
    random.Random(seed).shuffle(edges)
    plain = Grid(maze.grid.tiling, maze.grid.mask)
    halves = edges[::2], edges[1::2]
    return [GraphMaze.from_passages(plain, half, maze.start, maze.goals) for half in halves]


def pixel_finder(maze, ink):
    """From the grid's units to a row and a column, by where the ink begins and ends."""
    grid = maze.grid
    corners = np.array([side[:2] for cell in maze.cells for side in grid.sides(cell)])
    low, high = corners.min(0), corners.max(0)
    if grid.name == "circle":
        low, high = np.zeros(2), np.full(2, grid.width)
    if grid.name == "weave":
        low, high = low + 0.15, high - 0.15
    spots = np.argwhere(ink)[:, ::-1]
    first, last = spots.min(0), spots.max(0)
    half_line = 0.06 * (last - first) / (high - low)
    first, last = first + half_line, last - half_line

    def pixel(position):
        x, y = first + (np.array(position) - low) / (high - low) * (last - first)
        return round(y), round(x)

    return pixel


def assert_walls_are_the_graphs(maze, ink):
    """Paint reaches from cell to cell just where passages do, short of going under a bridge."""
    grid, pixel = maze.grid, pixel_finder(maze, ink)
    regions, _ = ndimage.label(~np.pad(ink, (0, 1)), np.ones((3, 3)))
    region_of = {cell: regions[pixel(grid.centre(cell))] for cell in maze.cells}
    assert not {0, regions[-1, -1]} & set(region_of.values()), "a cell is inked, or open to outside"

    graph = nx.empty_graph(maze.cells)
    for a, b in maze.edges():
        here, there = np.array(grid.centre(a)), np.array(grid.centre(b))
        if grid.name == "weave" and abs(here - there).sum() == 2:
            assert regions[pixel(here + 0.26 * (there - here))] == region_of[a], "a tunnel's mouth"
            assert regions[pixel(here + 0.74 * (there - here))] == region_of[b], "a tunnel's mouth"
        else:
            graph.add_edge(a, b)
    flooded = {}
    for cell, region in region_of.items():
        flooded.setdefault(region, []).append(cell)
    assert sorted(flooded.values()) == sorted(map(sorted, nx.connected_components(graph)))
