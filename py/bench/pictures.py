"""Reading pictures: how often rightly, and how fast beside Pillow's decoding alone."""

import io
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageOps

from bench.drawn_mazes import drawn, photographed, sample, saved, verdict, with_doors
from bench.harness import Row, at_least, at_most, call, figure, peak_memory, race, time_ratio
from meiro import generate_maze, read_maze

SAMPLES = 300
PHOTO = (4000, 3000)


def rows() -> Iterator[Row]:
    maze = with_doors(generate_maze(32, 22, seed=1), random.Random(1))
    page = ImageOps.expand(drawn(maze, 6, 42), 120, "white")
    corners = [(330, 260), (3720, 330), (3800, 2790), (220, 2700)]
    photo = saved(photographed(page, corners, PHOTO), "JPEG", quality=90)

    def decode() -> Image.Image:
        image = Image.open(io.BytesIO(photo))
        image.load()
        return image

    ours, pillow = race(
        call("Meiro", lambda: read_maze(io.BytesIO(photo)), verify=maze.__eq__),
        call("Pillow, decoding", decode, verify=lambda image: image.size == PHOTO),
    )
    yield time_ratio("a 12-megapixel photo, taken askew", ours, pillow, must=at_most(10))
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "photo.jpg")).write_bytes(photo)
        peak = peak_memory(f"import meiro; meiro.read_maze({str(path)!r})")
    yield figure("a 12-megapixel photo, peak memory", peak, "MB", must=at_most(500))

    verdicts = Counter(verdict(each) for each in map(sample, range(SAMPLES)) if each.cell >= 4)
    right, note = 100 * verdicts["right"] / verdicts.total(), f"of {verdicts.total()}"
    yield figure("drawn mazes read rightly", right, "%", must=at_least(97), note=note)
    yield figure("drawn mazes misread", verdicts["wrong"], must=at_most(0), note=note)
