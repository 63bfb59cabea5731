import pytest

from meiro import generate_maze
from meiro.formats.books.pictures import JOURNEYS
from meiro.formats.books.signs import Signage, Signs
from meiro.formats.mazes.sketch import sketch_of


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "weave"])
@pytest.mark.parametrize("shape", ["heart", "house", "star"])
def test_a_picture_never_covers_a_cell_or_the_other_picture(grid, shape):
    """These shapes have notches, in which a door may lie."""
    scale, pictures = 2, 0
    for seed in range(15):
        maze = generate_maze(20, 17, grid=grid, shape=shape, algorithm="prim", seed=seed)
        signs = Signs(sketch_of(maze), scale, (0, 0, 90, 80), Signage(2.6, pictures=JOURNEYS[0]))
        boxes = [signs.corners[at : at + 3 : 2] for at in range(8, len(signs.corners), 4)]
        pictures += sum(mark.name == "picture" for mark in signs.marks)
        spots = [[2 * scale * length for length in maze.grid.centre(cell)] for cell in maze.cells]
        for (left, top), (right, bottom) in boxes:
            assert not any(left < x < right and top < y < bottom for x, y in spots), seed
            spots += [(left, top), (right, top), (left, bottom), (right, bottom)]
    assert pictures >= 29
