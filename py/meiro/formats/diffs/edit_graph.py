"""A picture of an edit graph: its matches, the nodes that A* searched, and the path."""

import re
from collections.abc import Collection, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from meiro import limits
from meiro.diff.graph import Node, corners, graph_search, overview, script_from_path
from meiro.diff.script import Edit, count_changes
from meiro.diff.text import visible
from meiro.formats.colours import INK, PAPER, THREAD
from meiro.formats.drawing import FONT_SIZE, Label, Layer, Spot, as_png, as_svg

_GRID, _SEARCHED = (222, 214, 198), (150, 185, 226)
_SIDE, _CELL, _MARGIN = 1200, 30, 24  # pixels: the most for the graph, the most for one item
_EVERY_NODE, _LABELLED = 200, 85  # the most items a side that are drawn one by one, and named
_BLOCKS = 300
_LABEL_COLUMNS = 24


class _Frame(NamedTuple):
    """Where the graph's top left lies in the picture, and the pixels for one item each way."""

    left: float
    top: float
    across: float
    down: float

    def at(self, x: float, y: float) -> Spot:
        return self.left + x * self.across, self.top + y * self.down


def draw_edit_graph(
    old: Sequence[str], new: Sequence[str], script: Sequence[Edit], format: str
) -> bytes:
    """SVG or PNG. `script` is a minimal diff, and gives the path if A* has to be stopped."""
    search = graph_search(old, new)
    searched = [node for node, _ in islice(search.steps(), limits.GRAPH_NODES)]
    if search.path:
        script = script_from_path(search.path)
    removed, added = count_changes(script)
    title = f"{removed:,} removed, {added:,} added, {len(old) - removed:,} kept"

    longest = max(len(old), len(new), 1)
    old_names, new_names = (
        [_name(item) for item in text] if longest <= _LABELLED else [] for text in (old, new)
    )
    left, top = (_MARGIN + FONT_SIZE + _room(names) for names in (new_names, old_names))
    if longest <= _EVERY_NODE:
        cell = min(_CELL, _SIDE // longest)
        frame = _Frame(left, top, cell, cell)
        match_key, layers = "match", _every_node(old, new, searched, frame)
    else:
        frame = _Frame(left, top, *(min(_CELL, 900 / max(len(text), 1)) for text in (old, new)))
        match_key, layers = _zoomed_out(old, new, searched, frame)
    path = [frame.at(*node) for node in search.path or corners(script)]
    right, bottom = path[-1]

    stopped = "" if search.path else ", then stopped; the path is the pruned search's"
    keys = match_key, f"{len(searched):,} nodes searched{stopped}", f"path: {title}"
    rows = [bottom + _MARGIN + 20 * row for row in range(3)]
    upright = any(_columns(name) > 2 for name in old_names)
    labels = [
        Label((left, _MARGIN - 6), f"old ({len(old):,}): a move right deletes"),
        Label((_MARGIN - 6, top), f"new ({len(new):,}): a move down inserts", "end", True),
        *(
            Label(
                (frame.at(x + 0.5, 0)[0], top - 12), name, "start" if upright else "middle", upright
            )
            for x, name in enumerate(old_names)
        ),
        *(Label((left - 10, frame.at(0, y + 0.5)[1]), n, "end") for y, n in enumerate(new_names)),
        *(Label((left + 24, row), key) for row, key in zip(rows, keys, strict=True)),
    ]
    swatch = (left + 3, rows[0] - 5), (left + 13, rows[0] + 5)
    layers += [
        Layer("path", THREAD, 3, lines=[path]),
        Layer("ends", THREAD, 11, dots=[path[0], path[-1]]),
        Layer("goal", PAPER, 5, dots=[path[-1]]),
        Layer("key-match", INK, 1.5, lines=[swatch])
        if longest <= _EVERY_NODE
        else Layer("key-match", INK, boxes=[swatch]),
        Layer("key-searched", _SEARCHED, 10, dots=[(left + 8, rows[1])]),
        Layer("key-path", THREAD, 3, lines=[[(left, rows[2]), (left + 16, rows[2])]]),
        Layer("labels", INK, labels=labels),
    ]
    width = round(max(right, left + 24 + _room(keys))) + _MARGIN
    height = round(max(rows[-1], top + 200)) + _MARGIN
    if format == "png":
        return as_png(width, height, layers)
    return as_svg(width, height, f"Edit graph: {title}", layers)


def _every_node(
    old: Sequence[str], new: Sequence[str], searched: Collection[Node], frame: _Frame
) -> list[Layer]:
    at, width, height = frame.at, len(old), len(new)
    grid = [[at(x, 0), at(x, height)] for x in range(width + 1)]
    grid += [[at(0, y), at(width, y)] for y in range(height + 1)]
    matches = [
        [at(x, y), at(x + 1, y + 1)]
        for y, other in enumerate(new)
        for x, item in enumerate(old)
        if item == other
    ]
    return [
        Layer("grid", _GRID, lines=grid),
        Layer("searched", _SEARCHED, max(5, frame.across * 0.4), dots=[at(*n) for n in searched]),
        Layer("matches", INK, 1.5 if frame.across > 12 else 1, lines=matches),
    ]


def _zoomed_out(
    old: Sequence[str], new: Sequence[str], searched: Collection[Node], frame: _Frame
) -> tuple[str, list[Layer]]:
    width, height = len(old), len(new)
    across, down, streak, matches = overview(old, new, _BLOCKS)
    visited = [0] * (height // down + 1)
    for x, y in searched:
        visited[y // down] |= 1 << x // across

    def boxes(rows: Sequence[int]) -> list[tuple[Spot, Spot]]:
        return [
            (
                frame.at(run.start() * across, y * down),
                frame.at(min(run.end() * across, width), min((y + 1) * down, height)),
            )
            for y, row in enumerate(rows)
            for run in re.finditer("1+", f"{row:b}"[::-1])
        ]

    border = [(0, 0), (width, 0), (width, height), (0, height), (0, 0)]
    return "match" if streak == 1 else f"{streak} matches in a row", [
        Layer("grid", _GRID, lines=[[frame.at(*node) for node in border]]),
        Layer("searched", _SEARCHED, boxes=boxes(visited)),
        Layer("matches", INK, boxes=boxes(matches)),
    ]


def _columns(text: str) -> int:
    """Japanese letters are twice as wide as Latin ones."""
    return sum(2 if letter >= "\u2e80" else 1 for letter in text)


def _name(item: str) -> str:
    name = visible(item)[: _LABEL_COLUMNS + 1]
    fitting = sum(width <= _LABEL_COLUMNS for width in accumulate(map(_columns, name)))
    return name if fitting == len(name) else name[:fitting] + "…"


def _room(texts: Sequence[str]) -> int:
    """The pixels that the widest of some labels needs."""
    return round(0.62 * FONT_SIZE * max(map(_columns, texts), default=0)) + 6
