"""The map that the lab's Search and Check views work on. All of it is in the link.

A map is either made from its `ground` and that ground's fields, or spelt out in `map`. An edit
turns the first kind into the second, so every action is a step from one link to another. `mud` lies
over either kind. A maze on another grid keeps its walls, and its `start` and `goal` can be moved.
"""

from collections.abc import Mapping
from typing import NamedTuple, NotRequired, TypedDict

from meiro import limits
from meiro.bridge.lab.recipes import FORM_FIELDS, Forms, form_fields, forms_of, read_spec, unsuited
from meiro.editing import EditKind, mud_code, read_mud, with_edit
from meiro.errors import MeiroError
from meiro.games.maze.spec import MazeSpec
from meiro.grids.maze import AnyMaze, GraphMaze
from meiro.links import Link, parse_size, write_link
from meiro.map_code import decode_map, encode_map, held_code, hold_code, is_held
from meiro.maze import Maze
from meiro.slices import Work

__all__ = ["carried", "edited", "held_in", "shapes", "with_fields"]

NEWEST_VERSION = 2

Fields = dict[str, str | int]
Changes = dict[str, str | int | None]

_GROUNDS = ("maze", "dungeon", "field")
_GROUND_FIELDS = ("ground", "algorithm", "size", "seed", "braid", *FORM_FIELDS)
_LAID_OVER = ("mud", "start", "goal")
_SECOND_VERSION = (*FORM_FIELDS, *_LAID_OVER, "weight", "label")  # these need v=2
_USUAL_SIZE, _DUNGEON_SIZE = "13x9", (48, 30)
_ROOM_FOR_OPTIONS = 200  # characters of a link besides its map


class Edit(TypedDict):
    kind: EditKind
    x: float  # whole, on tiles
    y: float
    index: NotRequired[int]  # which goal


class Menu(TypedDict):
    grounds: tuple[str, ...]
    forms: Forms | None  # of a generated maze


class GroundRun(TypedDict):
    """The part of a run that both views have."""

    link: str
    held: tuple[str, str] | None  # the handle and the code of a map too long for the link
    ground: dict[str, str | int | None]  # its fields, None where they do not apply
    menu: Menu
    animated: bool


class Ground(NamedTuple):
    fields: Fields  # complete, as they go in a link
    maze: AnyMaze
    spec: MazeSpec | None = None
    mud: frozenset[int] = frozenset()

    @property
    def places(self) -> int:
        maze = self.maze
        return maze.width * maze.height if isinstance(maze, Maze) else len(maze.cells)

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
            "menu": {"grounds": _GROUNDS, "forms": self.spec and forms_of(self.spec)},
            "animated": self.animated,
        }


_last: Ground | None = None  # so that a change of option does not build a large map again


def lowest_link(route: str, fields: Mapping[str, object]) -> str:
    """A link with the lowest `v` that understands its fields."""
    given = {name: str(value) for name, value in fields.items() if value is not None}
    given.pop("v", None)
    return write_link(route, v=1 if given.keys().isdisjoint(_SECOND_VERSION) else 2, **given)


def read_link(address: str) -> Link:
    """A link without the fields that its `v` does not know."""
    link = Link.parse(address)
    if link.version(NEWEST_VERSION) > 1:
        return link
    return link._replace(raw={n: v for n, v in link.raw.items() if n not in _SECOND_VERSION})


def read_ground(link: Link, usual_braid: int = 0) -> Work[Ground]:
    global _last
    fields, spec = _read_fields(link, usual_braid)
    if _last is None or _last.fields != fields:
        _last = Ground(fields, (yield from spec.build_any()) if spec else _build(fields), spec)
    ground = _with_ends(_last, link)
    if "mud" not in link.raw:
        return ground
    if not ground.animated:
        message = f"mud can lie only on a map of up to {limits.ANIMATED_TILES:,} tiles"
        raise MeiroError(message, "mud-size", field="mud", high=limits.ANIMATED_TILES)
    return ground._replace(mud=read_mud(link.text("mud"), ground.places))


def _with_ends(ground: Ground, link: Link) -> Ground:
    maze = ground.maze
    if isinstance(maze, Maze):
        return ground
    ends = {"start": maze.start, "goal": maze.goal}
    moved = {name: link.number(name, 0, 0, maze.cells[-1]) for name in ends if name in link.raw}
    start, goal = (ends | moved).values()
    maze = maze._replace(start=start, goals=(goal,))
    return ground._replace(fields=ground.fields | moved, maze=maze)


def _read_fields(link: Link, usual_braid: int) -> tuple[Fields, MazeSpec | None]:
    if "map" in link.raw:
        return {"map": link.text("map")}, None
    ground = link.choice("ground", "maze", _GROUNDS)
    if ground == "dungeon":
        return {"ground": ground, "seed": link.seed()}, None
    if ground == "field":
        return {"ground": ground, "size": "{}x{}".format(*link.size(_USUAL_SIZE))}, None
    braid = link.number("braid", usual_braid, 0, 100)
    spec = read_spec(link, _USUAL_SIZE, (limits.PAGE_SIDE, limits.SEARCHED_GRID_SIDE), braid)
    assert spec.recipe
    fields: Fields = {
        "ground": ground,
        **form_fields(spec),
        "algorithm": spec.recipe.algorithm,
        "size": "{}x{}".format(*spec.size),
        "seed": spec.recipe.seed,
        "braid": braid,
    }
    return fields, spec


def _build(fields: Fields) -> Maze:
    if "map" in fields:
        return decode_map(str(fields["map"]))
    if fields["ground"] == "dungeon":
        from meiro.floors import generate_dungeon

        return generate_dungeon(*_DUNGEON_SIZE, seed=str(fields["seed"])).to_maze()
    columns, rows = parse_size(str(fields["size"]))
    width, margin = 2 * columns + 1, columns // 3
    return Maze(width, (0,) * (2 * rows + 1), (margin, rows), ((width - 1 - margin, rows),))


def shapes() -> list[str]:
    from meiro.grids.shapes import SHAPES

    return list(SHAPES)


def with_fields(link: str, fields: dict[str, str | int | None]) -> str:
    """`link` with some fields changed. None gives a field its default, or a fresh seed."""
    old = read_link(link)
    dropped = {"map"} if "ground" in fields else set(_GROUND_FIELDS) if "map" in fields else set()
    if not fields.keys().isdisjoint(_GROUND_FIELDS):
        dropped.update(_LAID_OVER)  # they belonged to another map
    new = {name: old.text(name) for name in old.raw if name not in dropped} | fields
    if "grid" in fields or "shape" in fields:
        new |= dict.fromkeys(unsuited(new))
    return lowest_link(old.route, new)


def carried(link: str, onto: str) -> str | None:
    """The link `onto`, with its own options but the map of `link`. None if it cannot take that."""
    names, source, target = (*_GROUND_FIELDS, *_LAID_OVER, "map"), read_link(link), read_link(onto)
    ground = {name: source.text(name) for name in names if name in source.raw}
    on_cells = ground.get("grid", "square") != "square" or "shape" in ground or "mask" in ground
    if on_cells and target.route == "lab/check":
        return None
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
    ground = yield from read_ground(read_link(link))
    maze, mud = ground.maze, set(ground.mud)
    if isinstance(maze, Maze):
        changes = _edit_tiles(maze, mud, edits, pinned)
    else:
        changes = _edit_cells(maze, mud, edits)
    if mud != ground.mud and ground.animated:
        changes["mud"] = mud_code(mud, ground.places) if mud else None
    return with_fields(link, changes) if changes else link


def _edit_tiles(before: Maze, mud: set[int], edits: list[Edit], pinned: bool) -> Changes:
    global _last
    maze = before
    for edit in edits:
        kind, x, y = edit["kind"], int(edit["x"]), int(edit["y"])
        maze = with_edit(maze, kind, (x, y), edit.get("index", 0), pinned=pinned)
        if kind == "mud" and not maze.is_wall(x, y):
            mud.add(y * maze.width + x)
        elif kind in ("wall", "open", "toggle") and 0 <= x < maze.width:
            mud.discard(y * maze.width + x)
    if maze == before:
        return {}
    code = encode_map(maze)
    if len(code) > limits.LINK_LENGTH - _ROOM_FOR_OPTIONS:
        code = hold_code(code)
    _last = Ground({"map": code}, maze)
    return {"map": code}


def _edit_cells(maze: GraphMaze, mud: set[int], edits: list[Edit]) -> Changes:
    from meiro.formats.mazes.strokes import TILES

    ends, changes = {"start": maze.start, "goal": maze.goal}, Changes()
    for edit in edits:
        kind, cell = edit["kind"], maze.grid.nearest(edit["x"] / TILES, edit["y"] / TILES)
        if cell is None:
            continue
        if kind in ends:
            if cell not in ends.values():
                ends[kind] = changes[kind] = cell
        elif kind == "mud" or (kind == "toggle" and cell not in mud):
            mud.add(cell)
        else:
            mud.discard(cell)
    return changes
