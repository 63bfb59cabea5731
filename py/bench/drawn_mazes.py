"""Mazes drawn as people have them, by Pillow, with the answer known. The tests use them too."""

import io
import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from meiro import Maze, MeiroError, generate_maze, read_maze
from meiro.arrays import as_maze

_ALGORITHMS = "backtracker", "kruskal", "prim", "wilson", "eller", "division", "sidewinder"
_INKS = (  # wall, paper
    *[("black", "white")] * 4,
    ("#888888", "white"),
    ("#26231f", "#fbf7ee"),
    ("#2040c0", "#fff8e0"),
    ("#8b1a1a", "white"),
    ("white", "black"),
    ("#e0e0e0", "#202838"),
)
_STYLES = "thin", "thin", "thick", "tiles", "ruled tiles", "ruled thin"
_EXTRAS = "", "", "caption", "doors", "title bar", "dark margin", "axes"


class Sample(NamedTuple):
    data: bytes
    maze: Maze
    cell: float  # pixels from one cell to the next
    story: str


def with_doors(maze: Maze, dice: random.Random) -> Maze:
    tiles = np.array(maze)
    sides = (tiles[0], tiles[-1]) if dice.random() < 0.6 else (tiles[:, 0], tiles[:, -1])
    for side in sides:
        side[dice.randrange(1, len(side), 2)] = 0
    return as_maze(tiles)


def drawn(
    maze: Maze, wall: int, cell: int, ink: str = "black", paper: str = "white"
) -> Image.Image:
    tiles = np.asarray(maze)
    for axis, length in enumerate(tiles.shape):
        tiles = tiles.repeat([cell if at % 2 else wall for at in range(length)], axis)
    return ImageOps.colorize(Image.fromarray(255 * tiles), paper, ink)


def photographed(
    image: Image.Image, corners: Sequence[tuple[int, int]], size: tuple[int, int] = (900, 700)
) -> Image.Image:
    """On a dark table with its corners at `corners`, lit from one side, blurred and grainy."""
    flat = [(0, 0), (image.width, 0), image.size, (0, image.height)]
    equations = [
        row
        for (x, y), (u, v) in zip(corners, flat, strict=True)
        for row in ([x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y])
    ]
    terms = np.linalg.solve(np.array(equations), np.ravel(flat)).tolist()
    way, smoothly = Image.Transform.PERSPECTIVE, Image.Resampling.BILINEAR
    seen = image.transform(size, way, terms, smoothly, fillcolor="#5a4632")
    light = np.linspace(0.55, 0.95, size[0])[None, :, None] * [1, 0.96, 0.88]
    pixels = (np.asarray(seen.filter(ImageFilter.GaussianBlur(1)), np.float32) + 35) * 0.85
    pixels *= light
    pixels += 4 * np.random.default_rng(0).standard_normal(pixels.shape, np.float32)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def saved(image: Image.Image, kind: str = "PNG", **options: object) -> bytes:
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def sample(seed: int) -> Sample:
    """Any style, scaled from 40% to 300% with any filter, and half of the time compressed."""
    dice = random.Random(seed)
    columns, rows = dice.randint(4, 24), dice.randint(4, 18)
    algorithm, braid = dice.choice(_ALGORITHMS), dice.choice([0, 0, 0, 30])
    maze = generate_maze(columns, rows, algorithm=algorithm, seed=seed, braid=braid)
    ends = dice.choice(["doors", "doors", "corners", "marks"])
    if ends == "doors":
        maze = with_doors(maze, dice)
    style, extra, (ink, paper) = dice.choice(_STYLES), dice.choice(_EXTRAS), dice.choice(_INKS)
    wall, cell = dice.randint(2, 3), dice.randint(8, 18)
    if style == "thick":
        wall, cell = dice.randint(4, 9), dice.randint(6, 14)
    elif "tiles" in style:
        wall = cell = dice.randint(5, 10) if style == "tiles" else dice.randint(9, 13)
    image = drawn(maze, wall, cell, ink, paper)
    if "ruled" in style:
        image = _ruled(image, wall, cell, ink, paper, over_walls="tiles" in style)
    if ends == "marks":
        maze = _marked(image, maze, wall, cell, dice)
    image = _set_in_page(image, extra, wall + cell, ink, paper, dice)
    scale, resampling = 0.4 * 7.5 ** dice.random(), dice.choice(list(Image.Resampling))
    image = image.resize((round(image.width * scale), round(image.height * scale)), resampling)
    kind, quality = dice.choice(["PNG", "PNG", "GIF", "JPEG", "JPEG", "WebP"]), dice.randint(50, 95)
    story = (
        f"{seed}: {columns}x{rows} {algorithm} braid {braid}, {ends}, {style} {wall}+{cell},"
        f" {ink} on {paper}, {extra}, {scale:.0%} {resampling.name}, {kind} {quality}"
    )
    return Sample(saved(image, kind, quality=quality), maze, (wall + cell) * scale, story)


def verdict(sample: Sample) -> str:
    """Right means every tile, the start and the goal."""
    try:
        return "right" if read_maze(io.BytesIO(sample.data)) == sample.maze else "wrong"
    except MeiroError:
        return "refused"


def _ruled(
    image: Image.Image, wall: int, cell: int, ink: str, paper: str, *, over_walls: bool
) -> Image.Image:
    """Faint lines between all tiles, or between all cells."""
    faint = Image.blend(Image.new("RGB", (1, 1), paper), Image.new("RGB", (1, 1), ink), 0.2)
    pixels = np.array(image)
    ruled = pixels.copy()
    lines = slice(0, None, wall) if over_walls else slice(wall // 2, None, wall + cell)
    ruled[lines] = ruled[:, lines] = np.array(faint)[0, 0]
    if not over_walls:
        is_wall = (pixels == pixels[0, 0]).all(axis=2)
        ruled[is_wall] = pixels[is_wall]
    return Image.fromarray(ruled)


def _marked(image: Image.Image, maze: Maze, wall: int, cell: int, dice: random.Random) -> Maze:
    cells = [(x, y) for x in range(1, maze.width, 2) for y in range(1, maze.height, 2)]
    start, goal = dice.sample(cells, 2)
    pen = ImageDraw.Draw(image)
    shape, inset = dice.choice([(pen.rectangle, 0), (pen.ellipse, cell // 8)])
    for tile, colour in (start, "#10b030"), (goal, "#ff2010"):
        x, y = (wall + at // 2 * (wall + cell) for at in tile)
        shape((x + inset, y + inset, x + cell - 1 - inset, y + cell - 1 - inset), colour)
    return maze._replace(start=start, goals=(goal,))


def _set_in_page(
    image: Image.Image, extra: str, pitch: int, ink: str, paper: str, dice: random.Random
) -> Image.Image:
    margin = dice.randint(30, 60) if extra else dice.choice([0, 3, 20])
    page = ImageOps.expand(image, margin, paper)
    pen, font = ImageDraw.Draw(page), ImageFont.load_default(dice.randint(12, 20))
    right, bottom = page.width - 1, page.height - 1
    if extra == "caption":
        pen.text((margin, bottom - margin + 6), "20 by 20 orthogonal maze", ink, font)
    elif extra == "doors":
        pen.text((page.width / 2, margin - 4), "START", ink, font, "ms")
        pen.text((page.width / 2, bottom - margin + 5), "Finish", ink, font, "mt")
    elif extra == "title bar":
        pen.rectangle((0, 0, right, 21), "#303030")
        pen.text((8, 4), "Figure 1", "white", ImageFont.load_default(12))
    elif extra == "dark margin":
        page = ImageOps.expand(page, dice.randint(5, 40), "#1e1e1e")
    elif extra == "axes":
        pen.rectangle((22, 22, right - 22, bottom - 22), outline=ink)
        for number, x in enumerate(range(margin, right - margin, 3 * pitch)):
            pen.line((x, bottom - 22, x, bottom - 18), ink)
            pen.text((x, bottom - 16), str(3 * number), ink, ImageFont.load_default(10), "mt")
    return page
