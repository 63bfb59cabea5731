"""Each grid's geometry agrees with its table of neighbours."""

from itertools import pairwise
from math import dist

import networkx as nx
import pytest

from games.wishes import angle_from
from meiro.grids import GRIDS, tiling_of
from meiro.grids.grid import Grid
from meiro.passages import degrees_between

every_grid = pytest.mark.parametrize("name", GRIDS)


def graph_of(grid):
    return nx.Graph({cell: grid.neighbours(cell) for cell in grid.cells})


@every_grid
@pytest.mark.parametrize("size", [(1, 1), (1, 2), (4, 1), (2, 3), (9, 8)])
def test_cells_are_neighbours_exactly_where_they_share_a_side(name, size):
    grid = Grid(tiling_of(name, *size))
    drawn = [(c, side, stroke) for c in grid.cells for side, stroke in enumerate(grid.sides(c))]
    owners = {stroke[:4]: (cell, side) for cell, side, stroke in drawn}
    for cell, side, (x0, y0, x1, y1, _) in drawn:
        if shared := owners.get((x1, y1, x0, y0)):
            assert shared == (grid.beyond[side][cell], grid.facing[side][cell])
        else:
            assert side in grid.rim[cell]
    for cell in grid.cells:
        sides = grid.sides(cell)
        assert all(a[2:4] == b[:2] for a, b in pairwise(sides + sides[:1]))
        assert all(0 <= s.x0 <= grid.width and 0 <= s.y0 <= grid.height for s in sides)
        assert grid.nearest(*grid.centre(cell)) == cell
    assert nx.is_connected(graph_of(grid))


@every_grid
def test_bearings_and_estimates_are_true(name):
    grid = Grid(tiling_of(name, 9, 9))
    steps = dict(nx.all_pairs_shortest_path_length(graph_of(grid)))
    for cell in grid.cells:
        for side, bearing in enumerate(grid.bearings(cell)):
            if (there := grid.beyond[side][cell]) >= 0:
                here_at, there_at = grid.centre(cell), grid.centre(there)
                assert degrees_between(bearing, angle_from(here_at, there_at)) < 31
                assert 0.9 < dist(here_at, there_at) < 2
        for there in grid.cells[::5]:
            assert grid.tiling.at_least(cell, there) <= steps[cell][there]
            assert name == "circle" or grid.apart(cell, there) == steps[cell][there]


def test_a_hole_is_no_part_of_the_rim():
    grid = Grid(tiling_of("square", 5, 5), bytes(slot not in (0, 12) for slot in range(25)))
    border = {slot for slot in range(1, 25) if {0, 4} & set(divmod(slot, 5))}
    assert {grid.slots[cell] for cell in grid.rim} == border
    assert grid.rim[0] == [0, 3]
