"""The map that the lab's Search and Check views work on. All of it is in the link.

A map is either made from its `ground` and that ground's fields, or spelt out in `map`. An edit
turns the first kind into the second, so every action is a step from one link to another. `mud` lies
over either kind.
"""

from collections.abc import Mapping
from typing import NamedTuple, NotRequired, TypedDict

from meiro import limits
from meiro.bridge.maps import TileMap, tile_map
from meiro.editing import EditKind, mud_code, read_mud, with_edit
from meiro.errors import MeiroError
from meiro.generate import ALGORITHMS, generate_in_slices
from meiro.links import Link, parse_size, write_link
from meiro.map_code import decode_map, encode_map, held_code, hold_code, is_held
from meiro.maze import Maze
from meiro.slices import Work

__all__ = ["carried", "edited", "held_in", "with_fields"]

NEWEST_VERSION = 2

Fields = dict[str, str | int]

_GROUNDS = ("maze", "dungeon", "field")
_GROUND_FIELDS = ("ground", "algorithm", "size", "seed", "braid")
_SECOND_VERSION = ("mud", "weight", "label")  # the fields that a link needs v=2 for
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
    held: tuple[str, str] | None  # the handle and the code of a map too long for the link
    ground: dict[str, str | int | None]  # its fields, None where they do not apply
    menu: Menu
    map: TileMap
    animated: bool


class Ground(NamedTuple):
    fields: Fields  # complete, as they go in a link
    maze: Maze
    mud: frozenset[int] = frozenset()

    @property
    def places(self) -> int:
        return self.maze.width * self.maze.height

    @property
    def animated(self) -> bool:
        return self.places <= limits.ANIMATED_TILES

    def describe(self, route: str, **options: str | int | None) -> GroundRun:
        """What both views show. `options` are the view's own link fields."""
        code = str(self.fields.get("map", ""))
        mud = mud_code(self.mud, self.places) if self.mud else None
        return {
            "link": lowest_link(route, {**self.fields, "mud": mud, **options}),
            "held": (code, held_code(code)) if is_held(code) else None,
            "ground": {name: self.fields.get(name) for name in _GROUND_FIELDS},
            "menu": {"grounds": _GROUNDS, "algorithms": list(ALGORITHMS)},
            "map": tile_map(self.maze),
            "animated": self.animated,
        }


_last: Ground | None = None  # so that a change of option does not build a large map again


def lowest_link(route: str, fields: Mapping[str, str | int | None]) -> str:
    """A link with the lowest `v` that understands its fields."""
    is_new = any(fields.get(name) is not None for name in _SECOND_VERSION)
    rest = {name: value for name, value in fields.items() if name != "v"}
    return write_link(route, v=2 if is_new else 1, **rest)


def read_link(address: str) -> Link:
    """A link without the fields that its `v` does not know."""
    link = Link.parse(address)
    if link.version(NEWEST_VERSION) > 1:
        return link
    return link._replace(raw={n: v for n, v in link.raw.items() if n not in _SECOND_VERSION})


def read_ground(link: Link, usual_braid: int = 0) -> Work[Ground]:
    global _last
    fields = _read_fields(link, usual_braid)
    if _last is None or _last.fields != fields:
        _last = Ground(fields, (yield from _build(fields)))
    if "mud" not in link.raw:
        return _last
    if not _last.animated:
        message = f"mud can lie only on a map of up to {limits.ANIMATED_TILES:,} tiles"
        raise MeiroError(message, "mud-size", field="mud", high=limits.ANIMATED_TILES)
    return _last._replace(mud=read_mud(link.text("mud"), _last.places))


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
    old = read_link(link)
    dropped = {"map"} if "ground" in fields else set(_GROUND_FIELDS) if "map" in fields else set()
    if not fields.keys().isdisjoint(_GROUND_FIELDS):
        dropped.add("mud")  # it belonged to another map
    kept = {name: old.text(name) for name in old.raw if name not in dropped}
    return lowest_link(old.route, {**kept, **fields})


def carried(link: str, onto: str) -> str:
    """The link `onto`, with its own options but the map of `link`."""
    names, source, target = (*_GROUND_FIELDS, "map", "mud"), read_link(link), read_link(onto)
    ground = {name: source.text(name) for name in names if name in source.raw}
    if ground == {name: target.text(name) for name in names if name in target.raw}:
        return onto
    options = {name: target.text(name) for name in target.raw if name not in (*names, "step")}
    return lowest_link(target.route, ground | options)


def held_in(link: str) -> str | None:
    """The handle of a link's map, if that is too long for it."""
    code = read_link(link).text("map")
    return code if is_held(code) else None


def edited(link: str, edits: list[Edit], pinned: bool) -> Work[str]:
    """`link` with its map changed by each edit in turn. `pinned` ends cannot be walled over."""
    global _last
    ground = yield from read_ground(read_link(link))
    maze, mud = ground.maze, set(ground.mud)
    for edit in edits:
        kind, x, y = edit["kind"], edit["x"], edit["y"]
        maze = with_edit(maze, kind, (x, y), edit.get("index", 0), pinned=pinned)
        if kind == "mud" and ground.animated and not maze.is_wall(x, y):
            mud.add(y * maze.width + x)
        elif kind in ("wall", "open", "toggle") and 0 <= x < maze.width:
            mud.discard(y * maze.width + x)
    changes: dict[str, str | int | None] = {}
    if maze != ground.maze:
        code = encode_map(maze)
        if len(code) > limits.LINK_LENGTH - _ROOM_FOR_OPTIONS:
            code = hold_code(code)
        _last, changes["map"] = Ground({"map": code}, maze), code
    if mud != ground.mud:
        changes["mud"] = mud_code(mud, ground.places) if mud else None
    return with_fields(link, changes) if changes else link
