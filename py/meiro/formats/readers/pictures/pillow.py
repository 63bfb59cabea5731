"""Decoding a picture outside the page, where there is no browser to do it."""

import io
from collections.abc import Iterator

from PIL import Image, ImageOps

from meiro import limits
from meiro.errors import MeiroError
from meiro.formats.readers.common import Options, Reading
from meiro.formats.readers.pictures.kinds import check_png, check_size, damaged
from meiro.formats.readers.pictures.planes import Box, Plane
from meiro.formats.readers.pictures.raster import Channels
from meiro.formats.readers.pictures.reading import read_picture
from meiro.formats.readers.pictures.tracing import Drawing
from meiro.slices import finish

_BAND_PIXELS = 200_000  # converted at a time: colour is up to 32 times the decoded size
_PALE = 170  # ink no darker than this was made for a dark page


class PillowRaster:
    def __init__(self, data: bytes, kind: str) -> None:
        self.zoom = 1
        if kind == "SVG":
            from meiro.formats.readers.pictures.svg import drawn_svg

            (data, self.zoom), kind = drawn_svg(data), "PNG"
        self._image = _decoded(data, kind)
        self.width, self.height = self._image.size
        self.box = Box(0, 0, self.width, self.height)
        self._backdrop = _backdrop(self._image)

    def flat(self, box: Box) -> Image.Image:
        """A part of the picture in RGB."""
        image = self._image if box == self.box else self._image.crop(box)
        if not self._backdrop:
            return image if image.mode == "RGB" else image.convert("RGB")
        flat, image = Image.new("RGB", image.size, self._backdrop), image.convert("RGBA")
        flat.paste(image, mask=image)
        return flat

    def rows(self, box: Box) -> Iterator[bytes]:
        for band in _bands(box, 1):
            yield from Plane(4 * box.width, self.flat(band).tobytes("raw", "RGBX")).rows()

    def channels(self, box: Box, shrink: int) -> Channels:
        width, height = box.width // shrink, box.height // shrink
        box = box._replace(right=box.left + width * shrink, bottom=box.top + height * shrink)
        pixels = b"".join(self.flat(band).reduce(shrink).tobytes() for band in _bands(box, shrink))
        return Channels(*(Plane(width, pixels[channel::3]) for channel in range(3)))


class NoSquareGrid(MeiroError):
    """The picture is a maze, but not one of tiles. Whoever can solve it in pixels catches this."""

    def __init__(self, drawing: Drawing, raster: PillowRaster) -> None:
        message = "no square grid fits the maze in this picture; meiro solve follows it in pixels"
        super().__init__(message, "file-no-grid")
        self.drawing, self.raster = drawing, raster

    def __reduce__(self) -> tuple[type[MeiroError], tuple[str, str]]:
        return MeiroError, (str(self), self.code)


def read_picture_file(data: bytes, kind: str, options: Options) -> Reading:
    raster = PillowRaster(data, kind)
    found = finish(read_picture(data, raster, options))
    if isinstance(found, Drawing):
        raise NoSquareGrid(found, raster)
    return Reading(found.maze, "image", found.grid.wall, unused=tuple(found.unused))


def _bands(box: Box, multiple: int) -> Iterator[Box]:
    rows = (_BAND_PIXELS // (box.width * multiple) + 1) * multiple
    for top in range(box.top, box.bottom, rows):
        yield box._replace(top=top, bottom=min(top + rows, box.bottom))


def _decoded(data: bytes, kind: str) -> Image.Image:
    if kind == "HEIC":
        message = "cannot read a maze from a HEIC file: save it as JPEG or PNG"
        raise MeiroError(message, "file-picture-kind", kind=kind)
    try:
        if kind == "PNG":
            check_png(data, limits.IMAGE_PIXELS)
            Image.open(io.BytesIO(data), formats=[kind]).verify()  # loading skips the checksums
        image: Image.Image = Image.open(io.BytesIO(data), formats=[kind.upper()])
        check_size(*image.size, limits.IMAGE_PIXELS)
        image.load()
        ImageOps.exif_transpose(image, in_place=True)
    except Image.DecompressionBombError:
        message = f"the image is past the limit of {limits.IMAGE_PIXELS:,} pixels"
        raise MeiroError(message) from None
    except (OSError, SyntaxError, ValueError, LookupError, EOFError, TypeError):
        raise damaged(kind) from None
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip rather than scale
        image = image.convert("I").point(lambda value: value * (1 / 257))
    return image


def _backdrop(image: Image.Image) -> str | None:
    """What is to show through: white, unless all that is drawn is pale."""
    if not image.has_transparency_data:
        return None
    size = min(image.width, 499), min(image.height, 499)
    grey, alpha = image.resize(size, Image.Resampling.NEAREST).convert("RGBA").convert("LA").split()
    drawn = grey.histogram(alpha.point(lambda value: 255 * (value > 64)))
    return "black" if 50 * sum(drawn[:_PALE]) < sum(drawn) else "white"
