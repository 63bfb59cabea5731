"""A maze's shape as the command takes it: a name, a picture's file, or a text and its font."""

import io
from pathlib import Path

from meiro import limits
from meiro.cli.files import read_input
from meiro.errors import MeiroError, quoted
from meiro.files import read_file
from meiro.grids.shapes import SHAPES, Pattern, patterns


def shape_from(shape: str | None, text: str | None, font: str | None) -> str | Pattern | None:
    if text is not None:
        from meiro.formats.fonts import draw_text

        if shape is not None:
            raise MeiroError("--text is the maze's shape, so it cannot go with --shape")
        font_file = None if font is None else read_file(font)
        drawn = draw_text(f" {patterns.checked_text(text)} ", patterns.TEXT_EM, font_file)
        return patterns.text_pattern(drawn)
    if font is not None:
        raise MeiroError("--font is for --text, which is missing")
    if shape is None or shape in SHAPES:
        return shape
    if shape != "-" and Path(shape).name == Path(shape).stem == shape and not Path(shape).exists():
        names = ", ".join(SHAPES)
        raise MeiroError(f"shape must be a picture's file or one of {names}, not {quoted(shape)}")
    return _silhouette(read_input(shape), shape)


def _silhouette(data: bytes, name: str) -> Pattern:
    from PIL import Image, ImageOps

    too_large = f"{quoted(name)} is past the limit of {limits.IMAGE_PIXELS:,} pixels"
    try:
        image: Image.Image = Image.open(io.BytesIO(data))
        if image.width * image.height > limits.IMAGE_PIXELS:
            raise MeiroError(too_large)
        image = ImageOps.exif_transpose(image)
        if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip and not scale
            image = image.point(lambda value: value * (1 / 257))
        image = image.convert("RGBA")
    except Image.DecompressionBombError:
        raise MeiroError(too_large) from None
    except (OSError, SyntaxError, ValueError):
        message = f"{quoted(name)} cannot be read as a picture: save it as PNG or JPEG"
        raise MeiroError(message) from None
    image.thumbnail((patterns.SILHOUETTE_SIDE,) * 2)
    return patterns.silhouette_pattern(image.width, image.tobytes())
