"""The path: fixed mazes, from a few seconds to real thought. Each new thing comes in a tiny one.

A link names a stage by its number, so none can change without raising its `v`.
"""

from collections.abc import Collection

from meiro.games.maze.spec import MazeSpec
from meiro.links import Link, write_link

NEWEST_VERSION = 1
CHAPTER = 5  # stages

# Each is the fields of a maze's link.
STAGES = (
    "size=3x3&algorithm=backtracker&seed=path-1-41",
    "size=6x7&algorithm=dig&seed=path-2-9",
    "grid=hex&size=4x4&algorithm=dig&seed=path-3-9",
    "grid=hex&size=7x8&algorithm=dig&seed=path-4-30",
    "shape=heart&size=13x13&algorithm=dig&seed=path-5-22",
    "twist=keys&level=first&seed=path-6-3",
    "twist=keys&level=easy&seed=path-7-7",
    "grid=circle&size=3&algorithm=dig&seed=path-8-16",
    "grid=circle&size=6&algorithm=dig&seed=path-9-14",
    "twist=keys&grid=hex&level=easy&seed=path-10-4",
    "twist=ice&level=first&seed=path-11-6",
    "twist=ice&level=easy&seed=path-12-5",
    "grid=triangle&size=7x4&algorithm=dig&ends=farthest&seed=path-13-8",
    "grid=triangle&size=17x10&algorithm=dig&seed=path-14-12",
    "twist=ice&level=easy&seed=path-15-26",
    "twist=minotaur&level=first&seed=path-16-2",
    "twist=minotaur&level=easy&seed=path-17-16",
    "grid=weave&size=4x4&algorithm=dig&seed=path-18-131",
    "grid=weave&size=9x10&algorithm=dig&seed=path-19-145",
    "twist=minotaur&level=easy&seed=path-20-37",
    "grid=hex&shape=cat&size=18x20&algorithm=dig&seed=path-21-12",
    "twist=keys&level=medium&seed=path-22-19",
    "twist=ice&level=medium&seed=path-23-23",
    "grid=circle&size=9&algorithm=dig&seed=path-24-46",
    "twist=minotaur&level=medium&seed=path-25-55",
    "twist=keys&grid=circle&level=medium&seed=path-26-13",
    "grid=triangle&shape=star&size=39x22&algorithm=dig&seed=path-27-27",
    "twist=ice&level=medium&seed=path-28-3",
    "grid=weave&size=14x16&algorithm=dig&seed=path-29-197",
    "twist=minotaur&level=medium&seed=path-30-10",
    "twist=keys&grid=triangle&level=hard&seed=path-31-10",
    "twist=ice&level=hard&seed=path-32-3",
    "shape=butterfly&size=28x24&algorithm=dig&seed=path-33-25",
    "twist=keys&grid=weave&level=hard&seed=path-34-23",
    "twist=minotaur&level=hard&seed=path-35-19",
    "grid=circle&size=13&algorithm=dig&seed=path-36-8",
    "twist=ice&level=expert&seed=path-37-1",
    "grid=weave&size=20x22&algorithm=dig&seed=path-38-28",
    "twist=keys&grid=hex&level=expert&seed=path-39-5",
    "twist=minotaur&level=expert&seed=path-40-11",
)


def spec_for(stage: int) -> MazeSpec:
    """Stages count from 1."""
    return MazeSpec.from_link(_link(stage))._replace(stage=stage)


def link_to(stage: int) -> str:
    return write_link("path", v=NEWEST_VERSION, stage=stage)


def kind_of(stage: int) -> str:
    """Its twist, or else its grid."""
    link = _link(stage)
    return link.text("twist") or link.text("grid", "square")


def lessons() -> dict[str, int]:
    """The stage that brings in each grid and twist, in the order of the path."""
    found: dict[str, int] = {}
    for stage in range(1, len(STAGES) + 1):
        found.setdefault(kind_of(stage), stage)
    return found


def next_stage(passed: Collection[int], after: int | None = None) -> int | None:
    """The next that is not passed, going on from the furthest and then round to the beginning."""
    after = max(passed, default=0) if after is None else after
    waiting = [stage for stage in range(1, len(STAGES) + 1) if stage not in passed]
    return min(waiting, key=lambda stage: (stage <= after, stage), default=None)


def _link(stage: int) -> Link:
    return Link.parse(f"#/maze?v=2&{STAGES[stage - 1]}")
