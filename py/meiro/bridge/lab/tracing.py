"""Which lines of an algorithm's own source each of its steps runs.

The page has the engine as bytecode, which keeps its line numbers. It fetches the text itself, from
the file that `sitebuild/listings.py` writes, under the name that `source_name` gives.
"""

import sys
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from types import FrameType, GeneratorType
from typing import Any, TypedDict, TypeVar

__all__: list[str] = []  # The page may call nothing here by name.

Item = TypeVar("Item")

_BATCH = 256  # steps; switching the tracing on costs far more than a step does


class Passage(TypedDict):
    """One way through a function, from a yield to the next."""

    source: str
    ran: list[tuple[int, int]]  # each line, and how many times
    line: int  # where it now waits


class Trace(TypedDict):
    passages: list[Passage]
    taken: "array[int]"  # by step: an index into `passages`


def source_name(module: str, first_line: int) -> str:
    return f"{module}:{first_line}"


class Tracer:
    def __init__(self) -> None:
        self._passages: dict[tuple[str, int, tuple[tuple[int, int], ...]], int] = {}
        self._taken = array("i")

    def follow(self, algorithm: Iterable[object], steps: Iterable[Item]) -> Iterator[Item]:
        """`steps`, which are those of the generator `algorithm`, or are made one from each.

        They are taken in batches, so a step must not depend on the algorithm's state of the moment.
        """
        assert isinstance(algorithm, GeneratorType)
        assert algorithm.gi_frame
        code, remaining = algorithm.gi_code, iter(steps)
        source = source_name(algorithm.gi_frame.f_globals["__name__"], code.co_firstlineno)
        lines: list[int] = []

        def note(frame: FrameType, event: str, _: object) -> Any:
            if event == "line":
                lines.append(frame.f_lineno)
            return note

        while True:
            batch, other = [], sys.gettrace()
            sys.settrace(lambda frame, *_: note if frame.f_code is code else None)
            try:
                for step in islice(remaining, _BATCH):
                    batch.append((step, lines[:], algorithm.gi_frame.f_lineno))
                    lines.clear()
            finally:
                sys.settrace(other)
            if not batch:
                return
            for step, ran, line in batch:
                passage = source, line, tuple(Counter(ran).items())
                self._taken.append(self._passages.setdefault(passage, len(self._passages)))
                yield step

    def trace(self) -> Trace:
        passages = [
            Passage(source=source, line=line, ran=list(ran)) for source, line, ran in self._passages
        ]
        return {"passages": passages, "taken": self._taken}
