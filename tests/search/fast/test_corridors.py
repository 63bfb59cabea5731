import random

import pytest

import meiro
from meiro.generate import ALGORITHMS
from meiro.search.fast.bitboard import Bitboard
from meiro.search.fast.corridors import Corridors
from meiro.slices import finish
from search.tile_maps import by_the_one_search, drawn, random_problems


def by_corridors(maze):
    return finish(Corridors(Bitboard.of_passages(maze), maze.start, maze.goal).run())


@pytest.mark.parametrize("slice_length", [2, 20_000])
@pytest.mark.parametrize("generator", ALGORITHMS)
def test_a_tree_gets_the_path_and_count_of_the_one_search(generator, slice_length, monkeypatch):
    monkeypatch.setattr("meiro.search.fast.corridors.SLICE", slice_length)
    for seed in range(25):
        chance = random.Random(seed)
        size = chance.randint(2, 14), chance.randint(2, 14)
        maze = meiro.generate_maze(*size, algorithm=generator, seed=seed)
        start, goal = chance.choices(maze.cells, k=2)
        maze = maze._replace(start=start, goals=(goal,))
        assert by_corridors(maze) == by_the_one_search(maze, "astar"), (str(maze), start, goal)


def test_any_other_cells_get_the_same_or_nothing():
    answered = []
    for maze in random_problems(1500):
        if len(maze.goals) == 1 and Bitboard.of_passages(maze, [maze.start, maze.goal]).scale == 2:
            found = by_corridors(maze)
            assert found in (None, by_the_one_search(maze, "astar")), str(maze)
            answered.append(found is not None)
    assert set(answered) == {True, False}


def test_a_ring_with_no_fork_is_given_up():
    assert by_corridors(drawn("#######  #S..#G#  #.#.#.#  #...#.#  #######")) is None


@pytest.mark.parametrize(
    "picture",
    [
        "#######  #S....#  #####.#  #G....#  #######",
        "#######  #S..#.#  #.#.#.#  #..G#.#  #######",  # these two count as a tree does
        "#######  #S..#G#  #.#.#.#  #...#.#  #######",
    ],
)
def test_solve_answers_alike_by_corridors_or_without(picture, monkeypatch):
    maze = drawn(picture)
    without = meiro.solve(maze)
    monkeypatch.setattr("meiro.search.solving._FEW_NODES", 0)
    assert meiro.solve(maze) == without
