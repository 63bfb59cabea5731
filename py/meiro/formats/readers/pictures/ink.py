"""From colours to ink: how far each pixel is from the paper, and whether in the walls' colour."""

from collections.abc import Iterator, Sequence
from math import hypot
from typing import NamedTuple

from meiro.formats.readers.pictures.colours import GREY, Colour, luma_of, off_axis, unit
from meiro.formats.readers.pictures.lighting import evenly_lit
from meiro.formats.readers.pictures.planes import Box, Plane, otsu, quantile, table
from meiro.formats.readers.pictures.raster import Channels

_UNEVEN = 10  # levels between the paper's lighter and darker parts
_CAST = 20  # so much colour may be the light's, or the compression's
_TINT, _VIVID = 44, 72
_FAINTEST, _SURELY_INK = 12, 56


class Ink(NamedTuple):
    wall: str  # dark or light
    dark: Plane  # by brightness alone
    plain: Plane  # in the walls' own colour: marks and a drawn route are left out
    full: Plane  # in any colour
    tinted: Plane  # 1 where there is a colour other than the paper's and the walls'
    vivid: Plane  # 1 where that colour is strong
    is_relit: bool = False


def inks(channels: Channels, wall: str, focus: Box | None = None) -> Iterator[Ink]:
    """The ways to see a picture whose walls are `wall`, the likeliest first.

    The walls' colour is taken from `focus`, once it is known where the maze lies.
    """
    if wall == "light":
        channels = Channels(*(plane.mapped(lambda value: 255 - value) for plane in channels))
    is_grey = channels.red == channels.green == channels.blue
    luma = luma_of(channels).sample()
    split = otsu(luma)
    paper = [value for value in luma if value >= split]
    is_uneven = quantile(paper, 0.9) - quantile(paper, 0.25) > _UNEVEN
    if not is_uneven:
        yield _ink(channels, wall, focus)
    # With so little paper, what passes for ink may be a shadow.
    if is_uneven or len(luma) / 5 < len(paper) < len(luma) * 3 / 4:
        lit = evenly_lit(channels[:1]) * 3 if is_grey else evenly_lit(channels)
        yield _ink(Channels(*lit), wall, focus)._replace(is_relit=True)
    if is_uneven:
        yield _ink(channels, wall, focus)


def inked(tone: Plane) -> Plane:
    """1 wherever there may be ink. The level is low, so that grey walls count beside black."""
    return tone.above(max(_FAINTEST, min(0.7 * otsu(tone.sample()), _SURELY_INK)))


def _ink(channels: Channels, wall: str, focus: Box | None) -> Ink:
    luma = luma_of(channels)
    sample = luma.sample()
    colours = list(zip(*(plane.sample() for plane in channels), strict=True))
    split = otsu(sample)
    level = quantile((value for value in sample if value >= split), 0.6)
    dark = luma.mapped(lambda value: level - value)
    blank = Plane(luma.width, bytes(len(luma.data)))
    if luma is channels.red:
        return Ink(wall, dark, dark, dark, blank, blank)
    papers = [colour for colour, value in zip(colours, sample, strict=True) if value == level]
    paper = [quantile(channel, 0.5) for channel in zip(*papers, strict=True)]
    if focus:
        colours = list(zip(*(plane.crop(focus).sample() for plane in channels), strict=True))
    walls = _beside_paper(colours, luma.crop(focus) if focus else luma, split)
    stray = off_axis(channels, paper, _wall_axis(walls, paper), greyward=0.55)
    tinted = stray.above(_TINT)
    if tinted == blank and split < level - _FAINTEST:
        return Ink(wall, dark, dark, dark, blank, blank)
    red, green, blue = (
        plane.mapped(own.__sub__) for plane, own in zip(channels, map(int, paper), strict=True)
    )
    plain = dark.less(stray.mapped(lambda value: 2.5 * (value - _CAST)))
    return Ink(wall, dark, plain, red.greater(green).greater(blue), tinted, stray.above(_VIVID))


def _beside_paper(colours: Sequence[Colour], luma: Plane, split: float) -> list[tuple[Colour, int]]:
    """Those of the sampled colours that have paper close by, as walls do and a margin does not.

    With each comes the number of its district, of 12 by 12.
    """
    shifts = 3, -3, 3 * luma.width, -3 * luma.width
    around = [luma._replace(data=luma.data[by:] + luma.data[:by]).sample() for by in shifts]
    across = bytes(12 * x // luma.width for x in range(luma.width))
    bands = [across.translate(table(lambda x, y=y: 12 * y + x)) for y in range(12)]  # type: ignore[misc]
    rows = (bands[12 * y // luma.height] for y in range(luma.height))
    districts = luma._replace(data=b"".join(rows)).sample()
    sampled = zip(colours, districts, *around, strict=True)
    return [(colour, district) for colour, district, *near in sampled if max(near) > split]


def _wall_axis(colours: Sequence[tuple[Colour, int]], paper: Colour) -> Colour:
    """The direction from the paper's colour to the walls'.

    A route may have more ink than the walls, but they are more often black, and go everywhere.
    """
    ways: dict[tuple[int, ...], list[Colour]] = {}
    districts: dict[tuple[int, ...], set[int]] = {}
    for colour, district in colours:
        way = [own - value for own, value in zip(paper, colour, strict=True)]
        if (length := hypot(*way)) > 60 and sum(way) > 0:
            is_neutral = max(colour) - min(colour) < 40
            key = () if is_neutral else tuple(round(3 * part / length) for part in way)
            ways.setdefault(key, []).append(way)
            districts.setdefault(key, set()).add(district)
    neutral = ways.pop((), [])
    widest = max(ways, key=lambda key: len(ways[key]) * len(districts[key]) ** 2, default=())
    walls = max(3 * neutral, ways.get(widest, []), key=len)
    return unit([sum(parts) for parts in zip(*walls, strict=True)]) if walls else GREY
