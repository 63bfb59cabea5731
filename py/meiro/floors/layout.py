"""From a journey to rooms and passages: the cycle, its branches, and then side rooms."""

from collections.abc import Iterator
from itertools import islice

from meiro.floors.corridors import join
from meiro.floors.draft import Draft
from meiro.floors.floor import Pattern, Role
from meiro.floors.journey import Deck, Journey, is_cramped
from meiro.floors.placement import attachments, place_first
from meiro.floors.room_kinds import LARGE, MEDIUM, SMALL, RoomShape
from meiro.floors.tile_sets import Board
from meiro.randomness import Dice

SECOND_THOUGHTS = 6
SPOTS_TRIED = 2


def building_order(journey: Journey) -> list[tuple[int, int]]:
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
    order = building_order(journey)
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


def _or_smaller(shape: RoomShape, role: Role, deck: Deck) -> Iterator[RoomShape]:
    yield shape
    if shape.inside.bit_count() > 30:
        yield deck.deal(MEDIUM, role)
    yield deck.deal(SMALL, role)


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
        shape = deck.deal(min(size, MEDIUM) if is_cramped(board) else size, "side")
        for _ in range(SPOTS_TRIED):
            spot = dice.choice(spots)
            tile = board.spot(*spot)
            for host in [host for host, reach in reaches if reach & tile][:2]:
                for added in attachments(draft, host, "side", shape, spot):
                    return added
    return None


def _surroundings(draft: Draft, host: int) -> int:
    _, shape, x, y, *_ = draft.chambers[host]
    return draft.board.window(x - 7, y - 5, x + shape.width + 7, y + shape.height + 5)


def lay_side_rooms(
    draft: Draft, pattern: Pattern, most: int, deck: Deck, dice: Dice
) -> Iterator[Draft]:
    """Fill the largest clearings that are left."""
    closed = ("goal", "key") if pattern == "lock-and-key" else ("vault", "guard")
    planned = len(draft.chambers)
    misses = 0
    while len(draft.chambers) < most and misses < 1 + most // 12:
        # A side room of a side room makes a dull tail, so only a large floor resorts to it.
        chambers = draft.chambers if most > 16 else draft.chambers[:planned]
        hosts = [at for at, chamber in enumerate(chambers) if chamber.role not in closed]
        if added := _side_room(draft, hosts, deck, dice):
            draft = added
            yield draft
        else:
            misses += 1
