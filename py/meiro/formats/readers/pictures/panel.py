"""A maze on a page whose paper it does not share, as a plot's colour map paints one."""

import re
from functools import reduce
from math import dist

from meiro.formats.readers.pictures.colours import Colour, luma_of, off_axis, unit
from meiro.formats.readers.pictures.pieces import run_length
from meiro.formats.readers.pictures.planes import Box, Plane, quantile
from meiro.formats.readers.pictures.raster import Channels

_SAME, _OFF_THE_BLEND, _COLOURFUL, _SMEAR = 24, 32, 60, 80  # in levels


def recoloured(channels: Channels) -> Channels:
    """The panel alone, with its walls black and its passages white. Marks keep their own.

    A picture that has no such panel is returned as it is.
    """
    colours = _three_flat_colours(channels)
    if not colours:
        return channels
    page = min(colours, key=lambda colour: dist(colour, [plane.data[0] for plane in channels]))
    dark, light = sorted((colour for colour in colours if colour != page), key=_brightness)
    if not any(map(_is_colourful, (dark, light))):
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
    # JPEG keeps brightness sharp and smears colour, so only a third hue can be trusted as a mark.
    axis = unit([own - other for own, other in zip(light, dark, strict=True)])
    grey = _greyed(panel, dark, light)
    is_mark = off_axis(panel, dark, axis, greyward=0.3).above(_OFF_THE_BLEND)
    ring = b"".join([*list(grey.rows())[2 :: box.height - 4], grey.data[2 :: box.width]])
    if sum(ring) > 128 * len(ring):
        if _is_colourful(light):  # the frame is wall
            grey = grey.mapped(lambda value: 255 - value)
        elif _has_thin_walls(grey):
            return channels  # the panel is a sheet of paper, with a margin
    return Channels(*(_set_in(channels.red.box, box, _chosen(is_mark, own, grey)) for own in panel))


def _has_thin_walls(grey: Plane) -> bool:
    is_light = grey.above(128)
    return 2 * run_length(is_light, 0) < run_length(is_light, 1)


def _greyed(panel: Channels, dark: Colour, light: Colour) -> Plane:
    """By brightness, unless the two colours have too nearly the same."""
    tone, low, high = luma_of(panel), _brightness(dark), _brightness(light)
    if high - low < _COLOURFUL:
        tone, low = _distance(panel, dark), 0
        high = max(abs(own - other) for own, other in zip(dark, light, strict=True))
    return tone.mapped(lambda value: 255 * (value - low - 10) / (high - low - 20))


def _three_flat_colours(channels: Channels) -> list[Colour]:
    """The commonest, if each has a fair part of the picture and together they have most of it."""
    rest: list[Colour] = list(zip(*(plane.sample()[::7] for plane in channels), strict=True))
    total = len(rest)
    colours: list[Colour] = []
    while rest and len(colours) < 3:
        flat = _commonest(rest)
        is_near = any(dist(flat, colour) < _COLOURFUL for colour in colours)
        if is_near or 25 * sum(dist(colour, flat) < _SAME for colour in rest) < total:
            return []
        reach = _SMEAR if _is_colourful(flat) else _SAME
        rest = [colour for colour in rest if dist(colour, flat) >= reach]
        colours.append(flat)
    return colours if len(colours) == 3 and 4 * len(rest) < total else []


def _commonest(colours: list[Colour]) -> Colour:
    """The middle of the fullest bin, since compression leaves few pixels exactly alike."""
    bins: dict[Colour, list[Colour]] = {}
    for colour in colours:
        bins.setdefault(tuple(part // 32 for part in colour), []).append(colour)
    return [quantile(parts, 0.5) for parts in zip(*max(bins.values(), key=len), strict=True)]


def _is_colourful(colour: Colour) -> bool:
    return max(colour) - min(colour) >= _COLOURFUL


def _brightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.584 * colour[1] + 0.11 * colour[2]


def _distance(channels: Channels, colour: Colour) -> Plane:
    """In the channel that differs most."""

    def along(plane: Plane, own: float) -> Plane:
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


def _set_in(page: Box, box: Box, panel: Plane) -> Plane:
    data = bytearray([255]) * (page.width * page.height)
    for y, row in enumerate(panel.rows(), box.top):
        data[y * page.width + box.left : y * page.width + box.right] = row
    return Plane(page.width, bytes(data))
