"""What the symbols of a grid mean: which are wall, and which mark the start and the goals."""

import re
from collections.abc import Mapping, Sequence
from itertools import product
from string import digits
from typing import NamedTuple

from meiro.errors import MeiroError
from meiro.formats.readers.common import Line, Options, fault, no_rows, not_a_maze
from meiro.formats.readers.likeness import is_framed, looks_inverted
from meiro.maze import Point

BLOCKS = "█▓▒"
WALLS = "#■%⬛◼🧱壁" + BLOCKS
_NEVER_WALL = " .·・"
PASSAGES = _NEVER_WALL + "□⬜◻░道"
_ROUTE = "*"
_LESSER_WALLS = "1XxW@"  # wall only in a grid that has none of the above
_LESSER_PASSAGES = "0-_Oo"  # passage only in a grid that has none of the above

STARTS = "SsAP"
GOALS = "GgEeFB"
_MOST_GOALS = 9  # a letter more common than that is terrain, G aside

MOST_SYMBOLS = 40
TILE_LETTERS = STARTS + GOALS + "XxWOo壁道"

_NARROW = {"\u3000": " "} | {chr(ord(half) + 0xFEE0): half for half in "#*.,0123" + STARTS + GOALS}
_PADDED_MARKS = re.compile(rf"(?<![ -~])(?:[{STARTS}{GOALS}*] | [{STARTS}{GOALS}*])+(?![ -~])")


def half_width(text: str) -> str:
    """Full-width symbols as ASCII. Among them, an ASCII mark and a space are one tile."""
    if " " in text and "■\u3000" in text:
        text = _PADDED_MARKS.sub(lambda marks: marks[0].replace(" ", ""), text)
    for wide, narrow in _NARROW.items():  # many times faster than `translate`
        text = text.replace(wide, narrow)
    return text


class Grid(NamedTuple):
    """Rows of one character per tile. A longer cell, such as 255, has a stand-in with a name."""

    lines: Sequence[Line]
    names: Mapping[str, str]
    counts: Mapping[str, int]

    @classmethod
    def of(cls, lines: Sequence[Line], names: Mapping[str, str] | None = None) -> "Grid":
        tiles = "".join([line.text for line in lines])
        counts: dict[str, int] = {}
        at = 0  # Seeking one new symbol after another is several times faster than `Counter`.
        while new := re.compile("[^\n" + re.escape("".join(counts)) + "]").search(tiles, at):
            if len(counts) == MOST_SYMBOLS:
                raise no_rows()
            counts[new[0]], at = tiles.count(new[0]), new.end()
        return cls(lines, names or {}, counts)

    def name(self, symbol: str) -> str:
        return self.names.get(symbol, symbol)

    def places(self, symbol: str) -> list[Point]:
        pattern = re.compile(re.escape(symbol))
        rows = enumerate(self.lines)
        return [(at.start(), y) for y, line in rows for at in pattern.finditer(line.text)]

    def line_of(self, symbol: str) -> int:
        return next(line.number for line in self.lines if symbol in line.text)

    def bits(self, walls: str) -> tuple[int, ...]:
        """Each row's wall bits. What a short row lacks is passage."""
        table = {ord(symbol): "01"[symbol in walls] for symbol in self.counts}
        return tuple(int("0" + line.text.translate(table)[::-1], 2) for line in self.lines)


def choose_walls(grid: Grid, width: int, wall: str | None) -> str:
    """The symbols that are wall: those named, else the one that leaves no symbol unexplained."""
    if wall is not None:
        return _named_walls(grid, wall)
    marks = _mark_symbols(grid)
    symbols = [symbol for symbol in grid.counts if symbol not in marks]
    walls = _first_present(symbols, WALLS, _LESSER_WALLS)
    passages = _first_present(symbols, PASSAGES, _LESSER_PASSAGES[0], _LESSER_PASSAGES[1:])
    unknown = [symbol for symbol in symbols if symbol not in (*walls, *passages)]
    if not walls and len(unknown) == 1 and _looks_walled(grid, width, unknown[0], passages):
        return unknown[0]
    if walls or _stars_are_a_route(grid):
        unknown = [symbol for symbol in unknown if symbol != _ROUTE]
    if unknown == ["0"] and passages == [" "]:  # an empty cell among noughts and ones
        unknown = passages
    if len(walls) > 1:
        unknown.append(min(walls, key=grid.counts.__getitem__))
    if len(passages) > 1 and passages[0] in _LESSER_PASSAGES:
        unknown.extend(passages)
    if unknown and _is_too_varied(grid):
        raise not_a_maze()
    if unknown:
        name = grid.name(unknown[0])
        message = f"{name!r} could be wall or passage"
        raise _ask_for_walls(grid, unknown[0], message, "symbol")
    could_be_wall = bool(passages) and not set(passages) & set(_NEVER_WALL)
    if walls and could_be_wall and looks_inverted(width, grid.bits(walls[0])):
        message = (
            f"the border is all {passages[0]!r}, so that may be the wall rather than {walls[0]!r}"
        )
        raise _ask_for_walls(grid, passages[0], message, "inverted")
    return "".join(walls)


def _is_too_varied(grid: Grid) -> bool:
    """Whatever else a maze holds, wall and passage make up most of it. Digits may be terrain."""
    if not grid.names and not any(map(str.isalpha, set(grid.counts) - set(STARTS + GOALS))):
        return False
    counts = sorted(grid.counts.values())
    return 2 * sum(counts[-2:]) < sum(counts)


def _first_present(symbols: list[str], *families: str) -> list[str]:
    found = ([symbol for symbol in symbols if symbol in family] for family in families)
    return next(filter(None, found), [])


def _looks_walled(grid: Grid, width: int, symbol: str, passages: list[str]) -> bool:
    if symbol in grid.names or (symbol.isdigit() and passages != [" "]):
        return False
    drawn_on_spaces = passages == [" "] and len(grid.lines) > 2 and symbol not in _ROUTE + digits
    return drawn_on_spaces or (bool(passages) and is_framed(width, grid.bits(symbol)))


def _stars_are_a_route(grid: Grid) -> bool:
    """With no other wall, `*` is a route only as one short chain from S to G."""
    if grid.counts.get("S") != 1 or not {"G", _ROUTE} <= set(grid.counts):
        return False
    chain, goals = grid.places("S"), grid.places("G")
    if grid.counts[_ROUTE] >= max(abs(x - chain[0][0]) + abs(y - chain[0][1]) for x, y in goals):
        return False
    loose, beside = set(grid.places(_ROUTE)), set()
    for x, y in chain:  # it grows as it is walked
        beside = set(product((x - 1, x, x + 1), (y - 1, y, y + 1)))
        chain += sorted(loose & beside, key=lambda star: abs(star[0] - x) + abs(star[1] - y))
        loose -= beside
    return not loose and not beside.isdisjoint(goals)


def _ask_for_walls(grid: Grid, symbol: str, message: str, code: str) -> MeiroError:
    names = sorted(map(grid.name, grid.counts))
    return fault(
        grid.line_of(symbol),
        f"{message}; list with --wall which of {' '.join(map(repr, names))} are wall",
        code,
        symbol=grid.name(symbol),
        symbols="\n".join(names),
    )


def _named_walls(grid: Grid, wall: str) -> str:
    """`wall` is one cell such as 255, a list with commas, or symbols side by side."""
    present = {grid.name(symbol): symbol for symbol in grid.counts}
    wall = half_width(wall)
    names = [wall] if wall in present else wall.split(",") if "," in wall else list(wall)
    walls = "".join(present[name] for name in dict.fromkeys(names) if name in present)
    if not walls:
        raise MeiroError(
            f"--wall names none of the file's symbols, which are {', '.join(map(repr, present))}",
            "file-wall",
            symbols="\n".join(sorted(present)),
        )
    return walls


def _mark_symbols(grid: Grid) -> str:
    counts = grid.counts
    marks = [mark for mark in STARTS + GOALS if 0 < counts.get(mark, 0) <= _MOST_GOALS]
    if counts.get("B", 0) > 1 and "B" in marks:  # for "block"
        marks.remove("B")
    if "G" in counts and "G" not in marks and "S" in counts:
        marks.append("G")
    if counts.get("2") == 1 and counts.get("3", 0) <= _MOST_GOALS:
        marks += [mark for mark in "23" if mark in counts]
    if "%" in counts and "P" in marks and "o" in counts:  # Pac-Man's capsules
        marks.append("o")
    if "P" in marks and counts.get(".") == 1:  # and the one dot that he must reach
        marks.append(".")
    return "".join(marks)


def find_marks(grid: Grid, walls: str, options: Options) -> tuple[Point | None, list[Point]]:
    """The marked start and goals. Marks that disagree are an error unless an option overrules."""
    marks = [mark for mark in _mark_symbols(grid) if mark not in walls]
    starts = [mark for mark in marks if mark in STARTS + "2"]
    goals = [mark for mark in marks if mark in GOALS + "3"]
    if starts == ["P"] and "%" in walls:  # in Pac-Man, G is a ghost
        goals = [mark for mark in goals if mark != "G"]
    if starts == ["P"] and not goals and "." in marks:
        goals = ["."]
    places = [place for mark in starts for place in grid.places(mark)]
    if len(places) > 1 and options.start is None:
        message = "this is a second start mark; choose the start with --from X,Y"
        second = sorted(y for _, y in places)[1]
        raise fault(grid.lines[second].number, message, "starts")
    if len(goals) > 1 and options.goal is None:
        message = f"both {goals[0]!r} and {goals[1]!r} could mark the goal; choose with --to X,Y"
        raise fault(grid.line_of(goals[1]), message, "goals")
    return places[0] if places else None, grid.places(goals[0]) if goals else []
