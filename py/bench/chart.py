"""One chart of Meiro beside its peers, as SVG, from the benchmark's results as JSON.

Each race is a thread from a wall in the middle: to the right if Meiro won, and to the left if the
peer did. The scale is logarithmic, so that twice as fast and twice as slow look equally long.
"""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from html import escape
from math import log
from pathlib import Path
from typing import Any, NamedTuple

Results = dict[str, Any]  # as `report.as_json` gives them


class Race(NamedTuple):
    task: str  # in a user's terms
    peer: str  # its first word begins the name of the row's second timing
    area: str
    work: str  # a pattern for the row's name


RACES = [
    Race("Make a million-cell maze", "rot.js (JavaScript)", "eller", "Eller *"),
    Race("Make a million-cell maze", "C (tuned)", "eller", "Eller *"),
    Race("Make a small, winding maze", "mazelib (Python)", "against_mazelib", "backtracker *"),
    Race("Solve a million-cell maze", "pyastar2d (C++)", "search", "solve, * Eller"),
    Race("Solve a winding million-cell maze", "pyastar2d (C++)", "search", "solve, * backtracker"),
    Race("Find the loop in a million-cell maze", "SciPy (C)", "search", "check, * one loop *"),
    Race("Cross a map of rough ground", "tcod (C)", "library", "solve with costs *"),
    Race("Find a route among 20,000 towns", "NetworkX (Python)", "library", "astar, 20,000 *"),
    Race("Lay out 200 dungeon floors", "rot.js (JavaScript)", "dungeon", "200 floors *"),
    Race("Compare two 10,000-line files", "difflib (Python)", "diff", "10,000 lines, 100 edits"),
]
AREAS = list(dict.fromkeys(race.area for race in RACES))

_TOKENS = Path(__file__).resolve().parents[2] / "web" / "src" / "styles" / "tokens.css"
_WIDTH, _MARGIN, _TOP, _ROW, _FOOT = 680, 24, 96, 48, 68
_LEFT, _RIGHT = 356, 596  # how far the threads may reach, which leaves room for their figures

# It brings its own paper, so it reads on a page of either colour, whichever scheme it is shown in.
_STYLE = """
text { font: 13px system-ui, sans-serif; fill: var(--faint); font-variant-numeric: tabular-nums }
.sheet { fill: var(--sheet); stroke: var(--rule) }
.rule { stroke: var(--wash) }
.wall { stroke: var(--ink); stroke-width: 2; stroke-linecap: round }
.title { font: 24px "Iowan Old Style", Palatino, Georgia, serif; fill: var(--ink) }
.task { font-size: 15px; fill: var(--ink) }
.won { color: var(--thread) }
.lost { color: var(--indigo) }
g line { stroke: currentColor; stroke-width: 4 }
g circle { fill: currentColor }
g text { font-size: 15px; font-weight: 600; fill: currentColor }
"""


class Unmeasured(Exception):
    """The results lack a race. None is ever left out, or the chart could flatter."""


class _Result(NamedTuple):
    race: Race
    ours: float  # seconds
    theirs: float

    @property
    def lead(self) -> float:
        """Above 0 if Meiro won."""
        return log(self.theirs / self.ours)

    @property
    def factor(self) -> str:
        """How many times as fast the winner is."""
        factor = max(self.ours, self.theirs) / min(self.ours, self.theirs)
        return f"{factor:.{int(factor < 9.95)}f}\N{MULTIPLICATION SIGN}"

    @property
    def times(self) -> str:
        return f"Meiro {_duration(self.ours)}, {self.race.peer} {_duration(self.theirs)}"


def _duration(seconds: float) -> str:
    if seconds >= 0.9995:
        return f"{seconds:.1f} s"
    return f"{seconds * 1000:.{int(seconds < 0.00995)}f} ms"


def _result(results: Results, race: Race) -> _Result:
    peer = race.peer.split()[0]
    for row in results["areas"].get(race.area, []):
        if fnmatchcase(row["work"], race.work) and row["timings"]:
            ours, theirs = row["timings"]
            if theirs["name"].startswith(peer) and row["value"]:
                return _Result(race, ours["best_seconds"], theirs["best_seconds"])
    raise Unmeasured(f"the area {race.area} gave no time for {race.work!r} against {peer}")


def _style() -> str:
    """In the page's colours, light and dark. They are spelt out, as many viewers lack `var`."""
    tokens = re.findall(r"(--[\w-]+): light-dark\((#\w+), (#\w+)\)", _TOKENS.read_text("utf-8"))
    light = dark = _STYLE
    for name, by_day, by_night in tokens:
        light, dark = light.replace(f"var({name})", by_day), dark.replace(f"var({name})", by_night)
    return f"{light}@media (prefers-color-scheme: dark) {{{dark}}}"


def _text(words: str, x: float, y: float, kind: str = "", anchor: str = "start") -> str:
    style = f' class="{kind}"' if kind else ""
    return f'<text x="{x:.1f}" y="{y}" text-anchor="{anchor}"{style}>{escape(words)}</text>'


def _line(x: float, y: float, to_x: float, to_y: float, kind: str) -> str:
    return f'<line x1="{x:.1f}" y1="{y}" x2="{to_x:.1f}" y2="{to_y}" class="{kind}"/>'


def _side(won: bool, words: str, x: float, y: float, marks: str = "") -> str:
    """Words that run outwards from x, in the winner's colour."""
    kind, gap, anchor = ("won", 12, "start") if won else ("lost", -12, "end")
    return f'<g class="{kind}">{marks}{_text(words, x + gap, y + 5, anchor=anchor)}</g>'


def _plot(ranked: list[_Result]) -> Iterator[str]:
    # Each side has room for its heading, however the races went.
    least, most = min(ranked[-1].lead, -log(2)), max(ranked[0].lead, log(4))
    scale = (_RIGHT - _LEFT) / (most - least)
    wall = _LEFT - least * scale
    yield _side(False, "the peer is faster", wall, _TOP - 18)
    yield _side(True, "Meiro is faster", wall, _TOP - 18)
    for number, result in enumerate(ranked):
        top = _TOP + number * _ROW
        end, y = wall + result.lead * scale, top + _ROW // 2
        yield _line(_MARGIN, top, _WIDTH - _MARGIN, top, "rule")
        yield _text(result.race.task, _MARGIN, y - 3, "task")
        yield _text(result.times, _MARGIN, y + 14)
        thread = _line(wall, y, end, y, "thread") + f'<circle cx="{end:.1f}" cy="{y}" r="6"/>'
        yield _side(result.lead > 0, result.factor, end, y, thread)
    yield _line(wall, _TOP - 28, wall, _TOP + len(ranked) * _ROW, "wall")


def draw(results: Results) -> str:
    """The chart, with Meiro's greatest win first and its worst loss last."""
    ranked = sorted((_result(results, race) for race in RACES), key=lambda result: -result.lead)
    title, height = "Meiro beside its peers", _TOP + len(ranked) * _ROW + _FOOT
    method = "Best CPU time of several runs, on a log scale. {processor}, {python}."
    kinds = "A winding maze is a backtracker's. The others are Eller's, which is the default."
    in_words = " ".join(f"{result.race.task}: {result.times}." for result in ranked)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}"'
        f' viewBox="0 0 {_WIDTH} {height}" role="img">',
        f"<title>{title}</title><desc>{escape(in_words)}</desc>",
        f"<style>{_style()}</style>",
        f'<rect x=".5" y=".5" width="{_WIDTH - 1}" height="{height - 1}" rx="8" class="sheet"/>',
        _text(title, _MARGIN, 46, "title"),
        *_plot(ranked),
        _text(kinds, _MARGIN, height - 40),
        _text(method.format_map(results["machine"]), _MARGIN, height - 22),
        "</svg>\n",
    ]
    return "\n".join(parts)
