import pytest

import meiro
from meiro.search.fast.bitboard import Bitboard
from meiro.search.flood_fill import passage_rings
from meiro.slices import finish
from search.tile_maps import drawn, open_tiles, random_problems


def regions_by_flood_fill(maze):
    flooded = set()
    for first in open_tiles(maze):
        if first not in flooded:
            region = [tile for ring in passage_rings(maze, first) for tile in ring]
            flooded.update(region)
            yield first, len(region)


def test_its_regions_are_those_of_flood_fill():
    for maze in random_problems(300):
        regions = finish(Bitboard.of_passages(maze).regions())
        assert regions == list(regions_by_flood_fill(maze)), str(maze)


def test_its_nodes_are_cells_only_if_the_border_is_closed_and_the_ends_are_cells():
    closed, opened = drawn("#####  #...#  #####"), drawn("#####  ....#  #####")
    assert Bitboard.of_passages(closed, [(1, 1), (3, 1)]).nodes.bit_count() == 2
    assert Bitboard.of_passages(closed, [(1, 1), (2, 1)]).nodes.bit_count() == 3
    assert Bitboard.of_passages(opened, [(1, 1), (3, 1)]).nodes.bit_count() == 4


def core_by_looking_at_each(maze):
    left = set(open_tiles(maze))
    while ends := {
        (x, y) for x, y in left if len({(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)} & left) < 2
    }:
        left -= ends
    return left


@pytest.mark.parametrize("slice_length", [3, 20_000])
def test_its_core_is_what_is_left_when_no_tile_is_a_dead_end(slice_length, monkeypatch):
    monkeypatch.setattr("meiro.search.fast.bitboard.SLICE", slice_length)
    monkeypatch.setattr("meiro.search.fast.bitboard._ROUND_COST", 1)  # or pruning does it all
    winding = [
        meiro.generate_maze(14, 12, algorithm="backtracker", seed=seed, braid=seed % 4 * 5)
        for seed in range(40)
    ]
    for maze in [*winding, *random_problems(200, longest=24)]:
        core = finish(Bitboard.of_passages(maze).core())
        nodes = {core.point(node) for node in range(core.size) if core.nodes >> node & 1}
        left = core_by_looking_at_each(maze)
        assert nodes == {(x, y) for x, y in left if core.scale == 1 or x & y & 1}, str(maze)
        assert core.nodes.bit_count() - core.surplus() == sum(
            ((x + 1, y) in left) + ((x, y + 1) in left) for x, y in nodes
        )
