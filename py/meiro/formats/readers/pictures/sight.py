"""One view of the ink. Each plane is straightened and summed only if a reader asks for it."""

from collections.abc import Sequence
from functools import cached_property

from meiro.formats.readers.pictures.ink import Ink
from meiro.formats.readers.pictures.planes import Plane, Span, Sums
from meiro.formats.readers.pictures.views import View


class Sight:
    def __init__(self, ink: Ink, tone: Plane, view: View) -> None:
        """`tone` is the plane of `ink` in which lines are looked for."""
        self._ink, self._source = ink, tone
        self.view, self.wall = view, ink.wall
        self.tone = view.seen(tone)
        self._sums = Sums(self.tone)

    def _summed(self, plane: Plane) -> Sums:
        return self._sums if plane is self._source else Sums(self.view.seen(plane))

    @cached_property
    def plain(self) -> Sums:
        return self._summed(self._ink.plain)

    @cached_property
    def full(self) -> Sums:
        return self._summed(self._ink.full)

    @cached_property
    def dark(self) -> Sums:
        return self._summed(self._ink.dark)

    @cached_property
    def _tinted(self) -> Sums | None:
        return self._summed(self._ink.tinted) if 1 in self._ink.tinted.data else None

    @cached_property
    def profiles(self) -> tuple[list[float], list[float]]:
        """The mean tone of each column, and of each row."""
        rows = [sum(row) / self.tone.width for row in self.tone.rows()]
        return self._sums.across((0, self.tone.height)), rows

    def tints(self, xs: Sequence[Span], ys: Sequence[Span]) -> list[list[float]]:
        """The share of each window that is coloured; nothing, if the picture has no colour."""
        return self._tinted.means(xs, ys) if self._tinted else []
