"""`python -m bench.contact_sheet FILE [PREFIX]` draws 24 floors, a row of four for each depth."""

import io
import sys
from itertools import count

from PIL import Image

from meiro.floors import Floor, generate_dungeon
from meiro.formats.floors.picture import floor_png

DEPTHS, ACROSS = 6, 4


def _floors(prefix: str, depth: int) -> list[Floor]:
    """The first floor to show each of four landmarks, from the seeds `prefix` + 1, 2, 3, …"""
    found: dict[str, Floor] = {}
    numbers = count(1)
    while len(found) < ACROSS:
        floor = generate_dungeon(seed=f"{prefix}{next(numbers)}", depth=depth)
        found.setdefault(floor.landmark.name, floor)
    return list(found.values())


def contact_sheet(prefix: str) -> Image.Image:
    pictures = {
        (column, row): Image.open(io.BytesIO(floor_png(floor))).reduce(2)
        for row in range(DEPTHS)
        for column, floor in enumerate(_floors(prefix, row + 1))
    }
    width, height = pictures[0, 0].size
    sheet = Image.new("RGB", (ACROSS * width, DEPTHS * height))
    for (column, row), picture in pictures.items():
        sheet.paste(picture, (column * width, row * height))
    return sheet.quantize(128, Image.Quantize.FASTOCTREE)


if __name__ == "__main__":
    contact_sheet("".join(sys.argv[2:])).save(sys.argv[1], optimize=True)
