"""The editor's own programs, unchanged, in the library."""

from functools import partial

import networkx as nx
import pytest

import meiro
from meiro.exercises.problems import Trial
from meiro.exercises.running import run
from meiro.exercises.tasks import GRIDS, TASKS


def starter(task):
    names = {}
    exec(TASKS[task].starter, names)
    return names[TASKS[task].function]


@pytest.mark.parametrize("grid", GRIDS)
def test_the_generator_makes_the_same_perfect_maze_as_in_the_page(grid):
    maze = meiro.generate_maze(7, 5, grid=grid, seed="same", algorithm=starter("generator"))
    graph = nx.Graph(maze.edges())
    assert nx.is_tree(graph) and len(graph) == len(maze.cells)

    record = run(TASKS["generator"].starter, "generate", Trial((7, 5), "same", grid))
    cells = list(maze.cells)
    assert nx.utils.edges_equal([(cells[a], cells[b]) for a, b, _ in record.steps], graph.edges)


@pytest.mark.parametrize("seed", range(5))
def test_the_search_and_the_estimate_find_what_solve_does(seed):
    maze = meiro.generate_maze(12, 9, seed=seed, braid=60)
    start, goal, length = maze.start, maze.goal, meiro.solve(maze).length

    def neighbours(cell):
        return [(onward, 2) for onward in maze.neighbours(cell)]

    route = starter("search")(start, goal, neighbours)
    assert (route[0], route[-1], 2 * (len(route) - 1)) == (start, goal, length)
    assert nx.is_path(nx.Graph(maze.edges()), route)
    guided = meiro.astar(start, goal, neighbours, partial(starter("estimate"), goal=goal))
    assert guided.length == length
    assert guided.expanded <= meiro.astar(start, goal, neighbours).expanded
