"""Text drawn with the fonts of this machine, by Pillow. The page uses the browser's instead."""

import io
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

from PIL import Image, ImageDraw, ImageFont

from meiro.errors import MeiroError, quoted
from meiro.formats.vector import lettering
from meiro.formats.vector.marks import Face
from meiro.grids.shapes.stencil import Stencil

Font = ImageFont.FreeTypeFont

# Pillow looks for these among the system's fonts: Linux's, then macOS's, then Windows's.
_BOLD = (
    "DejaVuSans-Bold.ttf",
    "NotoSansCJK-Bold.ttc",
    "Verdana Bold.ttf",
    "verdanab.ttf",
    "ヒラギノ角ゴシック W6.ttc",
    "meiryob.ttc",
)
_REGULAR = (
    "NotoSansCJK-Regular.ttc",
    "ipag.ttf",
    "DejaVuSans.ttf",
    "Arial Unicode.ttf",
    "meiryo.ttc",
    "arial.ttf",
)
_NO_LETTER = "\U0010ffff"  # for which a font shows its sign for a missing letter
_INK = bytes(128) + b"\1" * 128


def draw_text(text: str, em: int, font_file: bytes | None = None, bold: bool = True) -> Stencil:
    """One line, at `em` pixels. With no font file, in the first font that has every letter."""
    text = unicodedata.normalize("NFC", text)
    font = _font_for(text, em, font_file, bold)
    size = max(1, round(font.getlength(text))), round(lettering.PICTURE_HEIGHT * em)
    image = Image.new("L", size)
    ImageDraw.Draw(image).text((0, lettering.PICTURE_BASELINE * em), text, 255, font, anchor="ls")
    return Stencil(image.width, image.tobytes().translate(_INK))


def picture_of_text(text: str, face: Face, font_file: bytes | None = None) -> Stencil:
    """What a PDF shows for a text that its own fonts lack."""
    return draw_text(text, lettering.PICTURE_EM[face], font_file, bold=face == "heading")


def _font_for(text: str, em: int, font_file: bytes | None, bold: bool) -> Font:
    fewest = text
    for font in _installed(em, bold) if font_file is None else [_opened(font_file, em)]:
        if not (lacking := _lacking(font, text)):
            return font
        fewest = min(lacking, fewest, key=len)
    letter = f"{quoted(fewest[0])} (U+{ord(fewest[0]):04X})"
    whose = "the font has no" if font_file is not None else "found no font for this text with the"
    raise MeiroError(f"{whose} letter {letter}: name one that has it with --font")


def _opened(font_file: bytes, em: int) -> Font:
    try:
        return Font(io.BytesIO(font_file), em)
    except OSError:
        raise MeiroError("--font must be a TrueType or OpenType font file") from None


def _installed(em: int, bold: bool) -> Iterator[Font]:
    for name in _BOLD + _REGULAR if bold else _REGULAR + _BOLD:
        with suppress(OSError):
            yield ImageFont.truetype(name, em)
    if isinstance(own := ImageFont.load_default(em), Font):
        yield own


def _lacking(font: Font, text: str) -> str:
    def look(letter: str) -> tuple[object, bytes]:
        return font.getbbox(letter), bytes(font.getmask(letter))

    missing = look(_NO_LETTER)
    letters = [letter for letter in dict.fromkeys(text) if not _is_unseen(letter)]
    return "".join(letter for letter in letters if look(letter) == missing)


def _is_unseen(letter: str) -> bool:
    """A space, a joiner, or a selector of a letter's variant."""
    return (
        letter.isspace() or unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"
    )
