"""How long a text is, and which parts of it the fonts that every PDF reader has can set."""

import re
import unicodedata
from collections.abc import Iterable

from meiro.formats.vector.marks import Face, Group, Mark, Text

# Text that those fonts lack goes in as a picture, whose height and baseline these are, in ems.
PICTURE_HEIGHT, PICTURE_BASELINE = 1.5, 1.1
PICTURE_EM = {"plain": 64, "heading": 192}  # pixels

PDF_FONTS = {"plain": "Helvetica", "heading": "Times-Bold"}
PDF_ENCODING = "cp1252"

# Their widths from " " to "~", in thousandths of an em.
_WIDTHS = {
    "plain": """278 278 355 556 556 889 667 191 333 333 389 584 278 333 278 278 556 556 556 556 556
        556 556 556 556 556 278 278 584 584 584 556 1015 667 667 722 722 667 611 778 722 278 500 667
        556 833 722 778 667 778 722 667 611 722 667 944 667 667 611 278 278 278 469 556 333 556 556
        500 556 556 278 556 556 222 222 500 222 833 556 556 556 556 333 500 278 556 500 722 500 500
        500 334 260 334 584""",
    "heading": """250 333 555 500 500 1000 833 278 333 333 500 570 250 333 250 278 500 500 500 500
        500 500 500 500 500 500 333 333 570 570 570 500 930 722 667 722 722 667 611 778 778 389 500
        778 667 944 722 778 611 778 722 556 667 722 722 1000 722 722 667 333 278 333 581 500 333 500
        556 444 556 444 333 500 556 278 333 556 278 833 556 500 556 556 444 389 333 556 500 722 500
        500 444 394 220 394 520""",
}
_EMS = {
    face: {chr(code): int(width) / 1000 for code, width in enumerate(widths.split(), ord(" "))}
    for face, widths in _WIDTHS.items()
}
_AS_WIDE_AS = str.maketrans("·×–—‘’“”…ßøØæÆ", ".+0W,,00WboOwW")
_UNKNOWN_EMS = 0.68


def ems(text: str, face: Face) -> float:
    """Exact for ASCII, and an estimate for the rest."""
    letters = unicodedata.normalize("NFC", text).translate(_AS_WIDE_AS)
    return sum(_EMS[face].get(letter) or _guess(letter, face) for letter in letters)


def _guess(letter: str, face: Face) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1
    return _EMS[face].get(unicodedata.normalize("NFD", letter)[0], _UNKNOWN_EMS)


def wrapped(text: str, face: Face, room: float) -> list[str]:
    """Lines of at most `room` ems, broken at spaces where there are any."""
    lines, line, length = [], "", 0.0
    for letter in text:
        width = ems(letter, face)
        if line and width and length + width > room:
            head, space, tail = line.rpartition(" ")
            lines.append(head if space and letter != " " else line)
            line = tail if space and letter != " " else ""
            length = ems(line, face)
            if letter == " ":
                continue
        line, length = line + letter, length + width
    return [*lines, line]


def is_settable(text: str) -> bool:
    return text.isprintable() and text.encode(PDF_ENCODING, "ignore").decode(PDF_ENCODING) == text


def parts(text: str) -> list[str]:
    """Numbers are set apart, so that 第1問 to 第100問 need two pictures and not a hundred."""
    if is_settable(text) or any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        return [text]
    return [part for part in re.split("([0-9]+)(?![\ufe0f\u20e3])", text) if part]


def unsettable(marks: Iterable[Mark]) -> list[tuple[str, Face]]:
    """The parts of texts that a PDF needs a picture of, each once."""
    found = []
    for mark in marks:
        if isinstance(mark, Text):
            found += [(part, mark.face) for part in parts(mark.text) if not is_settable(part)]
        elif isinstance(mark, Group):
            found += unsettable(mark.marks)
    return list(dict.fromkeys(found))
