"""A small JPEG of a maze, which only the browser can decode for the engine."""

import random

from PIL import ImageOps

from bench.drawn_mazes import drawn, saved, with_doors
from meiro import generate_maze, solve

_MAZE = with_doors(generate_maze(8, 6, seed=5), random.Random(1))
PICTURE = saved(ImageOps.expand(drawn(_MAZE, 2, 14), 30, "white"), "JPEG")
PICTURE_ROUTE = f"The shortest route is {solve(_MAZE).length} tiles"
