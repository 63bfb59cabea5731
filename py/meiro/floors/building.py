"""The stages of a floor in order, the retries, and the fallback."""

from collections.abc import Generator
from typing import Literal, NamedTuple

from meiro import limits
from meiro.floors import layout, tiles
from meiro.floors.draft import Draft
from meiro.floors.floor import Floor, Landmark, Room
from meiro.floors.furnishing import furnish
from meiro.floors.inspection import (
    ROOMS_ON_ROUTE,
    find_fault,
    find_route_fault,
    has_proportions,
)
from meiro.floors.journey import Brief, Deck, Journey, choose_brief, plan_journey, room_budget
from meiro.floors.loops import lay_loops
from meiro.floors.scales import STANDARD_SIZE, Scale, scale_of
from meiro.floors.themes import Theme, theme_at
from meiro.floors.tile_sets import board_of, members
from meiro.maze import Point
from meiro.randomness import Dice

ATTEMPTS = 200
ATTEMPTS_PER_BRIEF = 25

# With this seed every theme is known to succeed at the standard, smallest and compact sizes.
_PROVEN_SEED = "fallback"
_PROVEN_ATTEMPTS = 200


class Snapshot(NamedTuple):
    """The work so far. The stage `cycle` begins each attempt, and `discarded` ends a bad one."""

    stage: Literal["cycle", "rooms", "side-rooms", "loops", "terrain", "discarded"]
    journey: Journey
    draft: Draft
    fault: str = ""


def build_floor(
    width: int, height: int, seed: str, depth: int, version: int
) -> Generator[Snapshot, None, Floor]:
    """Yield the snapshots of every attempt, and return the floor."""
    theme, scale = theme_at(depth), scale_of((width, height), version)
    dice = Dice("dungeon", seed, width, height, depth, version=version)
    most = ATTEMPTS * (3 if scale else 1)  # a compact floor is harder to fit, and quicker to try
    built = yield from _attempts((width, height), theme, scale, dice, most)
    if built is None:
        roomy = width >= STANDARD_SIZE[0] and height >= STANDARD_SIZE[1]
        size = (width, height) if scale else STANDARD_SIZE if roomy else limits.SMALLEST_FLOOR
        dice = Dice("dungeon", _PROVEN_SEED, *size, version=version)
        built = yield from _attempts(size, theme, scale, dice, _PROVEN_ATTEMPTS)
    assert built is not None
    brief, draft = built
    rows = draft.rows()
    rows += ("",) * (height - len(rows))
    return Floor(
        rows=tuple([row.ljust(width, tiles.ROCK) for row in rows]),
        seed=seed,
        depth=depth,
        version=version,
        stairs_up=_find(draft, tiles.STAIRS_UP),
        stairs_down=_find(draft, tiles.STAIRS_DOWN),
        key=None if brief.pattern == "two-ways" else _find(draft, tiles.KEY),
        lock=None if brief.pattern == "two-ways" else _find(draft, tiles.LOCKED_DOOR),
        rooms=_rooms(draft),
        pattern=brief.pattern,
        theme=theme.name,
        landmark=Landmark(brief.landmark, 0),
    )


def _attempts(
    size: Point, theme: Theme, scale: Scale | None, dice: Dice, most: int
) -> Generator[Snapshot, None, tuple[Brief, Draft] | None]:
    board = board_of(*size)
    for attempt in range(most):
        if attempt % ATTEMPTS_PER_BRIEF == 0:
            brief = choose_brief(board, theme, scale, dice)
        deck = Deck(board, brief.theme, dice)
        journey = plan_journey(board, brief, deck, dice)
        draft, fault = yield from _attempt(Draft(board), brief, journey, deck, dice)
        if not fault:
            return brief, draft
        yield Snapshot("discarded", journey, draft, fault)
    return None


def _attempt(
    draft: Draft, brief: Brief, journey: Journey, deck: Deck, dice: Dice
) -> Generator[Snapshot, None, tuple[Draft, str | None]]:
    """Build until the floor is finished or something is wrong, and say what."""
    board = draft.board
    yield Snapshot("cycle", journey, draft)
    drafts = layout.lay_stops(board, journey, deck)
    if not drafts:
        return draft, "the journey does not fit"
    for draft in drafts:
        yield Snapshot("rooms", journey, draft)

    if fault := find_route_fault(draft, brief.pattern, brief.scale):
        return draft, fault

    rooms = brief.scale.rooms if brief.scale else room_budget(board) + dice.between(-1, 1)
    if has_proportions(draft, brief.scale):
        rooms = min(rooms, journey.on_main_route * 100 // ROOMS_ON_ROUTE[0])
    for draft in layout.lay_side_rooms(drafts[-1], brief.pattern, rooms, deck, dice):
        yield Snapshot("side-rooms", journey, draft)

    loops = dice.between(2, 3) * max(1, rooms // 12)
    roomed = draft
    for draft in lay_loops(roomed, brief.pattern, loops, compact=bool(brief.scale)):
        yield Snapshot("loops", journey, draft)
    if draft is roomed:
        return draft, "there is only one loop"

    bare = draft
    for draft in furnish(bare, brief.theme, dice):
        yield Snapshot("terrain", journey, draft)
    return draft, find_fault(draft, brief.pattern, brief.scale)


def _find(draft: Draft, tile: str) -> Point:
    return draft.board.points[draft.layer(tile).bit_length() - 1]


def _rooms(draft: Draft) -> tuple[Room, ...]:
    board, masonry = draft.board, draft.layer(tiles.WALLS)
    rooms = []
    for chamber in draft.chambers:
        doors = [board.points[door] for door in members(board.spread(chamber.inside) & draft.doors)]
        inside = board.listed(chamber.inside & ~masonry)
        rooms.append(Room(chamber.shape.kind, chamber.role, inside, tuple(doors)))
    return tuple(rooms)
