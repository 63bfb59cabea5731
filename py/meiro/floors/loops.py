"""More loops: passages between near neighbours that save a walk and spoil nothing."""

from collections.abc import Iterator

from meiro.floors.corridors import gap_between, join
from meiro.floors.draft import Draft, Passage
from meiro.floors.floor import Pattern

NEAR = 8  # tiles between two chambers
LEAST_SAVING = 8  # steps
LEAST_COMPACT_SAVING = 4
# Any new way between the stairs must be this many steps longer than the short arc.
LEAST_DETOUR = 5


def lay_loops(draft: Draft, pattern: Pattern, wanted: int, compact: bool) -> Iterator[Draft]:
    """Add up to `wanted` passages, the shortest first."""
    board = draft.board
    start, goal, ground = draft.centre_of("start"), draft.centre_of("goal"), draft.ground()
    from_start, from_goal = board.ripples(start, ground), board.ripples(goal, ground)
    enough = _steps(from_start, goal) + LEAST_DETOUR
    saving = LEAST_COMPACT_SAVING if compact else LEAST_SAVING
    for a, b in _neighbours(draft, pattern):
        passage = join(draft, a, b)
        if passage is None or not _saves_a_walk(draft, passage, saving):
            continue
        here, there = (board.spread(1 << door) for door in passage.doors)
        through = _length(passage) + min(
            _steps(from_start, here) + _steps(from_goal, there),
            _steps(from_start, there) + _steps(from_goal, here),
        )
        if through >= enough:
            draft = draft.with_passage(passage)
            yield draft
            wanted -= 1
            if not wanted:
                return


def _steps(rings: list[int], tiles: int) -> int:
    return next(steps for steps, ring in enumerate(rings) if ring & tiles)


def _length(passage: Passage) -> int:
    """The steps from the tile before it to the tile after it."""
    return passage.corridor.bit_count() + len(set(passage.doors)) + 1


def _saves_a_walk(draft: Draft, passage: Passage, saving: int) -> bool:
    board, ground = draft.board, draft.ground()
    here, there = (
        board.spread(1 << door) & draft.chambers[end].inside
        for door, end in zip(passage.doors, passage.ends, strict=True)
    )
    for _ in range(_length(passage) + saving):
        here = board.spread(here) & ground
    return not here & there


def _neighbours(draft: Draft, pattern: Pattern) -> list[tuple[int, int]]:
    """Pairs of chambers that are not yet joined, and that no chokepoint is meant to keep apart."""
    chambers = draft.chambers
    sealed = ("goal",) if pattern == "lock-and-key" else ("guard", "vault")
    free = [index for index, chamber in enumerate(chambers) if chamber.role not in sealed]
    outer = _before_the_guard(draft)
    joined = {frozenset(passage.ends) for passage in draft.passages}
    pairs = [
        (gap, a, b)
        for at, a in enumerate(free)
        for b in free[at + 1 :]
        if (gap := gap_between(chambers[a], chambers[b])) <= NEAR
        and frozenset((a, b)) not in joined
        and ((a in outer) == (b in outer) or "guard" in (chambers[a].role, chambers[b].role))
    ]
    return [(a, b) for _, a, b in sorted(pairs)]


def _before_the_guard(draft: Draft) -> set[int]:
    """The chambers that can be reached from the start without entering the guard's."""
    chambers = draft.chambers
    guard = sum(chamber.inside for chamber in chambers if chamber.role == "guard")
    reached = draft.board.flood(draft.centre_of("start"), draft.ground() ^ guard)
    return {index for index, chamber in enumerate(chambers) if chamber.inside & reached}
