"""`python -m bench.contact_sheet FILE [PREFIX [VERSION]]` draws four floors for each depth."""

import io
import sys
from itertools import count

from PIL import Image

from meiro.floors import Floor, generate_dungeon
from meiro.formats.floors.picture import floor_png

DEPTHS, ACROSS = 6, 4


def _floors(prefix: str, depth: int, version: int) -> list[Floor]:
    """From the seeds `prefix` + 1, 2, 3, …: in version 1, the first to show four landmarks."""
    found: dict[str, Floor] = {}
    numbers = count(1)
    while len(found) < ACROSS:
        floor = generate_dungeon(seed=f"{prefix}{next(numbers)}", depth=depth, version=version)
        found.setdefault(floor.landmark.name if version == 1 else floor.seed, floor)
    return list(found.values())


def contact_sheet(prefix: str = "", version: int = 1) -> Image.Image:
    pictures = {
        (column, row): Image.open(io.BytesIO(floor_png(floor))).reduce(2)
        for row in range(DEPTHS)
        for column, floor in enumerate(_floors(prefix, row + 1, version))
    }
    width, height = pictures[0, DEPTHS - 1].size
    sheet = Image.new(
        "RGB", (ACROSS * width, DEPTHS * height), pictures[0, 0].convert("RGB").getpixel((0, 0))
    )
    for (column, row), picture in pictures.items():
        sheet.paste(picture, (column * width, row * height))
    return sheet.quantize(128, Image.Quantize.FASTOCTREE)


if __name__ == "__main__":
    sheet = contact_sheet("".join(sys.argv[2:3]), *map(int, sys.argv[3:]))
    sheet.save(sys.argv[1], optimize=True)
