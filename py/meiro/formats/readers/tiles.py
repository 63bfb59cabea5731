"""The last step for any grid of symbols: square it off, and turn it into a maze."""

from collections.abc import Mapping
from itertools import groupby

from meiro.ends import border_ring, check_map_size, with_ends
from meiro.errors import MeiroError
from meiro.formats.readers.body import Body, check_stated_size
from meiro.formats.readers.common import Options, Reading, fault, several_mazes
from meiro.formats.readers.likeness import is_framed
from meiro.formats.readers.pasted import check_spaces_survived
from meiro.formats.readers.symbols import Grid, choose_walls, find_marks

_MOST_OVERHANG = 3  # a row that sticks out further than this past all others is two, run together
_PAD_HINT = "mend the file, or fill short rows with --pad passage or --pad wall"


def read_tiles(
    body: Body, kind: str, options: Options, names: Mapping[str, str] | None = None
) -> Reading:
    """The maze in rows of one character per tile, whose trailing spaces may have been trimmed."""
    lengths = [len(row.text) for row in body.rows]
    width = max(lengths)
    check_map_size(width, len(lengths))
    grid = Grid.of(body.rows, names)
    walls = choose_walls(grid, width, options.wall)
    rows = grid.bits(walls)
    _check_gaps(body, width, rows, on_spaces=" " in grid.counts)
    if min(lengths) < width and options.pad is None:
        spaces_are_passage = kind == "characters" and " " in grid.counts and " " not in walls
        if not (spaces_are_passage and _only_trimmed(width, rows, lengths)):
            if spaces_are_passage:
                check_spaces_survived(body.rows)
            raise _ragged(body, lengths)
    if options.pad == "wall":
        rows = tuple(row | (1 << width) - (1 << n) for row, n in zip(rows, lengths, strict=True))
    check_stated_size(body, width, len(rows))
    start, goals = find_marks(grid, walls, options)
    corners_walled = bool(rows[0] & 1 and rows[-1] >> width - 1)
    return Reading(
        with_ends(width, rows, start, goals),
        kind,
        ",".join(map(grid.name, walls)),
        body.skipped(),
        maybe_inverted=walls == "1"
        and options.wall is None
        and corners_walled
        and 4 * border_ring(width, rows).count(b"0") > 2 * (width + len(rows)),
    )


def _check_gaps(body: Body, width: int, rows: tuple[int, ...], *, on_spaces: bool) -> None:
    """A stray blank line changes nothing, unless it parts two mazes or could be a row itself."""
    for y, line in enumerate(body.rows):
        if not line.after_gap:
            continue
        if is_framed(len(body.rows[0].text), _cut(rows[:y], len(body.rows[0].text))) and (
            rows[y].bit_count() >= len(line.text) - 2 and y < len(rows) - 2
        ):
            raise several_mazes(line.number - 1)
        sides = 1 | 1 << width - 1
        between_solid_rows = len(rows) == 2 and rows[0] == rows[1] == (1 << width) - 1
        if between_solid_rows or (on_spaces and not (rows[y - 1] | rows[y]) & sides):
            message = "this blank line could be a row of passage; delete it, or fill it with spaces"
            raise fault(line.number - 1, message, "blank")


def _cut(rows: tuple[int, ...], width: int) -> list[int]:
    return [row & ~(-1 << width) for row in rows]


def _only_trimmed(width: int, rows: tuple[int, ...], lengths: list[int]) -> bool:
    """Whether short rows are explained by trimmed spaces, rather than by a lost or extra tile."""
    if sorted(lengths)[-2] < width - _MOST_OVERHANG:
        return False
    missing = [(1 << width) - (1 << length) for length in lengths]
    drawn = [~row & ~(-1 << length) for row, length in zip(rows, lengths, strict=True)]
    last = len(rows) - 1
    for y in 0, last:  # a rounded corner: the row lacks as much on the left
        if rows[y] & -rows[y] == 1 << width - lengths[y]:
            missing[y] = 0
    if is_framed(width, [row | lack for row, lack in zip(rows, missing, strict=True)]):
        # Trimming takes at most an entrance and an exit from a maze that is walled all round.
        gaps = border_ring(width, missing).count(b"1")
        if gaps > 2:
            return False
    for is_short, run in groupby(range(len(rows)), key=lambda y: missing[y] != 0):
        if is_short and not any(_leads_in(y, missing, drawn) for y in run):
            return False
    return True


def _leads_in(y: int, missing: list[int], drawn: list[int]) -> bool:
    """Whether what a row lacks touches a passage. If not, it is a pocket that nobody drew."""
    above_and_below = drawn[max(y - 1, 0)] | drawn[min(y + 1, len(drawn) - 1)]
    return bool(missing[y] & (above_and_below | drawn[y] << 1))


def _ragged(body: Body, lengths: list[int]) -> MeiroError:
    usual = max(dict.fromkeys(lengths), key=lengths.count)
    odd = next(row for row in body.rows if len(row.text) != usual)
    other = body.rows[lengths.index(usual)].number
    message = f"this row has {len(odd.text)} tiles, but line {other} has {usual}; {_PAD_HINT}"
    return fault(odd.number, message, "ragged", found=len(odd.text), other=other, usual=usual)
