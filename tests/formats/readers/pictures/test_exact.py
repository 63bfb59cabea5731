import io
import struct
import warnings

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps, PngImagePlugin

from meiro import MeiroError, generate_maze, solve
from meiro.arrays import as_maze
from meiro.formats.mazes.writing import write_maze
from meiro.formats.readers.reading import read_bytes

TILES = np.array(generate_maze(14, 9, seed=5))
TILES[0, 3] = TILES[-1, -2] = 0
MAZE = as_maze(TILES)
CAVE = np.array([[0, 0, 1, 1], [1, 0, 0, 1], [1, 1, 0, 0], [1, 1, 0, 1], [0, 0, 0, 1]])


def picture(tiles=TILES, wall=1, cell=None):
    for axis, length in enumerate(tiles.shape):
        tiles = tiles.repeat([(cell or wall) if at % 2 else wall for at in range(length)], axis)
    return Image.fromarray((255 * (1 - tiles)).astype(np.uint8))


def png(image, **options):
    image.save(data := io.BytesIO(), "PNG", **options)
    return data.getvalue()


def on_nothing(image):
    clear = Image.new("RGBA", image.size)
    clear.putalpha(ImageOps.invert(image))
    return clear


PICTURES = {
    "one pixel a tile": picture(),
    "ten pixels a tile": picture(wall=10),
    "thin walls": picture(wall=2, cell=14),
    "hairlines": picture(wall=1, cell=9),
    "margin": ImageOps.expand(picture(wall=2, cell=14), (5, 9, 20, 3), "white"),
    "scaled by a fraction": picture().resize((212, 139), Image.Resampling.NEAREST),
    "smoothed": picture(wall=10).resize((232, 152), Image.Resampling.LANCZOS),
    "one bit": picture().convert("1"),
    "sixteen bits": Image.fromarray(np.where(TILES, 3000, 60000).astype(np.uint16)),
    "palette": picture(wall=3).convert("P"),
    "transparent": on_nothing(picture(wall=3)),
    "blue on cream": ImageOps.colorize(picture(wall=4), "#2040c0", "#fff8e0"),
}


@pytest.mark.parametrize("name", PICTURES)
def test_pictures_of_one_maze(name):
    maze = read_bytes(png(PICTURES[name]))
    assert (maze, maze.ends_from) == (MAZE, "openings")


@pytest.mark.parametrize("scale", [1, 6, 7.5])
def test_a_map_without_cells(scale):
    image = picture(CAVE).resize((int(4 * scale), int(5 * scale)), Image.Resampling.NEAREST)
    assert np.array_equal(read_bytes(png(image)), CAVE)


def test_green_and_red_tiles_are_marks():
    image = picture().convert("RGB")
    image.putpixel((5, 5), (0, 200, 0))
    image.putpixel((1, 7), (255, 0, 0))
    maze = read_bytes(png(image))
    assert (maze.wall_bits, maze.start, maze.goal) == (MAZE.wall_bits, (5, 5), (1, 7))


@pytest.mark.parametrize(
    ("image", "wall"),
    [
        (ImageOps.invert(picture(wall=3)), "light"),
        (ImageOps.invert(ImageOps.expand(picture(wall=2, cell=9), 6, "white")), "light"),
        (ImageOps.invert(picture(np.array(generate_maze(14, 9, seed=5)))), "light"),
        (ImageOps.colorize(picture(wall=3), "blue", "black"), "colour"),
    ],
)
def test_walls_that_are_not_dark_are_read_with_or_without_the_option(image, wall):
    assert read_bytes(png(image)) == read_bytes(png(image), wall=wall)
    assert read_bytes(png(image)).wall_bits[1:-1] == MAZE.wall_bits[1:-1]


def test_a_blemish_is_passed_over_with_or_without_the_tile_size():
    image = picture(wall=10)
    ImageDraw.Draw(image).ellipse((11, 11, 14, 13), "black")
    assert read_bytes(png(image)) == read_bytes(png(image), tile_size=10) == MAZE


def test_an_open_field_needs_the_option_and_the_advice_works():
    field = np.pad(CAVE, 2)
    with pytest.raises(MeiroError, match="--wall dark"):
        read_bytes(png(picture(field, wall=6)))
    assert np.array_equal(read_bytes(png(picture(field, wall=6)), wall="dark"), field)


@pytest.mark.parametrize("scale", [1, 2, 5])
@pytest.mark.parametrize("share", [0.1, 0.3])
def test_scattered_obstacles(scale, share):
    tiles = (np.random.default_rng(1).random((90, 120)) < share).astype(int)
    assert np.array_equal(read_bytes(png(picture(tiles, wall=scale))), tiles)


@pytest.mark.parametrize("scale", [1, 2, 9])
def test_rooms_cut_out_of_rock(scale):
    tiles = np.ones((24, 88), int)
    tiles[2:9, 3:15] = tiles[6:20, 12:19] = tiles[10:21, 60:72] = 0
    assert np.array_equal(read_bytes(png(picture(tiles, wall=scale))), tiles)


def test_a_long_thin_image_is_refused_from_its_header():
    data = png(picture())
    with pytest.raises(MeiroError, match="pixels a side"):
        read_bytes(data[:16] + struct.pack(">2I", 1, 20_000_000) + data[24:])


def test_reading_leaves_the_warning_filters_alone(monkeypatch):
    seen = []
    load = PngImagePlugin.PngImageFile.load
    monkeypatch.setattr(
        PngImagePlugin.PngImageFile,
        "load",
        lambda self: seen.append(warnings.filters) or load(self),
    )
    filters, before = warnings.filters, list(warnings.filters)
    read_bytes(png(picture()))
    assert seen and all(during is filters for during in seen) and filters == before


@pytest.mark.parametrize("factor", [0.5, 1.5, 2])
def test_our_note_is_not_trusted_after_a_resize(factor):
    image = Image.open(io.BytesIO(write_maze(MAZE, "png", solve(MAZE))))
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Meiro", image.text["Meiro"])
    resized = ImageOps.scale(image, factor, Image.Resampling.NEAREST)
    assert read_bytes(png(resized, pnginfo=notes)).wall_bits == MAZE.wall_bits


def test_a_huge_image_is_refused_from_its_header():
    data = png(picture())
    with pytest.raises(MeiroError, match="past the limit"):
        read_bytes(data[:16] + struct.pack(">2I", 50_000, 50_000) + data[24:])


def test_a_cut_image_is_refused():
    with pytest.raises(MeiroError, match="damaged"):
        read_bytes(png(picture())[:-30])


def test_equal_rows_of_square_tiles_are_not_one_tall_cell():
    tiles = np.array(
        [
            list(map(int, row))
            for row in ["10111", "10101", "10101", "10001", "10101", "10101", "11101"]
        ]
    )
    assert np.array_equal(read_bytes(png(picture(tiles, wall=10))), tiles)
