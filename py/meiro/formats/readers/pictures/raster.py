"""A decoded picture, upright and with nothing transparent. Whoever has the file decodes it."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from meiro.formats.readers.pictures.planes import Box, Plane


class Channels(NamedTuple):
    red: Plane
    green: Plane
    blue: Plane


class Raster(Protocol):
    width: int
    height: int
    zoom: int  # its pixels to one of the picture's own: an SVG is drawn larger than it says

    def rows(self, box: Box) -> Iterator[bytes]:
        """Rows of four bytes a pixel: red, green, blue and one that is ignored."""

    def channels(self, box: Box, shrink: int) -> Channels:
        """The picture with each square of `shrink` pixels a side averaged into one."""


class RgbaRaster:
    """Pixels as a browser's canvas gives them."""

    zoom = 1

    def __init__(self, width: int, pixels: bytes) -> None:
        self.width, self.height, self._pixels = width, len(pixels) // (4 * width), pixels

    def rows(self, box: Box) -> Iterator[bytes]:
        for y in range(box.top, box.bottom):
            start = 4 * (y * self.width + box.left)
            yield self._pixels[start : start + 4 * box.width]

    def channels(self, box: Box, shrink: int) -> Channels:
        width, rows = box.width // shrink, self.rows(box)
        lanes = bytearray(4 * width)  # 32 bits for each sum
        planes: list[list[bytes]] = [[], [], []]
        for _ in range(box.height // shrink):
            band = [next(rows) for _ in range(shrink)]
            for channel, plane in enumerate(planes):
                total = 0
                for row in band:
                    for x in range(shrink):
                        lanes[::4] = row[4 * x + channel :: 4 * shrink][:width]
                        total += int.from_bytes(lanes, "little")
                total *= (1 << 24) // shrink**2 + 1  # which leaves each mean in its top byte
                plane.append(total.to_bytes(4 * width, "little")[3::4])
        return Channels(*(Plane(width, b"".join(plane)) for plane in planes))
