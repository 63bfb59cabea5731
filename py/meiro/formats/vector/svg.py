"""Marks as SVG. Looks are plain attributes, so that every renderer shows the same."""

import re
from collections.abc import Iterable, Iterator

from meiro.formats.colours import css
from meiro.formats.vector.lettering import ems
from meiro.formats.vector.marks import Area, Group, Line, Mark, Text
from meiro.formats.vector.paths import Box, number

_FACES = {
    "plain": 'font-family="Helvetica, Arial, sans-serif"',
    "heading": 'font-family="Times New Roman, Times, serif" font-weight="bold"',
}
ROUND = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
_NOT_IN_XML = re.compile("[\0-\x1f\ud800-\udfff\ufffe\uffff]")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
# libxml2, under most renderers, refuses an attribute of 10 MB.
_PART_OF_PATH = re.compile(r".{1,500000}[^M]*")


def escaped(text: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", text).translate(_ENTITIES)


def _quoted(text: str) -> str:
    return '"' + escaped(text).replace('"', "&quot;") + '"'


def svg_lines(box: Box, marks: Iterable[Mark], title: str = "", zoom: float = 0) -> Iterator[str]:
    """With `zoom` pixels to a unit; or else with no size of its own, to fill its place."""
    size = f' width="{box[2] * zoom:.0f}" height="{box[3] * zoom:.0f}" role="img"' if zoom else ""
    yield f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(map(number, box))}"{size}>'
    if title:
        yield f"<title>{escaped(title)}</title>"
    yield from _elements(marks)
    yield "</svg>"


def _elements(marks: Iterable[Mark]) -> Iterator[str]:
    for mark in marks:
        if isinstance(mark, Line):
            look = f'stroke="{css(mark.colour)}" stroke-width="{number(mark.width)}" {ROUND}'
            look += f' stroke-dasharray="0 {number(mark.dots)}"' if mark.dots else ""
            for part in _PART_OF_PATH.findall(mark.path):
                yield f'<path{_named(mark)} d="{part}" {look}/>'
        elif isinstance(mark, Area):
            look = f'fill="{css(mark.colour)}" fill-rule="evenodd"'
            yield f'<path{_named(mark)} d="{mark.path}" {look}/>'
        elif isinstance(mark, Text):
            # A machine that has neither font keeps the layout all the same.
            length = number(ems(mark.text, mark.face) * mark.size)
            fit = f' textLength="{length}" lengthAdjust="spacingAndGlyphs"' * mark.text.isascii()
            yield (
                f'<text{_named(mark)} x="{number(mark.x)}" y="{number(mark.y)}" {_FACES[mark.face]}'
                f' font-size="{number(mark.size)}" text-anchor="{mark.anchor}"{fit}'
                f' fill="{css(mark.colour)}" xml:space="preserve">{escaped(mark.text)}</text>'
            )
        elif isinstance(mark, Group):
            place = f"translate({number(mark.x)} {number(mark.y)}) scale({mark.scale:.6g})"
            yield f'<g{_named(mark)} transform="{place}{" rotate(-90)" * mark.turned}">'
            yield from _elements(mark.marks)
            yield "</g>"
        else:
            x, y, width, height = map(number, mark.box)
            yield (
                f"<a href={_quoted(mark.address)} aria-label={_quoted(mark.label)}>"
                f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill-opacity="0"/></a>'
            )


def _named(mark: Line | Area | Text | Group) -> str:
    return f' data-part="{mark.name}"' if mark.name else ""
