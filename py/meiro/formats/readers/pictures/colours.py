"""Colours as directions: a blend of two lies on a line, and a mark lies off it."""

from collections.abc import Sequence
from math import hypot

from meiro.formats.readers.pictures.planes import Plane
from meiro.formats.readers.pictures.raster import Channels

Colour = Sequence[float]

GREY = (3**-0.5,) * 3


def luma_of(channels: Channels) -> Plane:
    red, green, blue = channels
    if red == green == blue:
        return red
    return red.mapped(lambda value: 0.3 * value).plus(
        green.mapped(lambda value: 0.584 * value), blue.mapped(lambda value: 0.11 * value)
    )


def off_axis(channels: Channels, paper: Colour, axis: Colour, greyward: float) -> Plane:
    """Roughly how far each colour is from every blend of the paper and the walls.

    Compression moves a coloured wall's pixels to and from grey, so that way counts only for
    the share `greyward`.
    """
    is_coloured = hypot(*_cross(axis, GREY)) > 0.15
    first = unit(_cross(axis, GREY if is_coloured else (1, 1, 0)))
    second = [part * (greyward if is_coloured else 1) for part in _cross(axis, first)]

    def distance_along(way: Colour) -> Plane:
        def term(plane: Plane, weight: float, own: float) -> Plane:
            return plane.mapped(lambda value: 42.5 + weight * (value - own) / 6)

        red, green, blue = map(term, channels, way, paper)
        return red.plus(green, blue).mapped(lambda value: 6 * abs(value - 127.5))

    return distance_along(first).greater(distance_along(second))


def _cross(a: Colour, b: Colour) -> Colour:
    return [a[at - 2] * b[at - 1] - a[at - 1] * b[at - 2] for at in range(3)]


def unit(way: Colour) -> Colour:
    return [part / hypot(*way) for part in way]
