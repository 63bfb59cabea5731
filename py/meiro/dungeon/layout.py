"""From a journey to rooms and passages: first the cycle, then its branches, then more loops."""

from collections.abc import Iterator
from itertools import islice

from meiro.dungeon.board import Board
from meiro.dungeon.corridors import gap_between, join
from meiro.dungeon.draft import Draft
from meiro.dungeon.floor import Pattern, Role
from meiro.dungeon.journey import Deck, Journey
from meiro.dungeon.placement import attachments, place_first
from meiro.dungeon.shapes import LARGE, MEDIUM, SMALL, Shape
from meiro.randomness import Dice

SECOND_THOUGHTS = 3


def _building_order(journey: Journey) -> list[tuple[int, int]]:
    """Each stop, with the stop that it is built out from.

    The landmark is hardest to fit, so it is first. Then the cycle grows both ways to meet itself.
    """
    cycle, first = journey.cycle, journey.landmark
    order = [(first, first)]
    if first >= cycle:
        order.append((journey.hosts[first - cycle], first))
    root = order[-1][0]
    for way, count in ((1, cycle // 2), (-1, (cycle - 1) // 2)):
        order += [((root + way * (n + 1)) % cycle, (root + way * n) % cycle) for n in range(count)]
    return order + [pair for pair in enumerate(journey.hosts, cycle) if pair[0] != first]


def lay_stops(board: Board, journey: Journey, deck: Deck) -> list[Draft]:
    """A draft for each stop that is placed, and one for the passage that closes the cycle.

    A room that does not fit sends the search back to change the one before, a few times at most.
    If that is not enough, there are no drafts.
    """
    order = _building_order(journey)
    chamber_of = {stop: chamber for chamber, (stop, _) in enumerate(order)}
    last = journey.cycle - (journey.landmark < journey.cycle)
    meets = chamber_of[(order[last][0] - 1) % journey.cycle]
    tries = SECOND_THOUGHTS

    def extend(draft: Draft) -> list[Draft]:
        nonlocal tries
        count = len(draft.chambers)
        if count == len(order):
            return [draft]
        stop, host = order[count]
        role, planned, spot = journey.stops[stop]
        for shape in _or_smaller(planned, role, deck):
            if tries < 0:
                break
            options = attachments(draft, chamber_of[host], role, shape, spot)
            for option in islice(options, 3 if count == last else 1):
                drafts = [draft]
                if count == last:
                    closing = join(option, last, meets)
                    if not closing:
                        continue
                    drafts.append(option)
                    option = option.with_passage(closing)
                if rest := extend(option):
                    return drafts + rest
                break
        tries -= 1
        return []

    return extend(place_first(Draft(board), *journey.stops[journey.landmark]))


def _or_smaller(shape: Shape, role: Role, deck: Deck) -> Iterator[Shape]:
    yield shape
    if shape.inside.bit_count() > 30:
        yield deck.deal(MEDIUM, role)
    yield deck.deal(SMALL, role)


def with_role(draft: Draft, *roles: Role) -> list[int]:
    return [index for index, chamber in enumerate(draft.chambers) if chamber.role in roles]


def _side_room(draft: Draft, hosts: list[int], deck: Deck, dice: Dice) -> Draft | None:
    """Add a chamber in the widest clearing, and between two hosts if it can, to make a loop."""
    board = draft.board
    reaches = [(host, _surroundings(draft, host)) for host in hosts]
    near_one = near_two = 0
    for _, reach in reaches:
        near_two |= near_one & reach
        near_one |= reach
    small = board.shrink(board.shrink(board.everywhere & ~(draft.insides | draft.verges)))
    medium = board.shrink(small)
    for size, clearing in ((LARGE, board.shrink(medium)), (MEDIUM, medium), (SMALL, small)):
        if not clearing & near_one:
            continue
        spots = board.listed(clearing & near_two or clearing & near_one)
        shape = deck.deal(size, "side")
        for _ in range(2):
            spot = dice.choice(spots)
            tile = board.spot(*spot)
            for host, reach in reaches:
                if reach & tile:
                    for added in attachments(draft, host, "side", shape, spot):
                        return added
    return None


def _surroundings(draft: Draft, host: int) -> int:
    board = draft.board
    _, shape, x, y, *_ = draft.chambers[host]
    left, top = max(0, x - 7), max(0, y - 5)
    right, bottom = min(board.width, x + shape.width + 7), min(board.height, y + shape.height + 5)
    return board.box(left, top, right - left, bottom - top)


def lay_side_rooms(
    draft: Draft, pattern: Pattern, most: int, deck: Deck, dice: Dice
) -> Iterator[Draft]:
    """Fill the largest clearings that are left."""
    closed = ("vault", "goal") if pattern == "lock-and-key" else ("vault", "guard")
    misses = 0
    while len(draft.chambers) < most and misses < 1 + most // 12:
        hosts = [at for at, chamber in enumerate(draft.chambers) if chamber.role not in closed]
        if added := _side_room(draft, hosts, deck, dice):
            draft = added
            yield draft
        else:
            misses += 1


def lay_loops(draft: Draft, pattern: Pattern, wanted: int) -> Iterator[Draft]:
    """Join near neighbours, where that saves the longest walk and leaves the journey as it was."""
    chambers = draft.chambers
    start = with_role(draft, "start")[0]
    end = with_role(draft, "guard" if pattern == "lock-and-key" else "goal")[0]
    guards = frozenset(with_role(draft, "guard"))
    perils = frozenset(with_role(draft, "danger"))
    outer = draft.hops_from(start, guards)
    sealed = (
        with_role(draft, "goal")
        if pattern == "lock-and-key"
        else with_role(draft, "vault", "guard")
    )
    free = [index for index in range(len(chambers)) if index not in sealed]
    joined = {passage.ends for passage in draft.passages}
    pairs = sorted(
        (gap, a, b)
        for at, a in enumerate(free)
        for b in free[at + 1 :]
        if (a, b) not in joined
        and (b, a) not in joined
        and ((a in outer) == (b in outer) or a in guards or b in guards)
        and (gap := gap_between(chambers[a], chambers[b])) < 10
    )
    from_start, from_end = draft.hops_from(start), draft.hops_from(end)
    for _, a, b in pairs:
        through = 1 + min(from_start[a] + from_end[b], from_start[b] + from_end[a])
        if through <= from_start[end] + (a not in perils and b not in perils):
            continue
        if passage := join(draft, a, b):
            draft = draft.with_passage(passage)
            yield draft
            wanted -= 1
            if not wanted:
                return
            from_start, from_end = draft.hops_from(start), draft.hops_from(end)
