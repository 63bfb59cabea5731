"""What a search gives back."""

from typing import Any, NamedTuple

from meiro.pictured import Pictured


class _Route(NamedTuple):
    length: float | None  # an int unless the route has a diagonal or a cost with a fraction
    path: list[Any]  # every place from the start to the goal, both included
    expanded: int  # how much work it took: the places that the search looked around from


class Solution(_Route, Pictured):
    """A route. Where there is none, `length` is None and `path` is empty."""

    _maze: Any = None  # what its picture is drawn on; no field, so three values still unpack

    def _through(self, maze: Any) -> "Solution":
        self._maze = maze
        return self

    def _subject(self) -> tuple[Any, Any]:
        return self._maze, self

    def to_json(self) -> dict[str, Any]:
        path = [list(place) if isinstance(place, tuple) else place for place in self.path]
        return {"length": self.length, "path": path, "expanded": self.expanded}

    def __hash__(self) -> int:
        return hash((self.length, tuple(self.path), self.expanded))

    def __reduce__(self) -> tuple[Any, ...]:
        return Solution, tuple(self)  # without the maze, which may be far larger

    def __repr__(self) -> str:
        return f"<Solution of length {self.length}, {self.expanded} expanded>"
