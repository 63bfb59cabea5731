"""Finding the rows of a maze among the titles, size lines and punctuation around them."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from meiro.errors import MeiroError
from meiro.formats.readers.common import Line, fault, no_rows, several_mazes
from meiro.formats.readers.symbols import GOALS, STARTS, TILE_LETTERS

_WORD = re.compile(r"[^\W\d_]{2,}")
_SPACED_WORD = re.compile(r"\s[^\W\d_]{3,}\s")
_PUNCTUATION = re.compile(
    r"""\s*(```.*|'''|\"\"\"|[\[\]{}()]+[,;]?|={3,}|~{3,}|[a-zA-Z] ?=.*)\s*"""
)
_QUOTED_ROW = re.compile(r"""[^"']*+(["'])([^"']{2,})\1[\s,;\]})+]*""")
_LIST_OF_CELLS = re.compile(r"[\[{](\s*+[^\[\]{}\s,]++[\s,]++[^\[\]{}\s,][^\[\]{}]*+)[\]}]")
_LIST_OF_STRINGS = re.compile(r"""(?:\s*+(["'])[^"']{2,}+\1\s*+,?)++""")
_SIZE = re.compile(r"\s*0?([1-9]\d{0,8})(?:\s*[x×,;]\s*|\s+)0?([1-9]\d{0,8})[\s,;]*")
_GLANCE = 400  # characters at each end of a line that tell prose from tiles


class Body(NamedTuple):
    rows: list[Line]
    notes: list[Line]  # the lines above and below the rows

    def skipped(self) -> tuple[int, ...]:
        gaps = [row.number - 1 for row in self.rows if row.after_gap]
        return tuple(sorted([note.number for note in self.notes] + gaps))


def unwrapped(lines: list[Line]) -> list[Line]:
    """Rows out of a program's list of lists, or its list of strings. Other lines stay the same."""
    if any("[" in line.text or "{" in line.text for line in lines):
        lines = _out_of_brackets(lines)
    quoted = [_QUOTED_ROW.fullmatch(line.text) if _has_quote(line.text) else None for line in lines]
    if 2 * sum(map(bool, quoted)) > sum(bool(line.text.strip()) for line in lines):
        return [
            Line(line.number, row[2].removesuffix("\\n")) if row else line
            for line, row in zip(lines, quoted, strict=True)
        ]
    return lines


def _out_of_brackets(lines: list[Line]) -> list[Line]:
    """A line for each innermost list, however it was wrapped, and for what stands between them."""
    pieces = _LIST_OF_CELLS.split("\n".join(line.text for line in lines))
    if len(pieces) == 3 and len(lines) == 1 and _LIST_OF_STRINGS.fullmatch(pieces[1]):
        return [Line(1, string) for string in re.findall("[\"'][^\"']*[\"']", pieces[1])]
    if len(pieces) < 5:
        return lines
    found, number = [], 1
    for at, piece in enumerate(pieces):
        if at % 2:
            found.append(Line(number, piece.replace("\n", " ")))
        else:
            if re.search(r"\d[\s,]+\d[\s,]+\d", piece):
                raise fault(number, "a row's brackets or commas are broken", "brackets")
            between = enumerate(piece.split("\n"), number)
            found += [Line(*line) for line in between if line[1].strip(" \t,;[]{}()")]
        number += piece.count("\n")
    return found


def _has_quote(text: str) -> bool:
    return '"' in text or "'" in text


def is_prose(text: str, wall: str | None) -> bool:
    """Whether a line holds a word, or is a fence, a bracket, an underline or an assignment."""
    tile_letters = {*TILE_LETTERS, *(wall or "")}

    def is_word(letters: str) -> bool:
        is_pattern = len(letters) > 2 * len(set(letters))
        is_truth = letters.lower() in ("true", "false")
        return not (is_pattern or is_truth or set(letters) <= tile_letters)

    glance = text if len(text) < 2 * _GLANCE else f"{text[:_GLANCE]} {text[-_GLANCE:]}"
    return bool(_PUNCTUATION.fullmatch(glance)) or any(map(is_word, _WORD.findall(glance)))


def is_writing(lines: list[Line]) -> bool:
    """Whether most lines hold words, and more different ones than a maze has kinds of tile."""
    written = [line.text[:_GLANCE] for line in lines[:_GLANCE] if line.text.strip()]
    wordy = [text for text in written if is_prose(text, None)]
    words = Counter(_WORD.findall(" ".join(wordy)))
    is_varied = len(words) > 8 or 2 * len(words) > words.total()
    return is_varied and 3 * len(wordy) >= 2 * len(written)


def typical_row(lines: list[Line], wall: str | None) -> str:
    """A line of the length that most of the text has, prose aside: a row, if there are any."""
    written = [line.text for line in lines if line.text.strip()]
    if not written:
        raise MeiroError("the file is empty", "file-empty")
    rows = [text for text in written if not is_prose(text, wall) and text.strip(" \t,;")]
    rows = [text for text in rows if not _SIZE.fullmatch(text)] or rows or written
    lengths = Counter(map(len, rows))
    usual = max(lengths, key=lambda length: length * lengths[length])
    rows = [text for text in rows if len(text) == usual]
    # In a narrow map a row may be all marks, which do not show what kind of file this is.
    rows = [text for text in rows if text.strip(STARTS + GOALS + "* \t,;")] or rows
    return rows[len(rows) // 2]


def find_body(
    lines: list[Line], is_note: Callable[[Line], bool], is_blank: Callable[[Line], bool]
) -> Body:
    """The one block of rows. Notes may stand above and below it, and blank lines anywhere."""
    written = [(at, line) for at, line in enumerate(lines) if not is_blank(line)]
    notes = {at: line for at, line in written if is_note(line)}
    places = [at for at, _ in written if at not in notes]
    among = [note for at, note in notes.items() if places and places[0] < at < places[-1]]
    if len(among) >= len(places):
        raise no_rows()
    if among:
        raise several_mazes(among[0].number)
    gaps = [after - before - 1 for before, after in pairwise(places)]
    spacing = min(gaps) if len(gaps) > 1 else 0  # a file may be double-spaced throughout
    rows = [
        lines[at]._replace(after_gap=True) if gap > spacing else lines[at]
        for at, gap in zip(places, [0, *gaps], strict=True)
    ]
    return Body(rows, list(notes.values()))


def row_likeness(rows: list[str], separators: str) -> Callable[[str], bool]:
    """A test for a row with a slip or a remark in it, which must not be skipped as a title."""
    if not rows:
        raise no_rows()
    width = Counter(len(row.strip()) for row in rows).most_common(1)[0][0]
    usual = set().union(*(row[:_GLANCE] for row in rows[:: len(rows) // 50 + 1]))
    ink = usual - set(separators)

    def is_whole_row(text: str) -> bool:
        return len(text) == width > 2 and set(text) <= usual and sum(map(text.count, ink)) > 1

    def resembles(text: str) -> bool:
        text = text.strip()
        if is_whole_row(text[:width]) or is_whole_row(text[-width:]):
            return True
        if len(text) != width and _SPACED_WORD.search(text):  # ### Level 1 ###
            return False
        written = len(text) - sum(map(text.count, separators))
        return 2 * len(text) >= width and 5 * sum(map(text.count, ink)) >= 3 * written > 0

    return resembles


def check_stated_size(body: Body, width: int, height: int) -> None:
    """A size line that agrees on the width but promises more rows means the file was cut short."""
    for note in body.notes:
        if note.number < body.rows[0].number and (size := _SIZE.fullmatch(note.text)):
            stated = sorted((int(size[1]), int(size[2])))
            if stated in (sorted((width, height)), sorted((width // 2, height // 2))):
                return
            if width in stated and sum(stated) - width > height:
                promised = sum(stated) - width
                message = f"the size promises {promised} rows, but the file has {height}"
                raise fault(note.number, message, "size", promised=promised, found=height)
            return
