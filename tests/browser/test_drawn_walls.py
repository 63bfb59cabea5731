"""The walls on the page's canvas are the graph's."""

import io

import numpy as np
from PIL import Image
from scipy import ndimage

from browser.graph_player import opened
from browser.maze_player import go_to, ink_box
from flooding import pixel_finder

MAZES = ["hex&size=9x9", "triangle&size=14x9", "circle&size=6", "weave&size=9x9"]
MAZES += ["square&shape=cat&size=16x16", "hex&shape=heart&size=12x12"]


def test_each_side_is_inked_if_it_is_shut_and_paint_fills_the_maze_alone(visit):
    page = visit("#/maze?size=3x3", reduced_motion="reduce")
    for fields in MAZES:
        go_to(page, f"#/maze?v=2&grid={fields}&ends=centre&seed=flood")
        maze = opened(page, "seed=flood")
        left, top, right, bottom = ink_box(page, "ink")
        clip = {"x": left - 4, "y": top - 4, "width": right - left + 9, "height": bottom - top + 9}
        shot = Image.open(io.BytesIO(page.screenshot(clip=clip))).convert("RGB")
        ink = np.asarray(shot).max(2) < 110
        pixel, grid = pixel_finder(maze, ink), maze.grid
        near_ink = ndimage.binary_dilation(ink, iterations=3)
        under_pieces = {maze.start, maze.goal, *grid.neighbours(maze.start)}
        cells = [cell for cell in maze.cells if cell not in under_pieces]
        for cell in cells:
            for side, spot in enumerate(middles_of_sides(grid, cell)):
                assert near_ink[pixel(spot)] == (side not in maze.exits(cell)), (fields, cell, side)
        regions, _ = ndimage.label(~ink)
        flooded = {regions[pixel(grid.centre(cell))] for cell in cells}
        assert not flooded & {0, regions[0, 0]}
        assert len(flooded) <= 1 + len(grid.crossings)


def middles_of_sides(grid, cell):
    centre, hub = np.array(grid.centre(cell)), np.full(2, grid.width / 2)
    for x0, y0, x1, y1, radius in grid.sides(cell):
        middle = np.array([x0 + x1, y0 + y1]) / 2
        if radius:
            middle = hub + (middle - hub) * abs(radius) / np.hypot(*(middle - hub))
        yield centre + (middle - centre) * (0.7 if grid.name == "weave" else 1)
