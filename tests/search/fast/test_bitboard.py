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
