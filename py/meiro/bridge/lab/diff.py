"""The lab's Diff view: A* on the edit graph of two texts, or the pruned path if they are long."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Literal, TypedDict

from meiro import limits
from meiro.diff import Edit, edit_script_in_slices
from meiro.diff.changes import script_changes
from meiro.diff.graph import graph_search, moves_left, overview, script_from_path
from meiro.diff.inline import inline_diff
from meiro.diff.problems import random_problem
from meiro.diff.script import count_changes
from meiro.diff.text import UNITS, is_binary, spans, split, visible
from meiro.diff.unified import CONTEXT, header, unified_diff
from meiro.errors import MeiroError
from meiro.formats.readers.decoding import MARKED, as_text
from meiro.limits import one_of
from meiro.links import Link, write_link
from meiro.maze import Point
from meiro.randomness import fresh_seed
from meiro.slices import Work

__all__ = ["compare", "diff_file", "file_text", "invent", "read_link"]

_VERSION = 1
_WATCHED = 100  # the most items a side for which every node is shown
_BLOCKS = 200
# How much of one stretch of a long diff is shown at each of its ends: in lines, and in characters.
_SHOWN = {"equal": (CONTEXT, 80), "delete": (100, 2000), "insert": (100, 2000)}
_SIGNS = {"equal": " ", "delete": "-", "insert": "+"}


Kind = Literal["equal", "delete", "insert"]


class Pair(TypedDict):
    old: str
    new: str


class Asked(Pair):
    by: str
    held: str | None  # the handle of texts that were too long for the link


class FileText(TypedDict):
    text: str
    whole: bool  # whether every byte was part of a character


class Item(TypedDict):
    text: str
    space: str  # what follows it


class Move(Item):
    """A straight line of the path, and the text that it stands for in the diff."""

    kind: Kind
    x: int
    y: int
    endX: int
    endY: int


class Expansion(TypedDict):
    """A node that A* took from its frontier."""

    x: int
    y: int
    parent: int  # the expansion that found it, or -1
    g: float
    h: float
    found: int  # the nodes met up to and including then


class Names(TypedDict):
    old: list[str]
    new: list[str]


class Overview(TypedDict):
    across: int
    down: int
    streak: int
    rows: list[str]  # each has a 1 for each block that matches


class Comparison(TypedDict):
    link: str
    held: str | None
    by: str
    width: int
    height: int
    removed: int
    added: int
    identical: bool


class Search(TypedDict):
    expansions: list[Expansion]
    found: list[Point]  # in the order of finding
    matches: list[Point]
    names: Names
    items: dict[Kind, list[Item]]  # by x if deleted, and otherwise by y


class Watched(Comparison, Search):
    """Short texts: a step is one expansion."""


class ZoomedOut(Comparison):
    """Long texts: a step is one move."""

    moves: list[Move]
    overview: Overview


Run = Watched | ZoomedOut


def read_link(address: str) -> Asked:
    """A link's unit and texts. `held` means that they were too long for it, and are elsewhere."""
    link = Link.parse(address)
    link.version(_VERSION)
    by = link.choice("by", "words", UNITS)
    held = link.text("texts") if link.number("held", 0, 0, 1) else None
    if held is not None or "old" in link.raw or "new" in link.raw:
        old, new = link.text("old"), link.text("new")
    else:
        old, new = random_problem(by, link.seed())
    return {"by": by, "old": old, "new": new, "held": held}


def invent(by: str) -> Pair:
    old, new = random_problem(one_of("by", by, UNITS), fresh_seed())
    return {"old": old, "new": new}


def file_text(data: bytes, size: int, encoding: Literal["utf-8", "cp932"]) -> FileText:
    """The text of a file of `size` bytes, which `data` may be only the start of.

    `encoding` is for a file that is neither marked nor valid UTF-8. It is asked for and not
    guessed, since the decoder's guesses favour what looks like a maze, and would garble prose.
    """
    _check_length(size)
    if is_binary(data) and not data.startswith(tuple(dict(MARKED))):
        raise MeiroError("that file is binary, and a diff needs text", "diff-binary")
    # A byte that is no character stays in view, since it may be all that two files differ by.
    text, without = (as_text(data, (encoding,), odd) for odd in ("backslashreplace", "ignore"))
    return {"text": text.removeprefix("\ufeff"), "whole": text == without}


def compare(old: str, new: str, by: str) -> Work[Run]:
    one_of("by", by, UNITS)
    old, new = _checked(old), _checked(new)
    longest = limits.SHARED_DIFF_LENGTH
    link = write_link("lab/diff", v=_VERSION, by=by, old=old[:longest], new=new[:longest])
    held = None
    if len(link) > longest:
        held = sha256(f"{len(old)} {old}{new}".encode()).hexdigest()[:16]
        link = write_link("lab/diff", v=_VERSION, by=by, held=1, texts=held)
    before, after = _texts(old, new, by)
    width, height = len(before.items), len(after.items)
    script, search = yield from _script(before, after)
    removed, added = count_changes(script)
    comparison: Comparison = {
        "link": link,
        "held": held,
        "by": by,
        "width": width,
        "height": height,
        "removed": removed,
        "added": added,
        "identical": old == new,
    }
    if search:
        return Watched(**comparison, **search)
    across, down, streak, rows = overview(before.items, after.items, _BLOCKS)
    blocks = [f"{row:b}"[::-1] for row in rows]
    return ZoomedOut(
        **comparison,
        moves=list(_stretches(script, before, after)),
        overview=Overview(across=across, down=down, streak=streak, rows=blocks),
    )


def diff_file(old: str, new: str, by: str) -> Work[str]:
    """The whole of the diff that is on screen, in the form that the command writes."""
    before, after = _texts(_checked(old), _checked(new), one_of("by", by, UNITS))
    script, _ = yield from _script(before, after)
    write = unified_diff if by == "lines" else inline_diff
    changes = script_changes(before.text, after.text, by, script)
    hunks = write(before.text.encode(), after.text.encode(), changes)
    return b"".join(piece.text for piece in (*header("old", "new"), *hunks)).decode()


def _check_length(length: int) -> None:
    if length > (most := limits.PAGE_DIFF_LENGTH):
        message = f"a text is past the page's limit of {most:,} characters: use meiro diff"
        raise MeiroError(message, "diff-length", high=most)


def _checked(text: str) -> str:
    _check_length(len(text))
    return text.encode(errors="replace").decode()  # a browser's text can hold half a character


class _Text:
    def __init__(self, text: str, by: str, marks_open_end: bool) -> None:
        self._open_end = " ⊘" if marks_open_end else ""
        self.text, self.by, self.items = text, by, split(text, by)
        if len(self.items) > (most := limits.PAGE_DIFF_ITEMS):
            message = f"a text is past the page's limit of {most:,} items: compare by lines"
            raise MeiroError(message, "diff-items", high=most)
        self.spans = [*spans(text, by), (len(text), len(text))]

    def shown(self, kind: Kind, start: int, end: int) -> Item:
        """Some items as they read in a diff, and the space that follows them."""
        most_lines, most_characters = _SHOWN[kind]
        if self.by == "lines":
            lines = self.items[start:end]
            if len(lines) > 2 * most_lines + 1:
                lines[most_lines:-most_lines] = ["⋮\n"]
            return Item(text="\n".join(self._signed(kind, line) for line in lines), space="")
        last = self.spans[end - 1][1]
        text = _shortened(self.text[self.spans[start][0] : last], most_characters)
        text = text if kind == "equal" else text.replace("\r", "␍").replace("\n", "↵\n")
        if self.by == "words" and end == len(self.items):
            return Item(text=text, space=" ")  # the other text may go on
        return Item(text=text, space=self.text[last : self.spans[end][0]])

    def _signed(self, kind: Kind, line: str) -> str:
        """A changed line is shown whole, and so is an unusual end: the change may be anywhere."""
        if kind == "equal":
            line = _shortened(line.rstrip("\r\n"), 500)
        else:
            line = line.replace("\r", "␍")
            line = line[:-1] if line.endswith("\n") else line + self._open_end
        return f"{_SIGNS[kind]} {line}"


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= 2 * most + 3 else f"{text[:most]} ⋯ {text[-most:]}"


def _texts(old: str, new: str, by: str) -> tuple[_Text, _Text]:
    """Few who type a text end its last line. If neither does, that alone makes no line differ."""
    both_open = not old.endswith("\n") and not new.endswith("\n")
    if by == "lines" and both_open and old and new:
        end = "\r\n" if "\r\n" in old or "\r\n" in new else "\n"
        last_old, last_new = (text.rpartition("\n")[2] for text in (old, new))
        goes_on = f"\n{last_old}{end}" in f"\n{new}" or f"\n{last_new}{end}" in f"\n{old}"
        if goes_on and last_old != last_new:
            old, new = old + end, new + end
    return _Text(old, by, not both_open), _Text(new, by, not both_open)


def _script(old: _Text, new: _Text) -> Work[tuple[list[Edit], Search | None]]:
    if max(len(old.items), len(new.items)) <= _WATCHED:
        return _watch(old, new)
    return (yield from edit_script_in_slices(old.items, new.items)), None


def _watch(old: _Text, new: _Text) -> tuple[list[Edit], Search]:
    """Every step of the literal search, and each item as it would read in the diff."""
    search = graph_search(old.items, new.items)
    width, height = len(old.items), len(new.items)
    step_of: dict[tuple[int, int] | None, int] = {None: -1}
    found = {(0, 0): None}  # in the order of finding
    steps: list[Expansion] = []
    for node, reached in search.steps():
        step_of[node] = len(steps)
        found |= dict.fromkeys(reached)
        parent, cost = step_of[search.came_from.get(node)], search.cost_so_far[node]
        (x, y), left = node, moves_left(node, (width, height))
        steps.append(Expansion(x=x, y=y, parent=parent, g=cost, h=left, found=len(found)))
    sources: dict[Kind, _Text] = {"delete": old, "insert": new, "equal": new}
    old_names, new_names = ([visible(item)[:40] for item in text.items] for text in (old, new))
    return script_from_path(search.path_to((width, height))), {
        "expansions": steps,
        "found": list(found),
        "matches": [
            (x, y)
            for x, item in enumerate(old.items)
            for y, other in enumerate(new.items)
            if item == other
        ],
        "names": {"old": old_names, "new": new_names},
        "items": {
            kind: [text.shown(kind, at, at + 1) for at in range(len(text.items))]
            for kind, text in sources.items()
        },
    }


def _stretches(script: Sequence[Edit], old: _Text, new: _Text) -> Iterator[Move]:
    """A script's straight lines through the graph."""
    for tag, x, x_end, y, y_end in script:
        if tag in ("delete", "replace"):
            yield Move(kind="delete", x=x, y=y, endX=x_end, endY=y, **old.shown("delete", x, x_end))
            x = x_end
        if tag != "delete":
            kind: Kind = "equal" if tag == "equal" else "insert"
            yield Move(kind=kind, x=x, y=y, endX=x_end, endY=y_end, **new.shown(kind, y, y_end))
