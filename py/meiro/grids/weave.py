"""Squares whose passages may cross. `generate/crossings.py` chooses where."""

from meiro.grids.square import Square


class Weave(Square):
    name = "weave"
    has_crossings = True
