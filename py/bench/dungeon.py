"""Floors of 80x25 beside rot.js's three generators: how they feel, and how long they take."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean
from typing import Any

from bench.floor_measures import FAULTS, WALKABLE, Map, Measures, measure, walk
from bench.harness import (
    Bound,
    Command,
    Row,
    at_most,
    call,
    figure,
    program,
    race,
    run_command,
    time_ratio,
)
from meiro import generate_dungeon
from sitebuild.tools import PACKAGES

FLOORS = 200
WIDTH, HEIGHT = 80, 25
PEERS = ("Digger", "Uniform", "Rogue")

Rows = Sequence[str]

_FAULTS = (
    "touching doors",
    "a 2x2 block of corridor or door",
    "a dead-end corridor",
    "a tile cut off",
    "a door beside a corner",
    "a corridor along a wall",
)
# Each has its name, its field in `Measures`, what it is scaled by, its unit and its bounds.
_PROPORTIONS = (
    ("loops through three or more rooms", "loops", 1, "", Bound(2, 4)),
    ("corridor tiles per floor tile", "corridor_per_floor", 1, "", at_most(0.15)),
    ("main route in corridors and doors", "route_in_corridors", 100, "%", at_most(35)),
    ("rooms on the main route", "rooms_on_route", 100, "%", Bound(35, 65)),
)


def _our_floors(version: int = 1) -> list[Rows]:
    return [generate_dungeon(seed=n, depth=n % 6 + 1, version=version).rows for n in range(FLOORS)]


def _rot_js(generator: str) -> Command:
    script = Path(__file__).parent / "peers" / "rot-dungeons.cjs"
    return ["node", script, PACKAGES / "rot-js", generator, str(FLOORS)]


def _in_our_legend(floor: dict[str, Any]) -> Rows:
    """rot.js has no walls, doors or stairs in its map, so they are worked out from its rooms.

    Whatever is open in the ring round a room is a door. The stairs go in the middle of the first
    room and of the room that is the longest walk from it.
    """
    tiles = [" " if solid == "1" else "#" for solid in floor["solid"]]
    for margin, marks in (1, {" ": "-", "#": "+"}), (0, dict.fromkeys("+#", ".")):
        for left, top, right, bottom in floor["rooms"]:
            for y in range(max(top - margin, 0), min(bottom + margin + 1, HEIGHT)):
                for x in range(max(left - margin, 0), min(right + margin + 1, WIDTH)):
                    tiles[y * WIDTH + x] = marks.get(tiles[y * WIDTH + x], tiles[y * WIDTH + x])

    def lines() -> Rows:
        return ["".join(tiles[at : at + WIDTH]) for at in range(0, len(tiles), WIDTH)]

    middles = [((x + right) // 2, (y + bottom) // 2) for x, y, right, bottom in floor["rooms"]]
    *_, furthest = (at for at in walk(middles[0], Map(lines()).where(WALKABLE)) if at in middles)
    for (x, y), stairs in (middles[0], "<"), (furthest, ">"):
        tiles[y * WIDTH + x] = stairs
    return lines()


def _table(ours: list[Measures], peers: dict[str, list[Measures]]) -> Iterator[Row]:
    def share(floors: list[Measures], fault: str) -> float:
        return 100 * len([floor for floor in floors if getattr(floor, fault)]) / len(floors)

    for fault, name in zip(FAULTS, _FAULTS, strict=True):
        note = ", ".join(f"{peer} {share(floors, fault):.3g}%" for peer, floors in peers.items())
        yield figure(f"maps with {name}", share(ours, fault), "%", must=at_most(0), note=note)
    outside = set()
    for name, field, scale, unit, bound in _PROPORTIONS:
        values = [getattr(floor, field) * scale for floor in ours]
        outside |= {seed for seed, value in enumerate(values) if not bound.admits(value)}
        note = ", ".join(
            f"{peer} {scale * mean(getattr(floor, field) for floor in floors):.2g}{unit}"
            for peer, floors in peers.items()
        )
        yield figure(f"{name}, mean", mean(values), unit, must=bound, note=note)
    yield figure("maps outside any of those four bounds", len(outside), must=at_most(0))


def rows() -> Iterator[Row]:
    ours, digger = race(
        call("Meiro", _our_floors, verify=lambda floors: len(set(floors)) == FLOORS),
        program("rot.js Digger", _rot_js("Digger"), lambda text: len(json.loads(text)) == FLOORS),
        seconds=20,
    )
    yield time_ratio(f"{FLOORS} floors of 80x25", ours, digger, must=at_most(20), aim=at_most(5))

    peers = {}
    for peer in PEERS if digger.seconds else ():
        floors = json.loads(run_command(_rot_js(peer)).partition(b"\n")[2])
        peers[peer] = [measure(_in_our_legend(floor)) for floor in floors]
    yield from _table([measure(floor) for floor in _our_floors()], peers)
    for row in _table([measure(floor) for floor in _our_floors(version=2)], {}):
        yield row._replace(work=f"version 2: {row.work}")
