from itertools import product

import pytest

import meiro
from meiro.cells import first_off_lattice, has_cells, has_enclosed_cells, is_cell
from search.tile_maps import drawn


def test_toggling_a_cell_or_post_spoils_the_pattern_and_toggling_the_border_opens_it():
    whole = meiro.generate_maze(3, 2, seed=1)
    assert has_cells(whole) and has_enclosed_cells(whole)
    for x, y in product(range(7), range(5)):
        rows = tuple(row ^ (at == y) << x for at, row in enumerate(whole.wall_bits))
        maze = meiro.Maze(7, rows, (1, 1), ())
        fixed, on_border = x % 2 == y % 2, x in (0, 6) or y in (0, 4)
        assert first_off_lattice(maze) == ((x, y) if fixed else None)
        assert has_cells(maze) == (not fixed)
        assert has_enclosed_cells(maze) == (not fixed and not on_border)
        assert is_cell((x, y)) == (x in (1, 3, 5) and y in (1, 3))


@pytest.mark.parametrize("picture", ["#", "###", "# # #", "#### #.## ####", "### #.# ### ###"])
def test_a_map_of_the_wrong_size_has_no_cells(picture):
    assert not has_cells(drawn(picture))
    assert not has_enclosed_cells(drawn(picture))
