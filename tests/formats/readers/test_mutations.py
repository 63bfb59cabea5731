"""Whatever happens to a file, reading it gives a sound maze or a one-line `MeiroError`."""

import io
import random
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image

from maze_samples import KINDS, MAZE, PROGRAMS
from meiro import MeiroError, generate_dungeon, solve
from meiro.formats.mazes.writing import FORMATS, write_maze
from meiro.formats.readers.reading import read_bytes

SAMPLES = {
    **{name: text.encode() for name, text in (KINDS | PROGRAMS).items()},
    **{f"our {format}": write_maze(MAZE, format, solve(MAZE)) for format in FORMATS},
    "UTF-16": KINDS["wide"].encode("utf-16"),
    "dungeon": "\n".join(generate_dungeon(40, 20, seed=1).rows).encode(),
}
SCRAPS = [*"\n\n\r\t ,;#.01239SGP*+-|_o<>[]{}\"'\0é■│┌²", "99999999999", "\n\n", "map", "1 1\n"]
OPTIONS = [{}] * 6 + [{"wall": "#1"}, {"wall": ""}, {"pad": "wall"}, {"tile_size": 3}]


def mutated(data, dice):
    for _ in range(dice.randint(1, 4)):
        at = dice.randint(0, len(data))
        end = at + dice.choice([0, 1, 1, 1, 3, 30, len(data)])
        scrap = dice.choice(SCRAPS).encode()
        new = dice.choice([b"", scrap, scrap, dice.randbytes(1), data[at:end] * 2])
        data = dice.choice(
            [data[:at] + new + data[end:]] * 8 + [data[at:], data.replace(scrap, new)]
        )
    return data


@pytest.mark.parametrize("name", SAMPLES)
def test_mutated_files(name):
    dice = random.Random(name)
    for _ in range(200):
        data = mutated(SAMPLES[name], dice)
        try:
            maze = read_bytes(data, **dice.choice(OPTIONS))
        except MeiroError as error:
            assert len(str(error).splitlines()) == 1, data
        else:
            assert len(maze.tiles()) == maze.width * maze.height > 0, data
            ends = [maze.start, *maze.goals]
            assert all(maze.tiles()) or not any(maze.is_wall(*end) for end in ends), data


@given(
    arrays(np.uint8, st.tuples(st.integers(1, 9), st.integers(1, 9), st.just(4))),
    st.integers(1, 4),
    st.sampled_from([{}, {"wall": "light"}, {"wall": "colour"}, {"tile_size": 5}]),
)
def test_any_pixels(pixels, scale, options):
    """A PNG's checksums stop mutated bytes from ever reaching the code that finds the tiles."""
    Image.fromarray(pixels.repeat(scale, 0).repeat(scale, 1)).save(png := io.BytesIO(), "PNG")
    with suppress(MeiroError):
        maze = read_bytes(png.getvalue(), **options)
        assert len(maze.tiles()) == maze.width * maze.height > 0
