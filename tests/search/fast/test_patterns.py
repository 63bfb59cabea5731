from meiro.search.fast.patterns import dead_ends, plazas, points
from search.tile_maps import open_tiles, random_problems


def test_whole_rows_give_what_a_look_at_each_tile_gives():
    for maze in random_problems(200):
        tiles = open_tiles(maze)
        ground = set(tiles)
        assert list(points(dead_ends(maze))) == [
            (x, y)
            for x, y in tiles
            if len(ground & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}) == 1
        ]
        assert list(points(plazas(maze))) == [
            (x, y) for x, y in tiles if ground >= {(x + 1, y), (x, y + 1), (x + 1, y + 1)}
        ]
