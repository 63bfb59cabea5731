"""Other programs' JSON: an object that holds the rows of a maze, and perhaps its ends."""

from collections.abc import Callable
from typing import Any

from meiro.ends import open_tile
from meiro.errors import MeiroError, quoted
from meiro.formats.readers.common import Options, Reading
from meiro.maze import Maze, Point

_ROWS = "maze", "grid", "map", "tiles", "matrix", "board", "layout", "level", "rows", "data"
_STARTS = "start", "entrance", "entry", "source"
_GOALS = "goal", "end", "exit", "finish", "target"


def read_foreign_json(
    value: Any, options: Options, read_text: Callable[[str, Options], Reading]
) -> Reading:
    """The rows are read as a text of them would be, so the same options settle the same doubts."""
    fields = {name.lower(): item for name, item in value.items()} if isinstance(value, dict) else {}
    texts = [text for name in _ROWS if (text := _as_text(fields.get(name)))]
    if len(texts) != 1:
        message = (
            "this JSON is not a Meiro maze, nor of any known form;"
            ' if it holds one, save the rows as a list of lists, or under "maze"'
        )
        raise MeiroError(message, "file-json-foreign")
    reading = read_text(texts[0], options)
    start = _end(fields, _STARTS) if options.start is None else None
    goal = _end(fields, _GOALS) if options.goal is None else None
    if (start is None and goal is None) or not isinstance(reading.maze, Maze):
        return reading
    return reading._replace(maze=_with_ends(reading.maze, start, goal))


def _as_text(rows: Any) -> str:
    """Rows that are strings, or lists of numbers or symbols, as lines. Anything else is nothing."""
    if isinstance(rows, str):
        return rows if "\n" in rows and "{" not in rows else ""
    if not isinstance(rows, list):
        return ""
    if all(isinstance(row, str) and "{" not in row for row in rows):
        return "\n".join(rows)
    if all(
        isinstance(row, list) and set(map(type, row)) <= {int, float, bool, str} for row in rows
    ):
        return "\n".join(",".join(map(str, row)) for row in rows)
    return ""


def _end(fields: dict[str, Any], names: tuple[str, ...]) -> tuple[Any, Any] | None:
    """An end as x, y by each of the two conventions: x first, and row first."""
    match next((fields[name] for name in names if name in fields), None):
        case None:
            return None
        case {"x": x, "y": y} | {"row": y, "col": x} | {"row": y, "column": x}:
            x, y = _whole(x), _whole(y)
            return (x, y), (x, y)
        case [first, second]:
            first, second = _whole(first), _whole(second)
            return (first, second), (second, first)
        case other:
            message = f"the JSON's {names[0]} is {quoted(other)}: give it with --from and --to"
            raise MeiroError(message, "file-json", field=names[0])


def _whole(number: Any) -> Any:
    """Some languages write 7 as 7.0."""
    return int(number) if isinstance(number, float) and number.is_integer() else number


def _with_ends(maze: Maze, start: tuple[Any, Any] | None, goal: tuple[Any, Any] | None) -> Maze:
    """The ends by the one convention that puts both on a passage."""
    found: set[tuple[Point, tuple[Point, ...]]] = set()
    refusals = []
    for convention in range(2):
        try:
            first = open_tile(maze, "start", start[convention]) if start else maze.start
            goals = (open_tile(maze, "goal", goal[convention]),) if goal else maze.goals
            found.add((first, goals))
        except MeiroError as error:
            refusals.append(error)
    if not found:
        raise refusals[0]
    if len(found) > 1:
        message = (
            "the JSON's start and goal could be [x, y] or [row, column];"
            " give them with --from X,Y and --to X,Y"
        )
        raise MeiroError(message, "file-json-ends")
    return Maze(maze.width, maze.wall_bits, *found.pop(), ends_from="marks")
