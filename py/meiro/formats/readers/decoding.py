"""From bytes to numbered lines, in whichever encoding the file was saved."""

import codecs
import re
from contextlib import suppress

from meiro import limits
from meiro.errors import MeiroError
from meiro.formats.readers.common import Line

MARKED = (  # UTF-32 first: its mark begins like UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UNMARKED_WIDE = ("utf-16-le", "utf-16-be")
_GUESSES = ("utf-8", "cp932", "euc_jp", "cp1252", "cp437")
_OTHER_KINDS = {
    rb"%PDF-": "PDF",
    rb"PK\x03\x04": "ZIP or Office",
    rb"\x1f\x8b": "gzip",
    rb"\x93NUMPY": "NumPy",
    rb"{\\rtf": "RTF",
}
_SAMPLE = 4096
# Characters that a wrong decoding produces and a maze does not use.
_UNLIKELY = re.compile(r"[^\n\r\t -~\xa0·\u2500-\u25ff\u3000-\u30ff＃＊Ａ-Ｚ０-９]")
_KANJI = re.compile(r"[\u4e00-\u9fff]")
_CONTROL = re.compile(r"(?!\x1b\[)[\0-\x08\x0e-\x1f]")  # but for the colours of a terminal
_ODD_SPACES = "\xa0\u2002\u2003\u2007"
_INVISIBLE = "\ufeff\u200b\ufe0e\ufe0f"  # joined files' marks; selectors after emoji squares


def decode(data: bytes) -> str:
    """The text of a file, with `\\n` line ends and without what an editor would not show."""
    for signature, kind in _OTHER_KINDS.items():
        if re.match(signature, data[:_SAMPLE], re.DOTALL):
            message = f"cannot read a maze from a {kind} file: save it as text, CSV or PNG"
            raise MeiroError(message, "file-kind", kind=kind)
    text = as_text(data).removesuffix("\x1a")  # the end-of-file mark of DOS
    if _CONTROL.search(text[:_SAMPLE]):
        raise MeiroError("the file is neither text nor a picture", "file-binary")
    for character in _INVISIBLE:
        text = text.replace(character, "")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    for character in _ODD_SPACES:
        text = text.replace(character, " ")
    return text


def numbered(text: str) -> list[Line]:
    if text.count("\n") > limits.FILE_LINES:
        message = f"the file is past the limit of {limits.FILE_LINES:,} lines"
        raise MeiroError(message, "file-lines", high=limits.FILE_LINES)
    lines = text.removesuffix("\n").split("\n")
    return [Line(number, line) for number, line in enumerate(lines, 1)]


def as_text(data: bytes, guesses: tuple[str, ...] = _GUESSES, errors: str = "replace") -> str:
    for mark, encoding in MARKED:
        if data.startswith(mark):
            return data.decode(encoding, errors)
    if b"\0" in data[:_SAMPLE] or b"\xa0%\xa0%" in data[:_SAMPLE]:  # the second is ■■ in UTF-16
        return _likeliest(data, _UNMARKED_WIDE, errors)
    with suppress(UnicodeError):
        return data.decode()
    return _likeliest(data, guesses, errors)


def _likeliest(data: bytes, encodings: tuple[str, ...], errors: str) -> str:
    """The decoding with the fewest surprises."""

    def surprises(encoding: str) -> int:
        text = data[:_SAMPLE].decode(encoding, "replace")
        # A title has many kanji once each. Blocks that are taken for kanji repeat a few.
        title = len(set(_KANJI.findall(text))) if encoding in _GUESSES[1:] else 0
        return len(_UNLIKELY.findall(text)) - title + text.count("\ufffd")

    return data.decode(min(encodings, key=surprises), errors)
