"""What a terminal, a Markdown page or a web page does to a maze that is copied from it."""

import re
from collections.abc import Sequence

from meiro.errors import MeiroError
from meiro.formats.readers.common import Line, fault
from meiro.formats.readers.symbols import GOALS, STARTS

_ESCAPE = re.compile(r"\x1b\[[0-9;:?]*[A-Za-z]")
_TABLE_ROW = re.compile(r"\s*\|(?=.*[01#■█])((?:[^|_+]*+\|){2,}+)\s*")
_TABLE_RULE = re.compile(r"\s*\|(?:\s*:?-+:?\s*\|){2,}+\s*")


def without_colours(text: str) -> str:
    """Text less a terminal's escape sequences."""
    if "\x1b" not in text:
        return text
    plain = _ESCAPE.sub("", text)
    if not plain.strip(" \n.*" + STARTS + GOALS):
        message = "the walls are drawn in terminal colours alone: print them as # instead"
        raise MeiroError(message, "file-colours")
    return plain


def out_of_table(lines: list[Line]) -> list[Line]:
    """The rows of a Markdown table, with commas between the cells. Other text stays the same."""
    barred = [line.text for line in lines if "|" in line.text]
    rows = sum(bool(_TABLE_ROW.fullmatch(text)) for text in barred)
    # A line drawing has posts between its rows of uprights, where a table has at most one rule.
    if not rows or rows < len(barred) - 3 or any("+-" in line.text for line in lines):
        return lines
    return [
        line._replace(text=",".join(map(str.strip, line.text.strip()[1:-1].split("|"))))
        if line.text.lstrip().startswith("|")
        else line
        for line in lines
        if not _TABLE_RULE.fullmatch(line.text)
    ]


def check_spaces_survived(rows: Sequence[Line]) -> None:
    """A web page shows a run of spaces as one, which leaves rows short and no two side by side."""
    width = len(rows[0].text)
    if any("  " in row.text or len(row.text) > width + 1 for row in rows):
        return
    short = [row for row in rows if len(row.text) < width and " " in row.text.strip()]
    # Trimming may shorten the rows of an entrance and an exit, but a wide cell would show spaces.
    is_wide = rows[0].text.startswith("+--")
    if len(short) > 2 or (is_wide and any(row.text[-1] in "+|" for row in short)):
        message = (
            "runs of spaces have collapsed into one, as they do on a web page;"
            " copy the maze again from its raw text"
        )
        raise fault(short[0].number, message, "collapsed")
