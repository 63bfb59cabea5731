"""Which files are pictures, and which of those are refused before they are decoded."""

import re
import struct

from meiro import limits
from meiro.errors import MeiroError

HEAD = 4096  # the bytes at the start of a file that are enough to tell

_SIGNATURES = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM....\0\0\0\0",
    "WebP": rb"RIFF....WEBP",
    "TIFF": rb"II\*\0|MM\0\*",
    "AVIF": rb"....ftypavi[fs]",
    "HEIC": rb"....ftyp(hei[cx]|mif1)",
    "PPM": rb"P[4-6]\s+[#\d]",
    "SVG": rb"(\xef\xbb\xbf)?(?>\s+|<\?.*?\?>|<!--.*?-->)*+<(svg|!DOCTYPE svg)\b",
}


def picture_kind(data: bytes) -> str | None:
    head = data[:HEAD]
    return next((kind for kind, mark in _SIGNATURES.items() if re.match(mark, head, re.S)), None)


def check_png(head: bytes, most_pixels: int) -> None:
    if head[12:16] != b"IHDR" or len(head) < 24:
        raise damaged("PNG")
    if b"tEXtMeiro\0dungeon" in head[:HEAD]:
        message = "this is a picture of a dungeon: give its text or JSON instead"
        raise MeiroError(message, "file-dungeon-picture")
    width, height = struct.unpack(">2I", head[16:24])
    check_size(width, height, most_pixels)


def check_size(width: int, height: int, most_pixels: int) -> None:
    size = f"{width}x{height}"
    if width * height > most_pixels:
        message = f"an image of {size} is past the limit of {most_pixels:,} pixels"
        raise MeiroError(message, "file-pixels", value=size, high=most_pixels)
    if max(width, height) > limits.IMAGE_SIDE:
        message = f"an image of {size} is past the limit of {limits.IMAGE_SIDE:,} pixels a side"
        raise MeiroError(message, "file-side", value=size, high=limits.IMAGE_SIDE)


def damaged(kind: str) -> MeiroError:
    return MeiroError(f"the {kind} image is damaged or cut short", "file-image", kind=kind)
