"""Matrices: cells parted by commas, semicolons, tabs or spaces, or digits side by side."""

import re
from itertools import pairwise

from meiro.ends import check_map_size
from meiro.formats.readers.body import Body, find_body, is_prose, row_likeness
from meiro.formats.readers.common import Line, Options, Reading, fault
from meiro.formats.readers.symbols import GOALS, MOST_SYMBOLS, STARTS
from meiro.formats.readers.tiles import read_tiles

_FILLER = " \t,;\"'"
_MARK = f"[{STARTS}{GOALS}*]"
_SIDE_BY_SIDE = re.compile(rf"(?:[0-9]|{_MARK})+")
_SPACED_CELL = re.compile(rf"-?[0-9][0-9.eE+]*|{_MARK}|(?i:true|false)|\.\.\.")
_OUR_ROW = re.compile(r"[01SG*](?: [01SG*])*")
_WHOLE = re.compile(r"\+?(-?[0-9]{1,9})(?:[.,]0*)?(?:[eE][+-]?0+)?")
_FEW_NUMBERS = re.compile(r"[\s,;(]*[0-9]{1,9}(?:[\s,;x×()]+[0-9]{1,9}){0,3}[\s,;)]*")
_WORD = re.compile(r"[^\W\d_]{2,}")
_FIRST_STAND_IN = 0xE000  # private use


def separator_of(typical: str, lines: list[Line]) -> str | None:
    """What parts the cells of a matrix ("" for nothing), or None if this is not one."""
    if all(_OUR_ROW.fullmatch(line.text[:99]) for line in lines[:99]):
        return " "  # a solution can leave the typical row without a digit
    top = "".join(line.text[:99] for line in lines[:9])
    if any(set(top) - set(STARTS + GOALS) == {d, " "} and d * 3 in top for d in "01"):
        return None  # walls of one digit round passages of space
    row = typical.strip()
    for separator in "\t;,":
        cells = row.removesuffix(separator).split(separator, 50)[:50]
        if len(cells) > 1 and all(_is_cell(cell) for cell in cells):
            return separator
    cells = row.rstrip(",;").split(maxsplit=50)[:50]
    if not re.search("[0-9]|(?i:true|false)", row):
        return None
    if len(cells) == 1 and _SIDE_BY_SIDE.fullmatch(cells[0]):
        return ""
    return " " if all(map(_SPACED_CELL.fullmatch, cells)) else None


def _is_cell(cell: str) -> bool:
    cell = cell.strip(" \"'")
    return len(cell) < 2 or bool(re.fullmatch(r"[\w.,+-]+", cell))


def read_matrix(lines: list[Line], typical: str, separator: str, options: Options) -> Reading:
    body = _matrix_body(lines, typical, separator, options.wall)
    names: dict[str, str] = {}
    rows = [row._replace(text=_symbols(row, separator, names)) for row in body.rows]
    # A separator at the end or the start of every row holds no tile.
    indent = min(len(row.text) - len(row.text.lstrip(" ")) for row in rows)
    width = max(len(row.text.rstrip(" ")) for row in rows)
    rows = [row._replace(text=row.text[indent:width]) for row in rows]
    return read_tiles(body._replace(rows=rows), "matrix", options, {v: k for k, v in names.items()})


def _matrix_body(lines: list[Line], typical: str, separator: str, wall: str | None) -> Body:
    written = [line for line in lines if line.text.strip(_FILLER)]
    columns = _count(typical, separator)
    check_map_size(max(columns, 1), len(written) or 1)
    wordy = {line.text for line in written if _is_wordy(line.text, typical, wall)}
    wordy -= _rows_of_words(wordy, separator, columns)
    plain = [line.text for line in written if line.text not in wordy]
    resembles_row = row_likeness(plain or [typical], _FILLER)
    sizes = _size_lines(written, separator, columns)
    body = find_body(
        lines,
        is_note=lambda line: line in sizes or (line.text in wordy and not resembles_row(line.text)),
        is_blank=lambda line: not line.text.strip(_FILLER),
    )
    return _without_labels(body, separator)


def _is_wordy(text: str, typical: str, wall: str | None) -> bool:
    decoration = re.match(r"\s*(#|//|---)", text) and not set("#/-") & set(typical)
    return bool(decoration and re.search("[0-9]", typical)) or is_prose(text, wall)


def _rows_of_words(texts: set[str], separator: str, columns: int) -> set[str]:
    """The lines that are full rows of a few words, over and over, as in wall,path,wall."""
    rows = {text for text in texts if separator and _count(text, separator) == columns > 4}
    return rows if len(rows) > 1 and len(set(_WORD.findall(" ".join(rows)))) < 5 else set()


def _size_lines(lines: list[Line], separator: str, columns: int) -> set[Line]:
    """The short lines of numbers at either end that give a size or a position."""
    found = set()
    for end in lines[:8], lines[:-8:-1]:
        short = []
        for line in end:
            if _FEW_NUMBERS.fullmatch(line.text) and _is_apart(line.text, separator, columns):
                short.append(line)
            elif not is_prose(line.text, None):
                break
        # Noughts and ones alone may be a row that was cut short, which must be reported.
        numbers = [number for line in short for number in re.findall("[0-9]+", line.text)]
        if any(set(number) - {"0", "1"} or int(number) == columns > 1 for number in numbers):
            found.update(short)
    return found


def _is_apart(text: str, separator: str, columns: int) -> bool:
    if separator == "" and not text.strip(_FILLER).isdigit():
        return True
    return _count(text, separator) != columns and (separator != "" or len(text.strip()) <= 5)


def _count(text: str, separator: str) -> int:
    return len(_cells(text.strip().rstrip(",;"), separator))


def _cells(text: str, separator: str) -> list[str]:
    if separator in ("", " "):
        text = text.strip().rstrip(",;")
        return text.split() if separator else list(text)
    return text.rstrip(", " if separator == ";" else "").split(separator)


def _without_labels(body: Body, separator: str) -> Body:
    """Drop the heading row and the index column that spreadsheets and data frames add."""
    if not separator or len(body.rows) < 2:
        return body
    heading, *rows = body.rows
    labels = [cell.strip(_FILLER) for cell in _cells(heading.text, separator)]
    named = [label for label in labels if label]
    is_size = sorted(named) == sorted(["2", str(len(rows))])  # a size line as wide as the rows
    is_distinct = len(named) > 4 and "*" not in named and len(set(named)) == len(named)
    # Fewer column numbers look like tiles and a start, but then a goal would be marked below.
    is_counted = ",".join(named) in ("0,1,2", "0,1,2,3") and not any("3" in r.text for r in rows)
    if is_size or is_distinct or (is_counted and separator != " " and named == labels):
        body = Body(rows, [*body.notes, heading])
    splits = [row.text.split(separator.strip(" ") or None, 1) for row in body.rows]
    firsts = ["".join(split[:1]).strip(_FILLER) for split in splits]
    if len(firsts) > 4 and all(re.fullmatch("[0-9]{1,9}", first) for first in firsts):
        counts_up = all(int(after) == int(before) + 1 for before, after in pairwise(firsts))
        if counts_up and all(len(split) == 2 for split in splits):
            rows = [row._replace(text=s[1]) for row, s in zip(body.rows, splits, strict=True)]
            return body._replace(rows=rows)
    return body


def _symbols(row: Line, separator: str, names: dict[str, str]) -> str:
    """A row as one character for each cell. An empty cell becomes a space."""
    text = row.text.strip(" ") if separator != "\t" else row.text
    if separator and not text[1::2].strip(separator) and separator not in text[::2]:
        return text[::2]  # the usual case, at a fraction of the cost
    cells = _cells(row.text, separator)
    symbols = {cell: _symbol(row, cell, names) for cell in dict.fromkeys(cells)}
    return "".join(map(symbols.__getitem__, cells))


def _symbol(row: Line, cell: str, names: dict[str, str]) -> str:
    cell = cell.strip().strip("\"'").strip()
    if number := _WHOLE.fullmatch(cell):
        cell = number[1]
    cell = {"true": "1", "false": "0", "": " "}.get(cell.lower(), cell)
    if len(cell) == 1:
        return cell
    if len(cell) > 12 or len(names) > MOST_SYMBOLS:
        message = f"{cell[:12]!r} is not a tile: each cell must hold 0, 1 or one other symbol"
        raise fault(row.number, message, "cell", symbol=cell[:12])
    return names.setdefault(cell, chr(_FIRST_STAND_IN + len(names)))
