import numpy as np
import pytest

import meiro
from meiro.search.fast.bitboard import Bitboard
from meiro.search.fast.islands import first_island
from meiro.search.flood_fill import wall_rings
from meiro.slices import finish
from search.tile_maps import drawn, random_problems


def first_by_flood_fill(maze):
    flooded = {tile for ring in wall_rings(maze) for tile in ring}
    walls = [(x, y) for y, x in np.argwhere(np.asarray(maze)).tolist()]
    return next((tile for tile in walls if tile not in flooded), None)


@pytest.mark.parametrize("slice_length", [3, 20_000])
def test_it_is_the_first_wall_that_flood_fill_leaves_dry(slice_length, monkeypatch):
    monkeypatch.setattr("meiro.search.fast.islands.SLICE", slice_length)
    braided = [meiro.generate_maze(12, 9, seed=seed, braid=10) for seed in range(60)]
    scales = set()
    for maze in [*braided, *random_problems(600)]:
        passages, island = Bitboard.of_passages(maze), first_by_flood_fill(maze)
        if island and len(finish(passages.regions())) == 1:
            assert finish(first_island(passages)) == island, str(maze)
            assert finish(first_island(finish(passages.core()))) == island, str(maze)
            scales.add(passages.scale)
    assert scales == {1, 2}


def test_a_crook_on_the_way_between_two_loops_is_no_island():
    maze = drawn("#.....#  #.###.#  ...#...  .#.#.#.  ...#...")
    assert meiro.check(maze).fault == ("loop", (1, 3))
