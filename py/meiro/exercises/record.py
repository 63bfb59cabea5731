"""What a program did, as it crosses from the sandbox: five byte strings, none of them nested."""

from array import array
from collections.abc import Sequence
from math import isfinite
from typing import Literal, NamedTuple, get_args

from meiro import limits

Mistake = Literal[
    "error",  # Python's own
    "memory",
    "no-module",
    "no-function",
    "no-pairs",
    "not-pair",
    "not-cell",
    "no-route",
    "not-number",
    "endless",
    "garbled",
]

_MISTAKES: dict[bytes, Mistake | None] = {b"": None} | {m.encode(): m for m in get_args(Mistake)}
_LONGEST_TEXT = 500


class Step(NamedTuple):
    """Two cells that a generator joined, or twice the cell that a search looked around."""

    cell: int
    other: int
    line: int  # of the program, or 0


class Record(NamedTuple):
    steps: Sequence[Step] = ()
    result: Sequence[float] = ()  # the cells of a route, or an estimate for every cell
    mistake: Mistake | None = None  # what stopped it
    text: str = ""  # about the mistake
    line: int = 0

    def pack(self) -> list[bytes]:
        return [
            array("i", [number for step in self.steps for number in step]).tobytes(),
            array("d", self.result).tobytes(),
            (self.mistake or "").encode(),
            self.text[:_LONGEST_TEXT].encode(errors="replace"),
            array("i", [self.line]).tobytes(),
        ]

    @classmethod
    def unpack(cls, parts: list[bytes], cells: int) -> "Record":
        """Any bytes at all give a record within the limits, whose steps are on cells."""
        try:
            steps, result, mistake, text, ending = parts
            numbers, values, (line,) = array("i", steps), array("d", result), array("i", ending)
            columns = numbers[::3], numbers[1::3], numbers[2::3]
            if (
                max(len(columns[0]), len(values)) <= limits.CODE_STEPS
                and all(0 <= cell < cells for cell in columns[0] + columns[1])
                and all(0 <= number <= limits.CODE_LENGTH + 1 for number in [line, *columns[2]])
                and all(map(isfinite, values))
            ):
                said = text.decode(errors="replace")[:_LONGEST_TEXT]
                taken = [Step(*step) for step in zip(*columns, strict=True)]
                return cls(taken, values, _MISTAKES[mistake], said, line)
        except (ValueError, KeyError):
            pass
        return cls(mistake="garbled")
