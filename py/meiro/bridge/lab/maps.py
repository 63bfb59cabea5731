"""The map that the lab's Search and Check views work on. All of it is in the link.

A map is either made from its `ground` and that ground's fields, or spelt out in `map`. An edit
turns the first kind into the second, so every action is a step from one link to another.
"""

from typing import NamedTuple, NotRequired, TypedDict

from meiro import limits
from meiro.bridge.maps import TileMap, tile_map
from meiro.editing import EditKind, with_edit
from meiro.generate import ALGORITHMS, generate_in_slices
from meiro.links import Link, parse_size, write_link
from meiro.map_code import decode_map, encode_map, hold_code, is_held
from meiro.maze import Maze
from meiro.slices import Work

__all__ = ["edited", "with_fields"]

NEWEST_VERSION = 1

Fields = dict[str, str | int]

_GROUNDS = ("maze", "dungeon", "field")
_GROUND_FIELDS = ("ground", "algorithm", "size", "seed", "braid")
_DUNGEON_SIZE = (48, 30)
_ROOM_FOR_OPTIONS = 200  # characters of a link besides its map


class Edit(TypedDict):
    kind: EditKind
    x: int
    y: int
    index: NotRequired[int]  # which goal


class Menu(TypedDict):
    grounds: tuple[str, ...]
    algorithms: list[str]


class GroundRun(TypedDict):
    """The part of a run that both views have."""

    link: str
    shareable: bool
    ground: dict[str, str | int | None]  # its fields, None where they do not apply
    menu: Menu
    map: TileMap
    animated: bool


class Ground(NamedTuple):
    fields: Fields  # complete, as they go in a link
    maze: Maze

    @property
    def animated(self) -> bool:
        return self.maze.width * self.maze.height <= limits.ANIMATED_TILES

    def describe(self, route: str, **options: str | int | None) -> GroundRun:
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


def _build(fields: Fields) -> Work[Maze]:
    if "map" in fields:
        return decode_map(str(fields["map"]))
    if fields["ground"] == "dungeon":
        from meiro.floors import generate_dungeon

        return generate_dungeon(*_DUNGEON_SIZE, seed=str(fields["seed"])).to_maze()
    columns, rows = parse_size(str(fields["size"]))
    if fields["ground"] == "field":
        width, margin = 2 * columns + 1, columns // 3
        return Maze(width, (0,) * (2 * rows + 1), (margin, rows), ((width - 1 - margin, rows),))
    algorithm, seed, braid = str(fields["algorithm"]), str(fields["seed"]), int(fields["braid"])
    return (
        yield from generate_in_slices(columns, rows, algorithm=algorithm, seed=seed, braid=braid)
    )


def with_fields(link: str, fields: dict[str, str | int | None]) -> str:
    """`link` with some fields changed. None gives a field its default, or a fresh seed."""
    old = Link.parse(link)
    dropped = {"map"} if "ground" in fields else set(_GROUND_FIELDS) if "map" in fields else set()
    kept = {name: old.text(name) for name in old.raw if name not in dropped}
    return write_link(old.route, **{**kept, **fields})


def edited(link: str, edits: list[Edit], pinned: bool) -> Work[str]:
    """`link` with its map changed by each edit in turn. `pinned` ends cannot be walled over."""
    global _last
    maze = before = (yield from read_ground(Link.parse(link))).maze
    for edit in edits:
        at = edit["x"], edit["y"]
        maze = with_edit(maze, edit["kind"], at, edit.get("index", 0), pinned=pinned)
    if maze == before:
        return link
    code = encode_map(maze)
    if len(code) > limits.LINK_LENGTH - _ROOM_FOR_OPTIONS:
        code = hold_code(code)
    _last = Ground({"map": code}, maze)
    return with_fields(link, {"map": code})
