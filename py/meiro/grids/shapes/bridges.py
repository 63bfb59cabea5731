"""Joining the separate pieces of a shape, such as the letters of a name, into one maze."""

from collections.abc import Callable, Iterable

Neighbours = Callable[[int], Iterable[int]]


def joined(inside: bytes, neighbours: Neighbours) -> bytes:
    """With the shortest bridges of cells that make one piece of it. No cell is dropped.

    The pieces spread at the same pace until they meet, and Kruskal's algorithm picks among the
    meetings. Of equal bridges it takes the lowest, so that a name is joined along its baseline.
    """
    piece_of = _pieces(inside, neighbours)
    leader = list(range(max(piece_of.values()) + 1))
    if len(leader) == 1:
        return inside

    came_from: dict[int, int] = {}
    distance = dict.fromkeys(piece_of, 0)
    meetings = []
    frontier = sorted(piece_of, reverse=True)
    for cell in frontier:
        for beyond in neighbours(cell):
            if beyond not in piece_of:
                piece_of[beyond], came_from[beyond] = piece_of[cell], cell
                distance[beyond] = distance[cell] + 1
                frontier.append(beyond)
            elif piece_of[beyond] != piece_of[cell]:
                meetings.append((distance[cell] + distance[beyond], -cell, beyond))

    def leader_of(cell: int) -> int:
        piece = piece_of[cell]
        while leader[piece] != piece:
            leader[piece] = leader[leader[piece]]
            piece = leader[piece]
        return piece

    cells = bytearray(inside)
    for _, negated, beyond in sorted(meetings):
        a, b = leader_of(-negated), leader_of(beyond)
        if a != b:
            leader[a] = b
            for cell in -negated, beyond:
                while not cells[cell]:
                    cells[cell] = 1
                    cell = came_from[cell]
    return bytes(cells)


def _pieces(inside: bytes, neighbours: Neighbours) -> dict[int, int]:
    """The number of each cell's piece. The grid says what touches: a shared corner does not."""
    piece_of: dict[int, int] = {}
    count = 0
    for first, is_inside in enumerate(inside):
        if is_inside and first not in piece_of:
            piece_of[first], frontier = count, [first]
            for cell in frontier:
                for beyond in neighbours(cell):
                    if inside[beyond] and beyond not in piece_of:
                        piece_of[beyond] = count
                        frontier.append(beyond)
            count += 1
    return piece_of
