"""Sets of pixels as the bits of one integer, which grow and shrink by shifting."""

from meiro.formats.readers.pictures.planes import Plane
from meiro.maze import Point

_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")
_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")


class Sheet:
    """The size that sets of pixels share. Bit `y * width + x` is the pixel x,y."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.all = (1 << width * height) - 1
        self._not_first = self.region(Plane(width, (b"\0" + b"\1" * (width - 1)) * height))

    def region(self, mask: Plane) -> int:
        return int(mask.data.translate(_TO_DIGITS)[::-1], 2)

    def mask(self, region: int) -> Plane:
        digits = f"{region:0{self.width * self.height}b}".encode()
        return Plane(self.width, digits[::-1].translate(_FROM_DIGITS))

    def pixel(self, point: Point) -> int:
        return 1 << point[1] * self.width + point[0]

    def grown(self, region: int, radius: int) -> int:
        """Steps with and without diagonals take turns, so a point grows into an octagon."""
        for step in range(radius):
            wide = region | (region << 1 & self._not_first) | (region & self._not_first) >> 1
            tall = wide if step % 2 else region
            region = (wide | tall << self.width | tall >> self.width) & self.all
        return region

    def shrunk(self, region: int, radius: int) -> int:
        return self.all ^ self.grown(self.all ^ region, radius)

    def spread(self, region: int, through: int, steps: int) -> int:
        """What can be reached in so many steps without leaving `through`."""
        for _ in range(steps):
            region = self.grown(region, 1) & through
        return region
