"""The last word on a furnished draft. It looks at the tiles, and takes nothing on trust."""

from meiro.dungeon import tiles
from meiro.dungeon.draft import Draft
from meiro.dungeon.floor import Pattern

STANDARD_SIZE = (80, 25)


def find_fault(draft: Draft, pattern: Pattern) -> str | None:
    """The first reason to throw this draft away, if there is one."""
    board, stride = draft.board, draft.board.stride
    solid = draft.layer(tiles.WALLS + tiles.PILLAR + tiles.CHASM)
    ways = draft.doors | draft.corridors
    ground = draft.insides & ~solid | ways
    up, down = draft.layer(tiles.STAIRS_UP), draft.layer(tiles.STAIRS_DOWN)
    key, lock = draft.layer(tiles.KEY), draft.layer(tiles.LOCKED_DOOR)

    rings = board.ripples(up, ground)
    if sum(rings) != ground:
        return "a tile cannot be reached"
    if key & ~board.flood(up, ground ^ lock):
        return "the key is behind its own lock"
    if len(draft.passages) <= len(draft.chambers):
        return "there is only one loop"

    # Walk back from the stairs down, to find every tile that is on some shortest route.
    length = next(steps for steps, ring in enumerate(rings) if ring & down)
    route = front = down
    for ring in reversed(rings[:length]):
        front = (front << 1 | front >> 1 | front << stride | front >> stride) & ring
        route |= front
    crossed = [chamber for chamber in draft.chambers if chamber.inside & route]
    if any(chamber.role not in ("start", "danger", "guard", "goal") for chamber in crossed):
        return "the long arc is a short cut"
    if pattern == "two-ways":
        perils = sum(chamber.inside for chamber in draft.chambers if chamber.role == "danger")
        if sum(board.ripples(up, ground & ~perils)[: length * 4 // 3]) & down:
            return "the long arc is hardly longer"
    if (board.width, board.height) != STANDARD_SIZE:
        return None

    if draft.corridors.bit_count() * 100 > 15 * (ground & draft.insides).bit_count():
        return "there is too much corridor"
    if (route & ways).bit_count() * 100 > 35 * length:
        return "too much of the route is corridor"
    if not 35 * len(draft.chambers) <= 100 * len(crossed) <= 65 * len(draft.chambers):
        return "the route takes in too few rooms, or too many"
    if len({chamber.shape.kind for chamber in draft.chambers}) < 6:
        return "the rooms are too alike"
    return None
