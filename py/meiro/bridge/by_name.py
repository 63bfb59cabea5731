"""Sending one of the engine's own records to the page with the names of its fields."""

from typing import Generic, NamedTuple, TypeVar

__all__: list[str] = []  # The page may call nothing here by name.

Row = TypeVar("Row", bound=NamedTuple)


class ByName(dict[str, object], Generic[Row]):
    """A named tuple as a JSON object. Sent bare, it would arrive as an array."""

    def __init__(self, row: Row) -> None:
        super().__init__(row._asdict())
