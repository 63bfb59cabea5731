"""Decoding PNG outside the page, where there is no browser to do it."""

import io
import warnings
from collections.abc import Iterator

from meiro.formats.readers.image import damaged_png

_BAND = 256  # rows converted at a time: RGBA is up to 32 times the size of the decoded image


def pixel_rows(data: bytes) -> Iterator[bytes]:
    """Rows of RGBA pixels, as the picture looks on white."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            Image.open(io.BytesIO(data), formats=["PNG"]).verify()  # loading skips the checksums
            image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG"])
            image.load()
    except (OSError, SyntaxError, ValueError, IndexError, EOFError):
        raise damaged_png() from None
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip rather than scale
        image = image.point(lambda value: value * (1 / 257))
    stride = 4 * image.width
    for top in range(0, image.height, _BAND):
        band = image.crop((0, top, image.width, min(top + _BAND, image.height))).convert("RGBA")
        pixels = Image.alpha_composite(Image.new("RGBA", band.size, "white"), band).tobytes()
        for at in range(0, len(pixels), stride):
            yield pixels[at : at + stride]
