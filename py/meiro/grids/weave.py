"""Squares whose passages may cross. `generate/graph/crossings.py` chooses where."""

from meiro.grids.square import Square


class Weave(Square):
    name = "weave"
    has_crossings = True

    def at_least(self, a: int, b: int) -> float:
        return self.apart(a, b) / 2  # a move through a tunnel is two cells long
