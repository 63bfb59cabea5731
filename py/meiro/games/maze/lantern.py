"""Lantern mode: the maze shows only where it is, or has been, in sight."""

from collections.abc import Callable, Iterable
from typing import Generic

from meiro.passages import Place, Position


class Lantern(Generic[Place]):
    def __init__(self, in_sight: Callable[[Place], set[Position]]) -> None:
        self.in_sight = in_sight
        self._remembered: set[Position] = set()
        self._stood_at: set[Place] = set()

    def carry(self, path: Iterable[Place]) -> set[Position]:
        """What comes into sight for the first time along a path."""
        fresh: set[Position] = set()
        for place in path:
            if place not in self._stood_at:
                self._stood_at.add(place)
                fresh |= self.in_sight(place) - self._remembered
        self._remembered |= fresh
        return fresh
