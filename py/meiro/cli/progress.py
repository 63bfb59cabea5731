"""A progress bar for long work, drawn only on a terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeVar

from meiro.slices import Work

T = TypeVar("T")

_PATIENCE = 0.5  # seconds of work before a bar appears, and before tqdm is imported
_LAYOUT = "{desc} {percentage:3.0f}%|{bar}| {remaining} left"


@contextmanager
def progress_bar(label: str, *, wanted: bool = True) -> Iterator[Callable[[float], None]]:
    """A function to call with the share of the work that is done, from 0 to 1."""
    if not (wanted and sys.stderr and sys.stderr.isatty()):
        yield lambda share: None
        return
    due = time.monotonic() + _PATIENCE
    bar = None

    def show(share: float) -> None:
        nonlocal bar
        if bar is not None:
            bar.update(share - bar.n)
        elif time.monotonic() >= due:
            from tqdm import tqdm

            bar = tqdm(desc=label, total=1, initial=share, bar_format=_LAYOUT, leave=False)
            cleanup.callback(bar.close)

    with ExitStack() as cleanup:
        yield show


def with_progress(label: str, work: Work[T]) -> T:
    """Run work that comes in slices to its end, and return its result."""
    with progress_bar(label) as show:
        try:
            while True:
                show(next(work))
        except StopIteration as end:
            result: T = end.value
            return result
