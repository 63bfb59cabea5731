"""Text as the items that a diff compares: lines, words or characters."""

import re
from itertools import islice

_MARKS = "\u0300-\u036f\u1ab0-\u1aff\u20d0-\u20ff\u3099\u309a\ufe00-\ufe0f\U0001f3fb-\U0001f3ff"
# What a reader takes for one character: a flag, or a letter with its accents and joined parts.
_CHARACTER = f"[\U0001f1e6-\U0001f1ff]{{2}}|.(?:[{_MARKS}]|\u200d.)*"
_SIGNS = r"!-/:-@\[-^`{-~¡«»¿" "\u2010-\u2bff\U0001f000-\U0001faff"
_LETTER = rf"[^\s{_SIGNS}" "\u3000-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"
# Japanese and Chinese have no spaces. A word there is a run of one kana script, or a single
# ideograph, since a run of those may be a whole sentence: 迷|路|を|クリア|する.
_KANA = "[\u3041-\u309f]+|[\u30a1-\u30fa\u30fc\uff66-\uff9f]+"

UNITS = {
    "lines": r"[^\n]*\n|[^\n]+",  # only \n ends a line, and a line keeps its end
    "words": rf"{_LETTER}+(?:['’]{_LETTER}+)*|{_KANA}|(?=\S)(?:{_CHARACTER})",
    "chars": rf"(?s:{_CHARACTER})",
}


def split(text: str, unit: str) -> list[str]:
    """A text's items. Words leave out the space between them, which would only match by luck."""
    return re.findall(UNITS[unit], text)


def spans(text: str, unit: str) -> list[tuple[int, int]]:
    """Where each of a text's items starts and ends."""
    return [found.span() for found in re.finditer(UNITS[unit], text)]


def has_more_than(most: int, text: str, unit: str) -> bool:
    """Whether a text has more than `most` items, found without holding them."""
    return len(text) > most and any(islice(re.finditer(UNITS[unit], text), most, None))


def decode(data: bytes) -> str:
    """Any bytes as text that `encode` turns back into the same bytes."""
    return data.decode("utf-8", "surrogateescape")


def encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def is_binary(data: bytes) -> bool:
    return b"\0" in data


def visible(item: str) -> str:
    """An item as a label: no line end, and a sign for whatever has no shape of its own."""
    if item in ("\n", " ", "\t"):
        return {"\n": "↵", " ": "·", "\t": "→"}[item]
    shown = " ".join(item.split()) or ("↵" if "\n" in item else "·")
    return re.sub("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", "\ufffd", shown)
