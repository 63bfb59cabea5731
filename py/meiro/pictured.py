"""The hook by which a notebook asks a value for its picture."""

from typing import Any


class Pictured:
    def _subject(self) -> tuple[Any, Any]:
        """The maze or floor to draw, if there is one, and a solution to draw on it."""
        return self, None

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, str]:
        from meiro.formats.notebook import picture

        subject, solution = self._subject()
        shown = {} if subject is None else picture(subject, solution)
        return shown | {"text/plain": repr(self)}
