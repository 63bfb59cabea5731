"""The map that the lab's Search and Check views work on. All of it is in the link.

A map is either made from its `ground` and that ground's fields, or spelt out in `map`. An edit
turns the first kind into the second, so every action is a step from one link to another.
"""

from typing import Any, NamedTuple

from meiro import limits
from meiro.bridge.maps import tile_map
from meiro.ends import with_ends
from meiro.generate import ALGORITHMS, generate_in_slices
from meiro.links import Link, parse_size, write_link
from meiro.map_code import decode_map, encode_map, hold_code, is_held
from meiro.maze import Maze
from meiro.slices import Work

__all__ = ["edited", "with_fields"]

NEWEST_VERSION = 1

Json = dict[str, Any]
Fields = dict[str, str | int]

_GROUNDS = ("maze", "dungeon", "field")
_GROUND_FIELDS = ("ground", "algorithm", "size", "seed", "braid")
_DUNGEON_SIZE = (48, 30)
_ROOM_FOR_OPTIONS = 200  # characters of a link besides its map


class Ground(NamedTuple):
    fields: Fields  # complete, as they go in a link
    maze: Maze

    @property
    def animated(self) -> bool:
        return self.maze.width * self.maze.height <= limits.ANIMATED_TILES

    def describe(self, route: str, **options: str | int | None) -> Json:
        """What both views show. `options` are the view's own link fields."""
        return {
            "link": write_link(route, v=NEWEST_VERSION, **self.fields, **options),
            "shareable": not is_held(str(self.fields.get("map", ""))),
            "ground": {name: self.fields.get(name) for name in _GROUND_FIELDS},
            "menu": {"grounds": _GROUNDS, "algorithms": list(ALGORITHMS)},
            "map": tile_map(self.maze),
            "animated": self.animated,
        }


_last: Ground | None = None  # so that a change of option does not build a large map again


def read_ground(link: Link, usual_braid: int = 0) -> Work[Ground]:
    global _last
    link.version(NEWEST_VERSION)
    fields = _read_fields(link, usual_braid)
    if _last is None or _last.fields != fields:
        _last = Ground(fields, (yield from _build(fields)))
    return _last


def _read_fields(link: Link, usual_braid: int) -> Fields:
    if "map" in link.raw:
        return {"map": link.text("map")}
    ground = link.choice("ground", "maze", _GROUNDS)
    if ground == "dungeon":
        return {"ground": ground, "seed": link.seed()}
    size = "{}x{}".format(*link.size("13x9"))
    if ground == "field":
        return {"ground": ground, "size": size}
    return {
        "ground": ground,
        "algorithm": link.choice("algorithm", "eller", ALGORITHMS),
        "size": size,
        "seed": link.seed(),
        "braid": link.number("braid", usual_braid, 0, 100),
    }


def _build(fields: Json) -> Work[Maze]:
    if "map" in fields:
        return decode_map(fields["map"])
    if fields["ground"] == "dungeon":
        from meiro.floors import generate_dungeon

        return generate_dungeon(*_DUNGEON_SIZE, seed=fields["seed"]).to_maze()
    columns, rows = parse_size(fields["size"])
    if fields["ground"] == "field":
        width, margin = 2 * columns + 1, columns // 3
        return Maze(width, (0,) * (2 * rows + 1), (margin, rows), ((width - 1 - margin, rows),))
    recipe = {name: fields[name] for name in ("algorithm", "seed", "braid")}
    return (yield from generate_in_slices(columns, rows, **recipe))


def with_fields(link: str, fields: dict[str, str | int | None]) -> str:
    """`link` with some fields changed. None gives a field its default, or a fresh seed."""
    old = Link.parse(link)
    dropped = {"map"} if "ground" in fields else set(_GROUND_FIELDS) if "map" in fields else set()
    kept = {name: old.text(name) for name in old.raw if name not in dropped}
    return write_link(old.route, **{**kept, **fields})


def edited(link: str, edits: list[Json], pinned: bool) -> Work[str]:
    """`link` with its map changed by each edit in turn. `pinned` ends cannot be walled over.

    An edit is `x`, `y` and a `kind`: wall, open, toggle, start, or goal with its `index`.
    """
    global _last
    maze = before = (yield from read_ground(Link.parse(link))).maze
    for edit in edits:
        maze = _apply(maze, pinned, **edit)
    if maze == before:
        return link
    code = encode_map(maze)
    if len(code) > limits.LINK_LENGTH - _ROOM_FOR_OPTIONS:
        code = hold_code(code)
    _last = Ground({"map": code}, maze)
    return with_fields(link, {"map": code})


def _apply(maze: Maze, pinned: bool, kind: str, x: int, y: int, index: int = 0) -> Maze:
    """The map after one edit. One that makes no sense, such as a start in a wall, is skipped."""
    is_wall, is_end = maze.is_wall(x, y), (x, y) == maze.start or (x, y) in maze.goals
    if kind in ("start", "goal"):
        if is_wall or is_end:
            return maze
        if kind == "start":
            return maze._replace(start=(x, y))
        return maze._replace(goals=(*maze.goals[:index], (x, y), *maze.goals[index + 1 :]))
    inside = 0 <= x < maze.width and 0 <= y < maze.height
    if not inside or (pinned and is_end) or kind == ("wall" if is_wall else "open"):
        return maze
    rows = (*maze.wall_bits[:y], maze.wall_bits[y] ^ 1 << x, *maze.wall_bits[y + 1 :])
    if not is_end:
        return Maze(maze.width, rows, maze.start, maze.goals)
    moved = with_ends(maze.width, rows)
    return maze if moved.is_wall(*moved.start) else moved  # a link needs one passage at least
