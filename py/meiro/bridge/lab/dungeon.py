"""The lab's Dungeon view: the steps of the attempt that became the floor."""

from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import Literal, NotRequired, TypedDict

from meiro import limits
from meiro.floors import NEWEST_VERSION, Floor, dungeon_snapshots, tiles
from meiro.floors.building import Snapshot
from meiro.floors.draft import Draft
from meiro.floors.floor import Pattern, Role
from meiro.floors.journey import Journey
from meiro.floors.layout import building_order
from meiro.floors.scales import usual_size
from meiro.floors.themes import THEMES
from meiro.formats.floors.marks import MARKS, Mark
from meiro.links import Link, parse_size, write_link
from meiro.maze import DIRECTIONS, Point
from meiro.randomness import normal_seed
from meiro.search.best_first import Search
from meiro.slices import Work

__all__ = ["begin", "lay_out"]


Stage = Literal["cycle", "rooms", "loops", "terrain", "map"]


class _Frame(TypedDict):
    stage: Stage
    at: Point
    rows: NotRequired[list[tuple[int, str]]]  # those of the map that changed, each with its y


class Planned(_Frame):
    event: Literal["stop"]
    role: Role


class Placed(_Frame):
    event: Literal["room"]
    role: Role
    kind: str


class Searched(_Frame):
    event: Literal["search"]
    tile: Point
    goal: Point


class Joined(_Frame):
    event: Literal["door", "corridor"]
    length: int
    closes: bool


class Furnished(_Frame):
    event: Literal["furnish"]
    kind: str
    laid: str


class Finished(_Frame):
    event: Literal["finished"]


Frame = Planned | Placed | Searched | Joined | Furnished | Finished


class Stop(TypedDict):
    role: Role
    spot: Point  # where the plan wants it
    centre: Point  # where its room went
    chamber: int  # how many rooms were placed before its own
    follows: list[int]  # the earlier stops that it is joined to
    onCycle: bool


class Options(TypedDict):
    size: str
    seed: str
    depth: int
    version: int


class Run(TypedDict):
    link: str
    play: str | None  # the game that has this floor in it, if one does
    options: Options
    themes: list[str]  # from the first floor down
    width: int
    height: int
    theme: str
    pattern: Pattern
    landmark: str
    discarded: int  # attempts
    marks: dict[str, Mark]  # by tile
    stops: list[Stop]
    frames: list[Frame]
    route: list[Point]
    needsKey: bool  # whether the route passes the lock


def begin(address: str) -> Work[Run]:
    link = Link.parse(address)
    version = link.version(NEWEST_VERSION)
    depth = link.number("depth", 1, 1, limits.FLOOR_DEPTH)
    size = link.text("size", "{}x{}".format(*usual_size(depth, version)))
    return (yield from lay_out(size, link.seed(), depth, version))


def lay_out(size: str, seed: str | None, depth: int, version: int) -> Work[Run]:
    """A floor as a plan, and as frames that each replace some rows of a blank map."""
    width, height = parse_size(size)
    seed = normal_seed(seed)
    work = dungeon_snapshots(width, height, seed, depth, version)
    steps: list[Snapshot] = []
    discarded = 0
    try:
        while True:
            steps.append(next(work))
            if steps[-1].stage == "discarded":
                steps, discarded = [], discarded + 1
            yield 0
    except StopIteration as finished:
        floor: Floor = finished.value

    frames = _planning(steps[0].journey)
    rows: tuple[str, ...] = ()
    for done, (before, step) in enumerate(pairwise(steps)):
        for frame, draft in _changes(before.draft, step):
            if draft:
                old, rows = rows, draft.rows()
                frame["rows"] = [
                    (y, new) for y, (new, was) in enumerate(zip_longest(rows, old)) if new != was
                ]
            frames.append(frame)
        yield done / len(steps)
    frames.append({"stage": "map", "event": "finished", "at": floor.stairs_up})

    size, route = f"{width}x{height}", _main_route(floor)
    in_game = (width, height) == usual_size(depth, version) and depth <= len(THEMES)
    return {
        "link": write_link("lab/dungeon", v=version, size=size, depth=depth, seed=seed),
        "play": write_link("dungeon", v=version, seed=seed) if in_game else None,
        "options": {"size": size, "seed": seed, "depth": depth, "version": version},
        "themes": [theme.name for theme in THEMES],
        "width": width,
        "height": height,
        "theme": floor.theme,
        "pattern": floor.pattern,
        "landmark": floor.landmark.name,
        "discarded": discarded,
        "stops": _stops(steps[-1]),
        "frames": frames,
        "route": route,
        "needsKey": floor.lock in route,
        "marks": MARKS,
    }


def _planning(journey: Journey) -> list[Frame]:
    return [
        {"stage": "cycle", "event": "stop", "at": stop.spot, "role": stop.role}
        for stop in journey.stops
    ]


def _stops(last: Snapshot) -> list[Stop]:
    """Each stop, with the chamber that it became and the stops that it is drawn joined to."""
    journey = last.journey
    chamber_of = {stop: chamber for chamber, (stop, _) in enumerate(building_order(journey))}
    follows = [[], *([stop] for stop in range(journey.cycle - 1)), *([at] for at in journey.hosts)]
    follows[journey.cycle - 1].append(0)
    return [
        {
            "role": stop.role,
            "spot": stop.spot,
            "chamber": chamber_of[number],
            "centre": last.draft.chambers[chamber_of[number]].centre,
            "follows": follows[number],
            "onCycle": number < journey.cycle,
        }
        for number, stop in enumerate(journey.stops)
    ]


def _changes(before: Draft, step: Snapshot) -> Iterator[tuple[Frame, Draft | None]]:
    """What one step did, in the order that it did it, with the draft wherever the map changed."""
    after, points = step.draft, step.draft.board.points
    assert step.stage != "discarded"
    stage: Stage = "rooms" if step.stage == "side-rooms" else step.stage
    if stage == "terrain":
        if laid := "".join(tile for tile, where in after.terrain[len(before.terrain) :] if where):
            chamber = after.chambers[before.furnished]
            at, kind = chamber.centre, chamber.shape.kind
            yield Furnished(stage=stage, event="furnish", at=at, kind=kind, laid=laid), after
        return
    if len(after.chambers) > len(before.chambers):
        chamber = after.chambers[-1]
        at, kind = chamber.centre, chamber.shape.kind
        placed = Placed(stage=stage, event="room", at=at, kind=kind, role=chamber.role)
        yield placed, before.with_chamber(chamber)
    if len(after.passages) > len(before.passages):
        passage = after.passages[-1]
        near, far = (points[door] for door in passage.doors)
        for tile in passage.searched:
            yield Searched(stage=stage, event="search", at=near, tile=points[tile], goal=far), None
        yield (
            {
                "stage": stage,
                "event": "corridor" if passage.corridor else "door",
                "at": near,
                "length": passage.corridor.bit_count(),
                "closes": len(after.chambers) == len(before.chambers),
            },
            after,
        )


def _main_route(floor: Floor) -> list[Point]:
    """The shortest walk between the stairs. It passes the lock only after fetching the key."""

    def neighbours(state: tuple[Point, bool]) -> Iterator[tuple[tuple[Point, bool], int]]:
        (x, y), has_key = state
        for dx, dy in DIRECTIONS.values():
            there = x + dx, y + dy
            if floor.tile(*there) in (tiles.OPEN_ONCE_UNLOCKED if has_key else tiles.WALKABLE):
                yield (there, has_key or there == floor.key), 1

    search = Search((floor.stairs_up, False), lambda at: at[0] == floor.stairs_down, neighbours)
    return [point for point, _ in search.run() or []]
