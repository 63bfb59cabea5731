"""Fitting a new chamber against an old one, door to door, as near as may be to a chosen spot."""

from collections.abc import Iterator

from meiro.dungeon.board import HEADINGS, opposite
from meiro.dungeon.corridors import Doorway, join_at
from meiro.dungeon.draft import Chamber, Draft
from meiro.dungeon.floor import Role
from meiro.dungeon.shapes import Shape
from meiro.grid import Point

WIDEST_GAP = 7
OFF_CENTRE_COST = 2
CORRIDOR_COST = 2
BEND_COST = 7

Position = tuple[int, int, int, Doorway, Doorway]  # cost, x, y, the host's door, the shape's own


def _corner(draft: Draft, shape: Shape, spot: Point) -> Point:
    """Where a shape's top left goes, for its middle to be as near `spot` as the edges allow."""
    x = min(max(spot[0] - shape.width // 2, 0), draft.board.width - shape.width)
    y = min(max(spot[1] - shape.height // 2, 0), draft.board.height - shape.height)
    return x, y


def place_first(draft: Draft, role: Role, shape: Shape, spot: Point) -> Draft:
    x, y = _corner(draft, shape, spot)
    offset = y * draft.board.stride + x
    return draft.with_chamber(Chamber(role, shape, x, y, offset, shape.inside << offset))


def attachments(draft: Draft, host: int, role: Role, shape: Shape, spot: Point) -> Iterator[Draft]:
    """Each way to add a chamber with a passage from `host`, best first."""
    board, stride = draft.board, draft.board.stride
    footprint = shape.inside | shape.walls
    occupied = draft.insides | draft.verges
    thick = board.squares(draft.walls).bit_count() + board.squares(shape.walls).bit_count()
    for _, x, y, near, own in sorted(_positions(draft, draft.chambers[host], shape, spot)):
        offset = y * stride + x
        if footprint << offset & occupied or shape.inside << offset & draft.walls:
            continue
        if board.squares(draft.walls | shape.walls << offset).bit_count() > thick:
            continue  # walls may be shared, but never stand side by side
        placed = draft.with_chamber(Chamber(role, shape, x, y, offset, shape.inside << offset))
        far = (offset + own[0], own[1])
        if passage := join_at(placed, (host, len(draft.chambers)), near, far):
            yield placed.with_passage(passage)


def _positions(draft: Draft, host: Chamber, shape: Shape, spot: Point) -> Iterator[Position]:
    """Wherever a gate of `shape` faces one of `host`, straight on or round one bend."""
    board, stride = draft.board, draft.board.stride
    want_x, want_y = _corner(draft, shape, spot)
    last_x, last_y = board.width - shape.width, board.height - shape.height
    towards_x = spot[0] - host.x - host.shape.width // 2
    towards_y = spot[1] - host.y - host.shape.height // 2
    sides = [side for side, (dx, dy) in enumerate(HEADINGS) if towards_x * dx + towards_y * dy > 0]
    for side in sides:
        dx, dy = HEADINGS[side]
        back = opposite(side)
        for door_x, door_y, off_host in host.shape.gates[side]:
            door_x += host.x
            door_y += host.y
            near = (door_y * stride + door_x, side)
            if draft.verges >> near[0] & 1:
                continue
            for own_x, own_y, off_own in shape.gates[back]:
                x, y = door_x - own_x, door_y - own_y
                ahead = (want_x - x) * dx + (want_y - y) * dy
                cost = abs(want_y - y) if dx else abs(want_x - x)
                cost += OFF_CENTRE_COST * (off_host + off_own)
                own = (own_y * stride + own_x, back)
                if 0 <= x <= last_x and 0 <= y <= last_y:
                    yield cost + abs(ahead), x, y, near, own
                    # A corridor of one tile is only a nuisance, so the least gap is three.
                    gap = 3 if ahead < 3 else WIDEST_GAP if ahead > WIDEST_GAP else ahead
                    x, y = x + gap * dx, y + gap * dy
                    if 0 <= x <= last_x and 0 <= y <= last_y:
                        yield cost + abs(ahead - gap) + CORRIDOR_COST, x, y, near, own
            if off_host:
                continue
            for turn in sides:
                if turn == side:
                    continue
                ex, ey = HEADINGS[turn]
                for own_x, own_y, _ in shape.gates[opposite(turn)][:1]:
                    x, y = want_x + own_x - door_x, want_y + own_y - door_y
                    out = min(max(x * dx + y * dy, 2), WIDEST_GAP)
                    on = min(max(x * ex + y * ey, 2), WIDEST_GAP)
                    x = door_x + out * dx + on * ex - own_x
                    y = door_y + out * dy + on * ey - own_y
                    if 0 <= x <= last_x and 0 <= y <= last_y:
                        cost = abs(want_x - x) + abs(want_y - y) + BEND_COST
                        yield cost, x, y, near, (own_y * stride + own_x, opposite(turn))
