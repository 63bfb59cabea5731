"""The shapes that mark a map as a maze: a pattern of cells and posts, and a frame of wall."""

from collections.abc import Sequence

from meiro.cells import is_lattice
from meiro.ends import border_ring


def is_framed(width: int, rows: Sequence[int]) -> bool:
    """Whether wall runs all round, but for an entrance and an exit."""
    if min(width, len(rows)) < 3:
        return False
    ring = border_ring(width, rows)
    return (ring + ring[:1]).count(b"10") <= 2 and 4 * ring.count(b"0") <= len(ring)


def inverted(width: int, rows: Sequence[int]) -> list[int]:
    """Wall for passage and passage for wall."""
    return [row ^ ~(-1 << width) for row in rows]


def looks_inverted(width: int, rows: Sequence[int]) -> bool:
    """An open border with a few obstacles is a fair map. One round a dense tangle is a frame."""
    if min(width, len(rows)) < 5 or not is_framed(width, other := inverted(width, rows)):
        return False
    inside = (width - 2) * (len(rows) - 2)
    dense = inside >= 25 and 5 * sum(row.bit_count() for row in rows) >= 2 * inside
    return dense or is_lattice(width, other)
