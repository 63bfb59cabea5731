"""Grids of characters such as `#`, `■` or `%`, and the block of text that holds a line drawing."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import islice

from meiro.cells import is_lattice
from meiro.formats.readers.body import Body, find_body, is_prose, row_likeness
from meiro.formats.readers.common import Line, Options, Reading, fault
from meiro.formats.readers.likeness import is_framed
from meiro.formats.readers.symbols import BLOCKS, GOALS, PASSAGES, STARTS, WALLS, Grid
from meiro.formats.readers.tiles import read_tiles

_NUMERAL = re.compile(r"[0-9]")
_FIELD = " " + WALLS + STARTS + GOALS


def picture_body(lines: list[Line], typical: str, wall: str | None) -> Body:
    """The rows of a picture in text, without their indent, trailing spaces or trailing comma."""
    if typical.rstrip().endswith(",") and typical.count(",") == 1:
        lines = [line._replace(text=line.text.rstrip().removesuffix(",")) for line in lines]
    numerals = bool(_NUMERAL.search(typical))
    has_uprights = any("|" in line.text for line in lines)

    def is_wordy(text: str) -> bool:
        underline = not has_uprights and "-" not in typical and set(text.strip()) == {"-"}
        return underline or is_prose(text, wall) or (not numerals and bool(_NUMERAL.search(text)))

    written = [line for line in lines if line.text.strip()]
    wordy = {line.text for line in written if is_wordy(line.text)}
    plain = [line.text for line in written if line.text not in wordy]
    resembles_row = row_likeness(plain or [line.text for line in written], " \t")
    lengths = set(map(len, plain))
    # In an untrimmed map with open sides, a line of spaces as long as the others is a row.
    is_walled = all(text[0] != " " != text[-1] for text in plain[1:-1]) and len(plain) > 2
    may_be_bare = len(lengths) == 1 and (typical.startswith("+") or has_uprights or not is_walled)
    bare_row = " " * lengths.pop() if may_be_bare else None
    body = find_body(
        lines,
        is_note=lambda line: line.text in wordy and not resembles_row(line.text),
        is_blank=lambda line: not line.text.strip() and not (line.text == bare_row != ""),
    )
    texts = [row.text for row in body.rows if row.text.strip()] or [""]
    left, right = _sides(texts)
    # Spaces that were saved are tiles for certain, so those within the widest row are kept.
    return _rewritten(body, lambda text: text.rstrip("\t")[left:right])


def _sides(texts: list[str]) -> tuple[int, int]:
    """Columns of spaces at the sides are margin, except beside an untrimmed open field."""
    left = min(len(text) - len(text.lstrip()) for text in texts)
    right = max(len(text.rstrip()) for text in texts)
    length = len(texts[0])

    def is_open(x: int) -> bool:
        is_field = all(len(text) == length and not text.strip(_FIELD) for text in texts)
        return is_field and 3 * sum(text[x] in WALLS for text in texts) < 2 * len(texts)

    return (
        0 if 0 < left < length and is_open(left) else left,
        length if 0 < right < length and is_open(right - 1) else right,
    )


def read_characters(body: Body, options: Options) -> Reading:
    for row in body.rows:
        if "\t" in row.text:
            message = "a tab stands for an unknown number of tiles; replace it with spaces"
            raise fault(row.number, message, "tab")
    if options.tile_size is not None:
        body = _narrowed(body, options.tile_size)
    else:
        body = _with_square_tiles(body)
    _check_labels(body)
    return read_tiles(body, "characters", options)


def _rewritten(body: Body, change: Callable[[str], str]) -> Body:
    return body._replace(rows=[row._replace(text=change(row.text)) for row in body.rows])


def _with_square_tiles(body: Body) -> Body:
    """Characters are twice as tall as wide, so people often spend two of them on a tile."""
    texts = [row.text for row in body.rows]
    if len(texts) < 2 and not set(texts[0].replace(" ", "")) & set(PASSAGES):
        return body  # in a single row, the spaces may well be the passages
    if len(set(map(len, texts))) > 1 and not texts[0].isascii():  # ■ beside pairs of spaces
        paired = _rewritten(body, _unpaired)
        agreed = _agreement(paired)
        if agreed > _agreement(body) and (agreed >= max(4, len(texts) - 2) or _is_maze(paired)):
            return paired
    if all(map(_is_spaced, texts)) and max(map(len, texts)) > 2:
        spaced = _rewritten(body, lambda text: text[::2])
        symbols = Grid.of(spaced.rows).counts  # with only one, the spaces were its corridors
        if (" " not in symbols and (len(symbols) > 1 or "." in symbols)) or _is_maze(spaced):
            return spaced
    if all(_is_doubled(text) for text in texts):
        doubled = _narrowed(body, 2)
        if any(block in texts[0] for block in BLOCKS) or _is_maze(doubled, lattice=True):
            return doubled
    for is_halved in _is_spaced, _is_doubled:
        odd = list(islice((row for row in body.rows if not is_halved(row.text)), 2))
        if len(odd) == 1 and sum(len(text) > 9 and text[0] != " " for text in texts) > 5:
            message = (
                "all rows but this one spend two characters on a tile;"
                " mend it, or choose with --tile-size 1 or --tile-size 2"
            )
            raise fault(odd[0].number, message, "halves")
    return body


def _is_spaced(text: str) -> bool:
    return not text[1::2].strip()


def _unpaired(text: str) -> str:
    return re.sub("[!-~] | [!-~]|  ", lambda pair: pair[0].strip() or " ", text.rstrip())


def _agreement(body: Body) -> int:
    return max(Counter(len(row.text) for row in body.rows).values())


def _is_maze(body: Body, *, lattice: bool = False) -> bool:
    grid = Grid.of(body.rows)
    walls = "".join(symbol for symbol in grid.counts if symbol not in PASSAGES + STARTS + GOALS)
    rows = grid.bits(walls if walls == "*" else walls.replace("*", ""))
    width = max(len(row.text) for row in body.rows)
    return is_framed(width, rows) and (not lattice or is_lattice(width, rows))


def _is_doubled(text: str) -> bool:
    text += " " * (len(text) % 2)
    left, right = text[::2], text[1::2]
    marks = STARTS + GOALS + ("*." if text[:1] in WALLS else "")  # these need not be doubled
    return left == right or all(
        a == b or (" " in (a, b) and (a + b).strip() in marks)
        for a, b in zip(left, right, strict=True)
    )


def _narrowed(body: Body, size: int) -> Body:
    """One character from each `size`: the first that is not a space."""

    def narrowed(text: str) -> str:
        return "".join(text[at : at + size].strip()[:1] or " " for at in range(0, len(text), size))

    return body if size == 1 else _rewritten(body, narrowed)


def _check_labels(body: Body) -> None:
    """A letter above or below the frame is a label. As a row it would open a way round."""
    for edge, rest in (body.rows[0], body.rows[1:]), (body.rows[-1], body.rows[:-1]):
        is_label = edge.text.strip() and set(edge.text) <= set(" " + STARTS + GOALS)
        if (
            is_label
            and len(rest) > 2
            and " " in rest[1].text
            and len(edge.text) < len(rest[1].text)
        ):
            message = "this mark is outside the maze; move it onto a tile, or delete the line"
            raise fault(edge.number, message, "outside")
