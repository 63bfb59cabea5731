"""A drawing, a text, a silhouette or an array, made ready to be traced onto a grid."""

from functools import lru_cache
from typing import Any, NamedTuple

from meiro import limits
from meiro.errors import MeiroError, quoted
from meiro.grids.shapes.drawings import DRAWINGS
from meiro.grids.shapes.stencil import Run, Stencil
from meiro.maze import Point

TEXT_EM = 96  # pixels, at which a text is drawn
SILHOUETTE_SIDE = 400  # pixels, to which a larger picture is shrunk

# In tenths of a cell.
_STROKE = 31  # a stroke of a letter is at least so thick,
_GAP = 19  # a gap within a letter so wide,
_SPACE = 26  # the space between two letters so wide,
_DOT_SPACE = 13  # and that under a dot so high: less, so that it is joined to its own letter
_TEXT_ROWS = 9  # cells
_SHRINKING = 100, 85, 72
_SPECK = 1000  # dirt is less than this part of a picture's ink, or a tenth of it of its area
_SWAP = bytes.maketrans(b"\0\1", b"\1\0")


class Pattern(NamedTuple):
    stencil: Stencil  # cropped
    least: int  # the fewest cells along its longer side that show it
    what: str  # for a message: "text", "picture", "array" or a shape's name


def drawing_pattern(name: str, extent: Point) -> Pattern:
    """With three pixels or more to a cell, where `extent` is the room in thousandths of one."""
    return _drawn(name, max(3, min(extent) // 25_000))


@lru_cache(maxsize=len(DRAWINGS))
def _drawn(name: str, zoom: int) -> Pattern:
    return Pattern(DRAWINGS[name].stencil(zoom), DRAWINGS[name].least, name)


def checked_text(text: str) -> str:
    """On one line."""
    text = " ".join(text.split())
    if len(text) > limits.SHAPE_TEXT_LENGTH:
        high = limits.SHAPE_TEXT_LENGTH
        message = f"text has {len(text)} characters, and the limit is {high}"
        raise MeiroError(message, "text-length", length=len(text), high=high)
    return text


def text_pattern(drawn: Stencil) -> Pattern:
    """Strokes are thickened at the cost of the gaps, so the two together set a cell's size."""
    stencil = _inked(drawn, "text").cropped()
    stroke = stencil.stroke()
    gap = stencil.spaced(TEXT_EM // 4, TEXT_EM // 4).narrow_gap() or stencil.height
    gap = max(gap, stroke // 2, TEXT_EM // 24)  # some letters all but close a gap, and may
    cells = (stroke + gap) * 100 // (_STROKE + _GAP), gap * 100 // _GAP
    largest = min(*cells, stencil.height * 10 // _TEXT_ROWS)
    for percent in _SHRINKING:
        cell = max(10, largest * percent // 100)  # in tenths of a pixel
        by = max(0, (cell * _STROKE // 100 - stroke) // 2)
        letters = stencil.spaced(*(cell * space // 100 + 2 * by for space in (_SPACE, _DOT_SPACE)))
        # The mouth of a thin e closes long before its other gaps. Smaller cells leave it open.
        if not by or _holes(letters.thickened(by + cell // 25)) <= _holes(letters):
            break
    letters = letters.thickened(by)
    return Pattern(letters, -(-10 * max(letters.width, letters.height) // cell), "text")


def _holes(stencil: Stencil) -> int:
    return sum(not _reaches_edge(stencil, runs) for runs in _paper(stencil))


def _paper(stencil: Stencil) -> list[list[Run]]:
    return Stencil(stencil.width, stencil.pixels.translate(_SWAP)).pieces()


def _reaches_edge(stencil: Stencil, runs: list[Run]) -> bool:
    return any(y in (0, stencil.height - 1) or x == 0 or end == stencil.width for y, x, end in runs)


def silhouette_pattern(width: int, rgba: bytes) -> Pattern:
    """What stands out from a picture's background. A drawing in outline is filled in."""
    stencil = _inked(Stencil(width, _foreground(width, rgba)), "picture")
    pieces = [(sum(end - x for _, x, end in runs), runs) for runs in stencil.pieces()]
    speck = max(stencil.pixels.count(1) // _SPECK, len(stencil.pixels) // _SPECK // 10)
    speck = min(speck, max(area for area, _ in pieces))
    stencil = stencil.without([run for area, runs in pieces if area < speck for run in runs])
    stencil = stencil.cropped()
    side = max(stencil.width, stencil.height)
    if stencil.stroke() * 25 < side:
        filled = _filled(stencil)
        stencil = filled if filled.pixels.count(1) > 3 * stencil.pixels.count(1) else stencil
    return Pattern(stencil, max(8, min(side, 5 * side // (2 * stencil.stroke()))), "picture")


def array_stencil(array: Any) -> Stencil:
    message = f"shape must be a name or a 2-D array that is true inside, not {quoted(array)}"
    try:
        if getattr(array, "ndim", 2) != 2:
            raise MeiroError(message)
        limits.grid_size(len(array[0]) or 1, len(array))
        rows = array.tolist() if hasattr(array, "tolist") else array
        lines = [bytes([value + 0 != 0 for value in row]) for row in rows]
    except (TypeError, LookupError, ValueError):
        raise MeiroError(message) from None
    if len(set(map(len, lines))) > 1:
        raise MeiroError("shape has rows of different lengths")
    return _inked(Stencil.of_rows(lines), "array")


def array_pattern(stencil: Stencil) -> Pattern:
    """It may be shrunk until its strokes are two cells thick."""
    stencil = stencil.cropped()
    side = max(stencil.width, stencil.height)
    return Pattern(stencil, min(side, 2 * side // stencil.stroke()), "array")


def _inked(stencil: Stencil, what: str) -> Stencil:
    if 1 not in stencil.pixels:
        why = {
            "text": "it has no letter that can be seen",
            "picture": "nothing in it stands out from its background",
            "array": "none of its values is true",
        }
        raise MeiroError(f"the shape is empty: {why[what]}", f"empty-{what}")
    return stencil


def _foreground(width: int, rgba: bytes) -> bytes:
    """What is opaque, in a picture that is partly clear. Or else what is unlike its border."""
    opaque = rgba[3::4].translate(bytes(128) + b"\1" * 128)
    if opaque.count(0) * 50 > len(opaque):
        return opaque
    differences = []
    for channel in rgba[0::4], rgba[1::4], rgba[2::4]:
        border = channel[:width] + channel[-width:] + channel[::width] + channel[width - 1 :: width]
        usual = sorted(border)[len(border) // 2]
        differences.append(channel.translate(bytes(abs(value - usual) for value in range(256))))
    unlike = bytes(map(max, *differences))
    enough = max(24, min(80, max(unlike) // 2))
    return unlike.translate(bytes(enough) + b"\1" * (256 - enough))


def _filled(stencil: Stencil) -> Stencil:
    """With ink wherever the paper is closed in."""
    lines = stencil.thickened(1)  # or the paper would leak between pixels that touch at a corner
    outside = [run for runs in _paper(lines) if _reaches_edge(lines, runs) for run in runs]
    return Stencil(lines.width, b"\1" * len(lines.pixels)).without(outside)
