"""Pages of marks as a vector PDF. The unit is a millimetre."""

import io
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

import pydyf

from meiro.formats.vector import lettering
from meiro.formats.vector.marks import Area, Colour, Face, Group, Hotspot, Line, Mark, Text
from meiro.formats.vector.paths import Step, along_arc, number, trails_of
from meiro.grids.shapes.stencil import Stencil
from meiro.maze import pack_rows
from meiro.slices import Work

# Of each text that `lettering.unsettable` lists, drawn to the measures that it gives.
Pictures = Mapping[tuple[str, Face], Stencil]

_POINTS_PER_MM = 72 / 25.4
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}


def write_pdf(
    paper: tuple[float, float], pages: Sequence[Sequence[Mark]], title: str, pictures: Pictures
) -> Work[bytes]:
    document = _Document(paper, pictures)
    for done, marks in enumerate(pages, 1):
        document.add_page(marks)
        yield done / len(pages)
    document.pdf.info.update(Title=pydyf.String(title), Creator=pydyf.String("Meiro"))
    document.pdf.write(output := io.BytesIO())
    return output.getvalue()


class _Document:
    def __init__(self, paper: tuple[float, float], pictures: Pictures) -> None:
        self.pdf = pydyf.PDF()
        self._width, self._height = (side * _POINTS_PER_MM for side in paper)
        self._pictures = pictures
        self._names = {key: f"text{number}" for number, key in enumerate(pictures)}
        images = {self._names[key]: self._keep(_image_mask(pictures[key])) for key in pictures}
        fonts = {
            face: _entry("Font", Subtype="/Type1", BaseFont=f"/{name}", Encoding="/WinAnsiEncoding")
            for face, name in lettering.PDF_FONTS.items()
        }
        resources = {"Font": pydyf.Dictionary(fonts), "XObject": pydyf.Dictionary(images)}
        self._resources = self._keep(pydyf.Dictionary(resources))

    def _keep(self, part: Any) -> Any:
        self.pdf.add_object(part)
        return part.reference

    def add_page(self, marks: Sequence[Mark]) -> None:
        y_downward = f"{_POINTS_PER_MM:.6f} 0 0 {-_POINTS_PER_MM:.6f} 0 {self._height:.3f} cm"
        content = "\n".join([y_downward, "1 J 1 j", *self._operators(marks)])
        page = _entry(
            "Page",
            Parent=self.pdf.pages.reference,
            MediaBox=pydyf.Array([0, 0, round(self._width, 2), round(self._height, 2)]),
            Resources=self._resources,
            Contents=self._keep(pydyf.Stream([content], compress=True)),
            Annots=pydyf.Array([self._link(mark) for mark in marks if isinstance(mark, Hotspot)]),
        )
        self.pdf.add_page(page)

    def _link(self, hotspot: Hotspot) -> Any:
        left, top, width, height = (length * _POINTS_PER_MM for length in hotspot.box)
        corners = [left, self._height - top - height, left + width, self._height - top]
        action = _entry("Action", S="/URI", URI=pydyf.String(hotspot.address))
        box, border = pydyf.Array(corners), pydyf.Array([0, 0, 0])
        return self._keep(_entry("Annot", Subtype="/Link", Rect=box, Border=border, A=action))

    def _operators(self, marks: Iterable[Mark]) -> Iterator[str]:
        for mark in marks:
            if isinstance(mark, Line) and mark.path:
                dots = f"0 {number(mark.dots)}" if mark.dots else ""
                yield f"{_rgb(mark.colour)} RG {number(mark.width)} w [{dots}] 0 d"
                yield from (_path(mark.path), "S")
            elif isinstance(mark, Area) and mark.path:
                yield from (f"{_rgb(mark.colour)} rg", _path(mark.path), "f*")
            elif isinstance(mark, Text):
                yield from self._text(mark)
            elif isinstance(mark, Group):
                yield f"q {mark.scale:.6f} 0 0 {mark.scale:.6f} {mark.x:.3f} {mark.y:.3f} cm"
                yield "0 -1 1 0 0 0 cm" if mark.turned else ""
                yield from self._operators(mark.marks)
                yield "Q"

    def _text(self, mark: Text) -> Iterator[str]:
        face, parts = mark.face, lettering.parts(mark.text)
        lengths = [self._ems(part, face) for part in parts]
        # The layout could only estimate a picture's length, and has left no more room than that.
        size = mark.size * min(1, 1.03 * lettering.ems(mark.text, face) / (sum(lengths) or 1))
        at = -sum(lengths) * _ANCHORS[mark.anchor]
        yield f"q {_rgb(mark.colour)} rg {size:.3f} 0 0 {-size:.3f} {mark.x:.3f} {mark.y:.3f} cm"
        for part, length in zip(parts, lengths, strict=True):
            if lettering.is_settable(part):
                letters = part.encode(lettering.PDF_ENCODING).hex()
                yield f"BT /{face} 1 Tf {at:.3f} 0 Td <{letters}> Tj ET"
            else:
                height, baseline = lettering.PICTURE_HEIGHT, lettering.PICTURE_BASELINE
                place = f"{length:.3f} 0 0 {height} {at:.3f} {baseline - height:.3f}"
                yield f"q {place} cm /{self._names[part, face]} Do Q"
            at += length
        yield "Q"

    def _ems(self, part: str, face: Face) -> float:
        if lettering.is_settable(part):
            return lettering.ems(part, face)
        return self._pictures[part, face].width / lettering.PICTURE_EM[face]


def _entry(kind: str, **fields: object) -> Any:
    return pydyf.Dictionary({"Type": f"/{kind}", **fields})


def _image_mask(stencil: Stencil) -> Any:
    """A bit for each pixel, the highest first."""
    length, width = (stencil.width + 7) // 8, stencil.width
    rows = reversed(pack_rows(stencil.pixels[::-1], width))
    bits = b"".join((row << 8 * length - width).to_bytes(length) for row in rows)
    fields = _entry("XObject", Subtype="/Image", Width=width, Height=stencil.height)
    fields.update(ImageMask="true", BitsPerComponent=1, Decode=pydyf.Array([1, 0]))
    return pydyf.Stream([bits], fields, compress=True)


def _rgb(colour: Colour) -> str:
    return " ".join(number(channel / 255) for channel in colour)


def _path(data: str) -> str:
    words = []
    for trail in trails_of(data):
        words.append(f"{trail[0][0]:g} {trail[0][1]:g} m")
        for before, step in pairwise(trail):
            words.append(_curves(before, step) if step[2] else f"{step[0]:g} {step[1]:g} l")
    return " ".join(words)


def _curves(begin: Step, end: Step) -> str:
    """PDF has no arcs. A cubic curve strays from a quarter turn by 0.03% of its radius."""
    (x, y), angles = along_arc(begin, end, 91)
    radius, pull = abs(end[2]), 4 / 3 * math.tan((angles[1] - angles[0]) / 4)
    words = []
    for first, last in pairwise(angles):
        for angle, reach in (first, pull), (last, -pull), (last, 0):
            cos, sin = radius * math.cos(angle), radius * math.sin(angle)
            words.append(f"{x + cos - reach * sin:.3f} {y + sin + reach * cos:.3f}")
        words.append("c")
    return " ".join(words)
