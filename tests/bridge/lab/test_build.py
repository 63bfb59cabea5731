from itertools import pairwise

import numpy as np
import pytest
from scipy import ndimage
from scipy.sparse.csgraph import shortest_path

from generate.trees import dead_ends, passages
from linked import maze_from_link
from meiro import MeiroError, generate_maze
from meiro.bridge.lab import build
from meiro.generate import ALGORITHMS
from meiro.slices import finish


def begin(query):
    return finish(build.begin(f"#/lab/build?{query}"))


def frames(build):
    """The event, the size of the working state, the walls and the marks after each step."""
    states, done = np.ones(build["width"] * build["height"], int), 0
    for event, _, size, end in np.reshape(build["steps"], (-1, 4)):
        for place, bits in np.reshape(build["changes"][done:end], (-1, 2)):
            states[place] ^= bits
        grid, done = states.reshape(build["height"], -1), end
        yield build["events"][event], size, grid & 1, grid >> 1


def frames_of(algorithm):
    return list(frames(begin(f"algorithm={algorithm}&size=9x7&seed=1")["builds"][0]))[:-1]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("size", [(1, 1), (1, 4), (4, 1), (11, 8)])
def test_a_build_ends_at_the_engines_maze_with_no_working_state_left(algorithm, size):
    [build] = begin("algorithm={}&size={}x{}&seed=end".format(algorithm, *size))["builds"]
    maze = generate_maze(*size, algorithm=algorithm, seed="end")
    event, _, walls, marks = list(frames(build))[-1]
    assert (event, marks.any()) == ("done", False)
    assert np.array_equal(walls, maze)
    assert maze_from_link(build["play"]) == maze
    assert len(build["deadEnds"]) == dead_ends(maze)


def test_the_heat_map_and_the_solution_are_true_distances():
    [build] = begin("algorithm=dig&size=7x6&seed=heat")["builds"]
    tiles = np.argwhere(passages(maze_from_link(build["play"])))
    beside = np.abs(tiles[:, None] - tiles).sum(axis=2) == 1
    expected = shortest_path(beside, unweighted=True, indices=0)
    assert np.array_equal(np.reshape(build["distances"], (13, 15))[tuple(tiles.T)], expected)
    assert len(build["solution"]) - 1 == expected[-1]


@pytest.mark.parametrize("algorithm", ["eller", "kruskal"])
def test_cells_share_a_mark_exactly_when_they_are_joined(algorithm):
    for _, size, walls, marks in frames_of(algorithm):
        regions, count = ndimage.label(walls == 0)
        pairs = set(zip(regions[marks > 0], marks[marks > 0], strict=True))
        assert len(pairs) == len(dict(pairs)) == len({mark for _, mark in pairs})
        assert size == count


@pytest.mark.parametrize(
    "algorithm", ["backtracker", "prim", "wilson", "hunt-and-kill", "sidewinder"]
)
def test_the_counter_counts_the_cells_that_are_shown_as_held(algorithm):
    for _, size, _, marks in frames_of(algorithm):
        assert size == (marks[1::2, 1::2] == 1).sum()


def test_each_step_topples_one_standing_post():
    for (_, _, walls, marks), (_, size, after, standing) in pairwise(frames_of("stick-topple")):
        assert (after - walls).sum() == (marks - standing).sum() == 1
        assert size == standing.sum()


def test_a_link_is_completed_and_then_stays_as_it_is():
    run = begin("seed=%E8%BF%B7&rival=prim&unknown=1")
    link = "#/lab/build?v=1&algorithm=eller&rival=prim&size=16x12&seed=%E8%BF%B7&ending=distance"
    assert run["link"] == finish(build.begin(link))["link"] == link
    assert [build["algorithm"] for build in run["builds"]] == ["eller", "prim"]
    assert "rival" not in begin("rival=")["link"]
    assert begin("size=2")["seed"] != begin("size=2")["seed"]


@pytest.mark.parametrize(
    "query", ["v=3", "algorithm=x", "rival=x", "size=0", "size=65x2", "ending=x", "seed=%E8"]
)
def test_a_bad_field_is_named(query):
    with pytest.raises(MeiroError) as error:
        begin(query)
    assert error.value.details["field"] == query.partition("=")[0]
