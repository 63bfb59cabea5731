import io
import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from bench.drawn_mazes import drawn, photographed, sample, saved, verdict, with_doors
from meiro import MeiroError, generate_maze, read_maze, solve
from meiro.arrays import as_maze
from meiro.formats.mazes.writing import write_maze
from meiro.formats.readers.account import describe_reading
from meiro.formats.readers.common import Options
from meiro.formats.readers.pictures.fitting import Fitting
from meiro.formats.readers.pictures.kinds import picture_kind
from meiro.formats.readers.pictures.pillow import PillowRaster
from meiro.formats.readers.reading import read, read_bytes
from meiro.slices import finish
from picture_samples import not_mazes

CLOSED = generate_maze(14, 9, seed=5)
MAZE = with_doors(CLOSED, random.Random(1))


# Seeds whose pictures have an island, a negative or a dull mark that could pass for the real thing.
HARD = 81, 246, 278, 294, 438, 552, 568, 587, 634, 704, 730, 1100, 1256, 1686, 2246


def page(maze=MAZE, wall=2, cell=14, **colours):
    return ImageOps.expand(drawn(maze, wall, cell, **colours), 40, colours.get("paper", "white"))


def middle(tile):
    return tuple(41 + 8 * at for at in tile)


def spotted(image, **tiles):
    for colour, tile in tiles.items():
        ImageDraw.Draw(image).circle(middle(tile), 5, colour)
    return image


def test_no_style_scale_or_compression_is_misread():
    samples = [each for each in map(sample, [*range(40), *HARD]) if each.cell >= 4]
    verdicts = {each.story: verdict(each) for each in samples}
    assert [story for story, found in verdicts.items() if found == "wrong"] == []
    assert list(verdicts.values()).count("right") >= 0.97 * len(samples)


@pytest.mark.parametrize("tile", [(7, 0), (8, 9), (7, 6)])
def test_a_wall_that_strays_from_its_line_is_no_gap(tile):
    x, y = tile
    assert MAZE.is_wall(x, y)
    image = page(cell=34)
    pen, (u, v) = ImageDraw.Draw(image), (40.5 + 18 * at for at in tile)
    if y % 2:
        pen.line([(u, v - 16), (u, v + 16)], "white", 6)
        pen.line([(u, v - 18), (u + 7, v - 15), (u + 7, v + 15), (u, v + 18)], "black", 2)
    else:
        pen.line([(u - 16, v), (u + 16, v)], "white", 6)
        pen.line([(u - 18, v), (u - 15, v + 7), (u + 15, v + 7), (u + 18, v)], "black", 2)
    with pytest.raises(MeiroError, match="no square grid"):
        read_bytes(saved(image))


# Each has a grid that fits and is not the maze. With True, the maze must be found instead.
DECOYS = {
    "a perfect part, cut off by ruled lines": (5729, True),
    "a part that ends in a column of cells": (108276, True),
    "all but one side of the frame": (110488, False),
    "a scrap between ruled lines": (5631, True),
    "a scrap of three tiles": (5685, True),
    "axes for two sides of the frame": (103043, True),
    "a margin for two sides of the frame": (100995, True),
    "a margin round one corridor": (106353, False),
    "a margin round open blocks": (104351, False),
    "the negative, with no frame": (101633, True),
    "the negative, framed by the page": (104369, True),
    "the negative, perfect in a slanted view": (900251, True),
    "the negative of thin walls": (110517, False),
    "the negative of thin walls, in axes": (111983, False),
    "the negative, a tile to each pixel": (111518, False),
    "walls that a mark has wiped out": (5242, False),
    "a grey wall along a red mark": (108281, True),
    "a red mark among exact tiles of dark red": (910368, True),
    "a wall half as strong as the rest": (104347, False),
    "a green mark drained of its colour": (100816, False),
    "a mark that spills into two passages, like a short route": (300037, True),
    "a white sheet on a dark page, like a plot's panel": (400938, True),
    "marks beside a title bar, among coloured walls": (6213, True),
}


@pytest.mark.parametrize("name", DECOYS)
def test_a_grid_that_fits_is_not_always_believed(name):
    seed, is_legible = DECOYS[name]
    assert verdict(sample(seed)) in (["right"] if is_legible else ["right", "refused"])


def test_an_island_of_coloured_wall_is_no_mark():
    data = sample(100995).data
    raster = PillowRaster(data, picture_kind(data))
    found = Fitting(raster.channels(raster.box, 1), None).drawing(has_ends=False)
    image = Image.open(io.BytesIO(data))
    assert min(image.getpixel(pixel)[0] for pixel in finish(found.trace()).pixels()) > 128


def turned_by_its_metadata():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(page().rotate(90, expand=True), "JPEG", exif=exif)


def on_nothing(colour):
    clear = Image.new("RGBA", page().size, colour)
    clear.putalpha(ImageOps.invert(page().convert("L")))
    return saved(clear.resize((457, 339), Image.BILINEAR))


def solved(colour, width, **colours):
    image = page(**colours)
    ImageDraw.Draw(image).line([middle(tile) for tile in solve(MAZE).path], colour, width)
    return saved(image)


def solved_in_dots():
    image = page()
    for tile in solve(MAZE).path[1:-1]:
        ImageDraw.Draw(image).circle(middle(tile), 2, "magenta")
    return saved(image)


def plotted(ink, paper):
    """As a colour map paints it: under a title, on a page that is white whatever the maze is."""
    image = ImageOps.expand(drawn(MAZE, 12, 12, ink, paper), 60, "white")
    ImageDraw.Draw(image).text((180, 43), "A maze to solve", "black", ImageFont.load_default(16))
    return saved(image, "JPEG", quality=90)


def in_a_window():
    screen = Image.new("RGB", (800, 560), "#3a6ea5")
    pen = ImageDraw.Draw(screen)
    pen.rectangle((60, 40, 700, 500), "white", "black")
    pen.rectangle((61, 41, 699, 70), "#dddddd")
    pen.rectangle((61, 71, 180, 499), "#f0f0f0")
    for number, colour in enumerate(["#ff5f57", "#febc2e", "#28c840"]):
        pen.circle((80 + 20 * number, 55), 6, colour)
        pen.text((70, 90 + 20 * number), "Bookmarks", "black")
    screen.paste(page(), (260, 150))
    return saved(screen)


def with_arrows(colour):
    image = page()
    for x, y in map(middle, (MAZE.start, MAZE.goal)):
        ImageDraw.Draw(image).polygon([(x - 4, y - 9), (x + 4, y - 9), (x, y + 3)], colour)
    return saved(image)


def in_a_shadow():
    y, x = np.indices(page().size[::-1])
    pixels = np.asarray(page(ink="#404040")) * np.where(x + y / 2 > 220, 0.5, 0.9)[..., None]
    return saved(Image.fromarray(pixels.astype(np.uint8)), "JPEG")


SAVED = {
    "in a shadow": in_a_shadow,
    "BMP": lambda: saved(page(), "BMP"),
    "TIFF": lambda: saved(page(), "TIFF"),
    "CMYK": lambda: saved(page().convert("CMYK"), "JPEG"),
    "animated": lambda: saved(page(), "GIF", save_all=True, append_images=[page(CLOSED)]),
    "EXIF": turned_by_its_metadata,
    "black on nothing": lambda: on_nothing("black"),
    "white on nothing": lambda: on_nothing("white"),
    "solved in red": lambda: solved("red", 4),
    "solved in broad blue": lambda: solved("#4060ff", 13),
    "solved in pencil": lambda: solved("#444444", 2),
    "solved in dots": solved_in_dots,
    "solved with more ink than its walls": lambda: solved("orange", 9, ink="navy"),
    "plotted in yellow on purple": lambda: plotted("#fde725", "#440154"),
    "plotted in red on blue": lambda: plotted("#b40426", "#3b4cc0"),
    "plotted in the page's white": lambda: plotted("white", "black"),
    "green hairlines": lambda: saved(
        page(ink="lime", paper="black").resize((153, 113), Image.BOX, (0.5, 0.5, 306, 226))
    ),
    "window": in_a_window,
    "black arrows": lambda: with_arrows("black"),
    "red arrows": lambda: with_arrows("red"),
    "thin passages": lambda: saved(page(wall=12, cell=4), "JPEG"),
    "on yellow": lambda: saved(page(paper="#ffe040"), "JPEG"),
    "hedges on sand": lambda: saved(page(wall=8, ink="#207020", paper="#e0c890"), "JPEG"),
    "blue on black": lambda: saved(page(wall=4, ink="#2121ff", paper="black"), "JPEG", quality=90),
    "stretched": lambda: saved(page().resize((500, 260), Image.BICUBIC)),
    "turned a little": lambda: saved(page().rotate(1.5, Image.BICUBIC, fillcolor="white")),
    "turned": lambda: saved(page().rotate(-17, Image.BICUBIC, True, fillcolor="white")),
    "photographed": lambda: saved(
        photographed(page(), [(110, 70), (800, 95), (850, 640), (50, 600)]), "JPEG"
    ),
}


@pytest.mark.parametrize("name", SAVED)
def test_as_people_have_it(name):
    assert read_bytes(SAVED[name]()) == MAZE


@pytest.mark.parametrize("name", not_mazes())
def test_what_is_no_maze_is_told_so(name):
    with pytest.raises(MeiroError, match="does not look like a maze"):
        read_bytes(saved(not_mazes()[name]))


def test_green_starts_and_other_marks_are_mentioned():
    image = spotted(page(CLOSED), red=(3, 1), green=(21, 13), gold=(9, 9))
    reading = read(saved(image, "JPEG"), Options())
    assert (reading.maze.start, reading.maze.goals) == ((21, 13), ((3, 1),))
    assert "The mark at 9,9 was not used." in describe_reading(reading)


def test_of_two_mazes_the_advice_reads_one():
    both = Image.new("RGB", (620, 230), "white")
    both.paste(page())
    both.paste(page(generate_maze(12, 8, seed=1)), (310, 0))
    with pytest.raises(MeiroError, match="more than one maze") as refusal:
        read_bytes(saved(both))
    crop = tuple(map(int, str(refusal.value).split()[-1].split(",")))
    assert read_maze(io.BytesIO(saved(both)), crop=crop) == MAZE


@pytest.mark.parametrize(
    "options",
    [
        {"wall": "dark"},
        {"tile_size": 1},
        {"tile_size": 2},
        {"tile_size": 16},
        {"wall": "dark", "tile_size": 1},
    ],
)
@pytest.mark.parametrize("border", ["white", "black"])
def test_no_option_leads_round_the_outside(options, border):
    image = page()
    ImageDraw.Draw(image).text((50, 8), "A caption", "black")
    assert (
        read_bytes(saved(ImageOps.expand(image, 8, border).convert("1", dither=0)), **options)
        == MAZE
    )


OURS = {
    "plain": CLOSED,
    "doors": MAZE,
    "other ends": CLOSED._replace(start=(21, 13), goals=((3, 5),)),
    "braided": generate_maze(9, 9, seed=2, braid=100),
    "tiny": generate_maze(2, 2, seed=1),
    "one cell": generate_maze(1, 1, seed=1),
    "a corridor": generate_maze(6, 1, seed=1),
    "large": generate_maze(90, 60, seed=1),
    "blocks": as_maze(np.pad(np.random.default_rng(4).random((9, 12)) < 0.2, 1, constant_values=1)),
}


@pytest.mark.parametrize("name", OURS)
@pytest.mark.parametrize("with_route", [False, True])
def test_our_svg_reads_back(name, with_route):
    maze = OURS[name]
    assert read_bytes(write_maze(maze, "svg", solve(maze) if with_route else None)) == maze


def test_an_svg_cannot_show_another_file(tmp_path):
    page().save(tmp_path / "maze.png")
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" width="306" height="226">
        <image width="306" height="226" href="{tmp_path / "maze.png"}"/></svg>"""
    with pytest.raises(MeiroError, match="one tone"):
        read_bytes(svg.encode())


ROUTES = {
    "faults": {
        34: "clean.png clean.jpg clean.gif clean.svg enlarged.png uneven_light.png caption.png"
        " bumpy_frame.png coloured_walls.png",
        24: "own_svg_rendered.png",
        50: "thin_titlebar.png thin_darkmargin.png grey_walls.png",
        56: "shrunk_grey.png",
        12: "red_blue_marks.png gridlines.png",
    },
    "pictures": {
        54: "coloured_walls.png",
        764: "shrunk.png",
        220: "wide.jpg",
        42: "grid_lines.png",
        908: "plotted.png",
        140: "lines.svg",
        22: "enlarged.png",
        14: "photo.png",
        62: "marks.png",
        8: "tiles_with_lines.png",
    },
}


@pytest.mark.parametrize(
    ("name", "length"),
    [
        (f"{folder}/{name}", length)
        for folder, routes in ROUTES.items()
        for length, names in routes.items()
        for name in names.split()
    ],
)
def test_outside_pictures(outside_data, name, length):
    assert solve(read_maze(outside_data / name)).length == length
