"""Changes as places in the bytes of two texts, which is all that writing a diff needs."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from meiro.diff.pruned import common_start
from meiro.diff.script import Edit
from meiro.diff.text import spans, split

# (x, x_end, y, y_end), meaning that old[x:x_end] becomes new[y:y_end].
Change = tuple[int, int, int, int]


class Changes:
    """Changes in order, packed into 16 bytes each. Two that touch become one."""

    def __init__(self) -> None:
        self._places = array("I")

    def add(self, change: Change) -> None:
        x, x_end, y, y_end = change
        places = self._places
        if places and places[-3] == x and places[-1] == y:
            places[-3], places[-1] = x_end, y_end
        else:
            places.extend(change)

    def span(self) -> Change:
        """From the start of the first to the end of the last."""
        return self._places[0], self._places[-3], self._places[2], self._places[-1]

    def __iter__(self) -> Iterator[Change]:
        places = iter(self._places)
        return zip(places, places, places, places, strict=True)

    def __bool__(self) -> bool:
        return bool(self._places)


def script_changes(
    old: str, new: str, unit: str, script: Sequence[Edit], encoding: str = "utf-8"
) -> Iterator[Change]:
    """Where a script over the items of two texts changes their bytes."""
    if unit == "words":
        return _in_bytes(old, new, _between_words(old, new, script), encoding)
    xs, ys = (array("I", accumulate(map(len, split(text, unit)), initial=0)) for text in (old, new))
    changes = ((xs[x], xs[i], ys[y], ys[j]) for tag, x, i, y, j in script if tag != "equal")
    return _in_bytes(old, new, changes, encoding)


def _in_bytes(old: str, new: str, changes: Iterable[Change], encoding: str) -> Iterator[Change]:
    """From places that count characters."""

    def size(text: str) -> int:
        return len(text.encode(encoding, "surrogateescape"))

    last_x = last_y = old_end = new_end = 0
    for x, x_end, y, y_end in changes:
        old_start = old_end + size(old[last_x:x])
        new_start = new_end + size(new[last_y:y])
        old_end = old_start + size(old[x:x_end])
        new_end = new_start + size(new[y:y_end])
        yield old_start, old_end, new_start, new_end
        last_x, last_y = x_end, y_end


def _between_words(old: str, new: str, script: Sequence[Edit]) -> Iterator[Change]:
    """What lies between the words that are kept, less the space that both texts have there."""
    old_spans, new_spans = spans(old, "words"), spans(new, "words")
    kept = (
        pair
        for tag, x, x_end, y, y_end in script
        if tag == "equal"
        for pair in zip(old_spans[x:x_end], new_spans[y:y_end], strict=True)
    )
    x = y = 0
    for (x_end, next_x), (y_end, next_y) in (*kept, ((len(old), 0), (len(new), 0))):
        old_gap, new_gap = old[x:x_end], new[y:y_end]
        if old_gap != new_gap:
            before = _common_space(old_gap, new_gap)
            after = _common_space(old_gap[before:][::-1], new_gap[before:][::-1])
            yield x + before, x_end - after, y + before, y_end - after
        x, y = next_x, next_y


def _common_space(one: str, other: str) -> int:
    """How much white space both start with."""
    return common_start(one[: len(one) - len(one.lstrip())], other)
