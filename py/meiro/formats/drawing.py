"""Lines, boxes, dots and labels that can be saved as either SVG or PNG.

Floors and edit graphs were released in exactly these bytes, so they cannot move to `vector/`,
whose SVG has other elements and whose PNG has other pixels. A new picture belongs there.
"""

import io
from collections.abc import Sequence
from contextlib import suppress
from html import escape
from typing import TYPE_CHECKING, Literal, NamedTuple

from meiro.formats.colours import PAPER, css

if TYPE_CHECKING:
    from PIL import ImageFont

Spot = tuple[float, float]
FONT_SIZE = 12

_OVERSAMPLE = 2  # Pillow does not smooth edges, so a PNG is drawn large and shrunk
# Those with Japanese come first. Pillow's own font, the last resort, has only Latin letters.
_FONTS = (
    "NotoSansCJK-Regular.ttc",
    "Arial Unicode.ttf",
    "meiryo.ttc",
    "ipag.ttf",
    "DejaVuSans.ttf",
)


class Label(NamedTuple):
    at: Spot  # halfway up the text, at its anchor
    text: str  # with no control characters
    anchor: Literal["start", "middle", "end"] = "start"
    upright: bool = False  # turned to read from bottom to top


class Layer(NamedTuple):
    """Shapes of one colour. `size` is a line's width and a dot's diameter."""

    name: str
    colour: tuple[int, int, int]
    size: float = 1
    lines: Sequence[Sequence[Spot]] = ()
    boxes: Sequence[tuple[Spot, Spot]] = ()
    dots: Sequence[Spot] = ()
    labels: Sequence[Label] = ()


def as_svg(width: int, height: int, title: str, layers: Sequence[Layer]) -> bytes:
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
        f' height="{height}" role="img" font-family="sans-serif" font-size="{FONT_SIZE}">',
        f"<title>{escape(title)}</title>",
        f'<rect width="{width}" height="{height}" fill="{css(PAPER)}"/>',
    ]
    for layer in layers:
        colour = css(layer.colour)
        parts.append(f'<g id="{layer.name}" fill="{colour}">')
        if layer.lines:
            data = "".join("M" + "L".join(map(_pair, line)) for line in layer.lines)
            parts.append(
                f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{layer.size:g}"'
                ' stroke-linecap="round" stroke-linejoin="round"/>'
            )
        if layer.boxes:
            data = "".join(
                f"M{_pair(start)}H{x:g}V{y:g}H{start[0]:g}z" for start, (x, y) in layer.boxes
            )
            parts.append(f'<path d="{data}" shape-rendering="crispEdges"/>')
        parts += (f'<circle cx="{x:g}" cy="{y:g}" r="{layer.size / 2:g}"/>' for x, y in layer.dots)
        for at, text, anchor, upright in layer.labels:
            place = f"translate({_pair(at)}){' rotate(-90)' * upright}"
            parts.append(
                f'<text transform="{place}" y="{FONT_SIZE // 3}" text-anchor="{anchor}">'
                f"{escape(text)}</text>"
            )
        parts.append("</g>")
    return "\n".join([*parts, "</svg>\n"]).encode()


def _pair(spot: Spot) -> str:
    return f"{round(spot[0], 2):g} {round(spot[1], 2):g}"


def as_png(width: int, height: int, layers: Sequence[Layer]) -> bytes:
    from PIL import Image, ImageDraw

    def large(*spots: Spot) -> list[Spot]:
        return [(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in spots]

    image = Image.new("RGB", (width * _OVERSAMPLE, height * _OVERSAMPLE), PAPER)
    pen, font = ImageDraw.Draw(image), _font()
    for layer in layers:
        colour, radius = layer.colour, layer.size / 2
        for line in layer.lines:
            pen.line(large(*line), colour, round(layer.size * _OVERSAMPLE), joint="curve")
        for box in layer.boxes:
            pen.rectangle(large(*box), colour)
        for x, y in layer.dots:
            pen.ellipse(large((x - radius, y - radius), (x + radius, y + radius)), colour)
        for at, text, anchor, upright in layer.labels:
            length, half = int(font.getlength(text)) + 2, FONT_SIZE * _OVERSAMPLE
            stencil = Image.new("L", (length, 2 * half))
            ImageDraw.Draw(stencil).text((1, half), text, 255, font, anchor="lm")
            back = {"start": 0, "middle": length // 2, "end": length}[anchor]
            x, y = map(round, large(at)[0])
            corner = (x - half, y - length + back) if upright else (x - back, y - half)
            image.paste(colour, corner, stencil.rotate(90 * upright, expand=True))
    output = io.BytesIO()
    image.reduce(_OVERSAMPLE).save(output, "PNG")
    return output.getvalue()


def _font() -> "ImageFont.FreeTypeFont | ImageFont.ImageFont":
    from PIL import ImageFont

    for name in _FONTS:
        with suppress(OSError):
            return ImageFont.truetype(name, FONT_SIZE * _OVERSAMPLE)
    return ImageFont.load_default(FONT_SIZE * _OVERSAMPLE)
