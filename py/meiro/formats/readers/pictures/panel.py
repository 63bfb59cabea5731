"""A maze on a page whose paper it does not share, as a plot's colour map paints one."""

import re
from collections import Counter
from functools import reduce
from math import dist

from meiro.formats.readers.pictures.planes import Box, Plane
from meiro.formats.readers.pictures.raster import Channels

Colour = tuple[int, ...]

_SAME, _OFF_THE_BLEND, _COLOURFUL = 24, 40, 60  # in levels


def recoloured(channels: Channels) -> Channels:
    """The panel alone, with its two colours as black and white. Marks keep their own.

    A picture that has no such panel is returned as it is.
    """
    colours = _three_flat_colours(channels)
    if not colours:
        return channels
    page = min(colours, key=lambda colour: dist(colour, [plane.data[0] for plane in channels]))
    dark, light = sorted((colour for colour in colours if colour != page), key=_brightness)
    if max(max(colour) - min(colour) for colour in (dark, light)) < _COLOURFUL:
        return channels
    painted = _distance(channels, page).above(_SAME)
    (left, right), (top, bottom) = _fullest_rows(painted.transposed()), _fullest_rows(painted)
    box = Box(left, top, right, bottom).grown(-1)  # less the line of the axes
    if min(box.width, box.height) < 5:
        return channels
    filled = painted.crop(box).data.count(1)
    if filled < max(0.98 * box.width * box.height, 0.7 * painted.data.count(1)):
        return channels

    panel = Channels(*(plane.crop(box) for plane in channels))
    apart = max(abs(a - b) for a, b in zip(dark, light, strict=True))
    from_dark, from_light = (
        _distance(panel, colour).mapped(lambda value: value // 2) for colour in (dark, light)
    )
    grey = from_dark.mapped(lambda value: 255 * (2 * value - 10) / (apart - 20))
    is_mark = from_dark.plus(from_light).above((apart + _OFF_THE_BLEND) / 2)
    ring = b"".join([*list(grey.rows())[2 :: box.height - 4], grey.data[2 :: box.width]])
    paper = 0 if sum(ring) > 128 * len(ring) else 255  # unlike the frame
    return Channels(
        *(_set_in(channels.red.box, box, _chosen(is_mark, own, grey), paper) for own in panel)
    )


def _three_flat_colours(channels: Channels) -> list[Colour]:
    """The commonest, if each has a fair part of the picture and together they have most of it."""
    counts = Counter(zip(*(plane.sample()[::7] for plane in channels), strict=True))
    total = counts.total()
    colours: list[Colour] = []
    for _ in range(3):
        if not counts:
            return []
        commonest = counts.most_common(1)[0][0]
        alike = [colour for colour in counts if dist(colour, commonest) < _SAME]
        is_near = any(dist(commonest, colour) < _COLOURFUL for colour in colours)
        if is_near or 25 * sum(map(counts.pop, alike)) < total:
            return []
        colours.append(commonest)
    return colours if 4 * counts.total() < total else []


def _brightness(colour: Colour) -> int:
    return 3 * colour[0] + 6 * colour[1] + colour[2]


def _distance(channels: Channels, colour: Colour) -> Plane:
    """In the channel that differs most."""

    def along(plane: Plane, own: int) -> Plane:
        return plane.mapped(lambda value: abs(value - own))

    return reduce(Plane.greater, map(along, channels, colour))


def _fullest_rows(mask: Plane) -> tuple[int, int]:
    """The longest stretch of rows that have nearly as many 1s as any."""
    counts = [row.count(1) for row in mask.rows()]
    least = 0.7 * max(counts)
    stretches = re.finditer(b"\1+", bytes(count >= least for count in counts))
    return max(stretches, key=lambda stretch: len(stretch[0])).span()


def _chosen(mask: Plane, where_set: Plane, elsewhere: Plane) -> Plane:
    bits = 255 * int.from_bytes(mask.data)
    mixed = int.from_bytes(where_set.data) & bits | int.from_bytes(elsewhere.data) & ~bits
    return Plane(mask.width, mixed.to_bytes(len(mask.data)))


def _set_in(page: Box, box: Box, panel: Plane, paper: int) -> Plane:
    data = bytearray([paper]) * (page.width * page.height)
    for y, row in enumerate(panel.rows(), box.top):
        data[y * page.width + box.left : y * page.width + box.right] = row
    return Plane(page.width, bytes(data))
