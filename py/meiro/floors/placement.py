"""Fitting a new chamber against an old one, door to door, as near as may be to a chosen spot."""

from collections.abc import Iterator

from meiro.floors.corridors import join_at
from meiro.floors.draft import Chamber, Draft
from meiro.floors.floor import Role
from meiro.floors.room_kinds import RoomShape
from meiro.floors.tile_sets import HEADINGS, opposite
from meiro.maze import Point

# Steps from one door to the next, unless they are one and the same.
NARROWEST_GAP = 3  # a corridor of one tile is only a nuisance
WIDEST_GAP = 6
SNUG_GAP = 3  # the widest on the short arc

# A position costs one for each tile that it is from the spot, and these besides.
OFF_CENTRE_COST = 2
CORRIDOR_COST = 2
FURTHEST = 17  # a room that strays further only spoils the places of those after it

Position = tuple[int, int, int, int, int, int]  # cost, x, y, the host's door, its side, the gap


def _corner(draft: Draft, shape: RoomShape, spot: Point) -> Point:
    """Where a shape's top left goes, for its middle to be as near `spot` as the edges allow."""
    x = min(max(spot[0] - shape.width // 2, 0), draft.board.width - shape.width)
    y = min(max(spot[1] - shape.height // 2, 0), draft.board.height - shape.height)
    return x, y


def place_first(draft: Draft, role: Role, shape: RoomShape, spot: Point) -> Draft:
    x, y = _corner(draft, shape, spot)
    offset = y * draft.board.row_length + x
    return draft.with_chamber(Chamber(role, shape, x, y, offset, shape.inside << offset))


def attachments(
    draft: Draft, host: int, role: Role, shape: RoomShape, spot: Point
) -> Iterator[Draft]:
    """Each way to add a chamber with a passage from `host`, best first."""
    positions = _positions(draft, draft.chambers[host], role, shape, spot)
    if not positions:
        return
    board, row_length = draft.board, draft.board.row_length
    footprint = shape.inside | shape.walls
    occupied = draft.insides | draft.verges
    thick = board.squares(draft.walls).bit_count() + board.squares(shape.walls).bit_count()
    for _, x, y, door, side, gap in positions:
        offset = y * row_length + x
        if footprint << offset & occupied or shape.inside << offset & draft.walls:
            continue
        if board.squares(draft.walls | shape.walls << offset).bit_count() > thick:
            continue  # walls may be shared, but never stand side by side
        placed = draft.with_chamber(Chamber(role, shape, x, y, offset, shape.inside << offset))
        near, far = (door, side), (door + gap * board.steps[side], opposite(side))
        if passage := join_at(placed, (host, len(draft.chambers)), near, far):
            yield placed.with_passage(passage)


def _positions(
    draft: Draft, host: Chamber, role: Role, shape: RoomShape, spot: Point
) -> list[Position]:
    """Wherever a gate of `shape` faces one of `host` and is not too far, the cheapest first."""
    board = draft.board
    want_x, want_y = _corner(draft, shape, spot)
    last_x, last_y = board.width - shape.width, board.height - shape.height
    towards_x = spot[0] - host.x - host.shape.width // 2
    towards_y = spot[1] - host.y - host.shape.height // 2
    widest = SNUG_GAP if "danger" in (role, host.role) else WIDEST_GAP
    found: list[Position] = []
    for side, (dx, dy) in enumerate(HEADINGS):
        if towards_x * dx + towards_y * dy < 0:
            continue
        own_gates = shape.gates[opposite(side)]
        for door_x, door_y, off_host in host.shape.gates[side]:
            door_x += host.x
            door_y += host.y
            door = door_y * board.row_length + door_x
            if draft.verges >> door & 1:
                continue
            for own_x, own_y, off_own in own_gates:
                x, y = door_x - own_x, door_y - own_y
                aside = abs(want_y - y if dx else want_x - x)
                cost = aside + OFF_CENTRE_COST * (off_host + off_own)
                if cost > FURTHEST or not (0 <= x <= last_x and 0 <= y <= last_y):
                    continue
                ahead = (want_x - x) * dx if dx else (want_y - y) * dy
                if (adjoining := cost + abs(ahead)) <= FURTHEST:
                    found.append((adjoining, x, y, door, side, 0))
                gap = (
                    NARROWEST_GAP if ahead < NARROWEST_GAP else widest if ahead > widest else ahead
                )
                if (apart := cost + abs(ahead - gap) + CORRIDOR_COST) <= FURTHEST:
                    x, y = x + gap * dx, y + gap * dy
                    if 0 <= x <= last_x and 0 <= y <= last_y:
                        found.append((apart, x, y, door, side, gap))
    found.sort()
    return found
