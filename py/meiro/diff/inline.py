"""Diffs by word or character, marked in place: `the [-long-]{+short+} way`."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from meiro.diff.pruned import common_start
from meiro.diff.script import Edit, MatchRun, script_from_runs
from meiro.diff.text import spans, split
from meiro.diff.unified import CONTEXT, Piece, hunks, range_line

_MARKS = {"delete": ("[-", "-]"), "insert": ("{+", "+}")}


def by_position(old: str, new: str, unit: str, script: Sequence[Edit]) -> list[Edit]:
    """A script over items as one over the texts themselves, with the space between words."""
    old_spans, new_spans = spans(old, unit), spans(new, unit)
    kept = [
        (start, new_start, end - start)
        for edit in script
        if edit.tag == "equal"
        for (start, end), (new_start, _) in zip(
            old_spans[edit.old_start : edit.old_end],
            new_spans[edit.new_start : edit.new_end],
            strict=True,
        )
    ]
    runs: list[MatchRun] = []
    x = y = 0
    for next_x, next_y, length in (*kept, (len(old), len(new), 0)):
        before = after = 0
        if unit == "words":
            old_gap, new_gap = old[x:next_x], new[y:next_y]
            before = _common_space(old_gap, new_gap)
            after = _common_space(old_gap[before:][::-1], new_gap[before:][::-1])
        runs += [(x, y, before), (next_x - after, next_y - after, after + length)]
        x, y = next_x + length, next_y + length
    return script_from_runs((run for run in runs if run[2]), len(old), len(new))


def _common_space(one: str, other: str) -> int:
    """How much white space both start with."""
    return common_start(one[: len(one) - len(one.lstrip())], other)


def _marked_lines(old: str, new: str, script: Sequence[Edit]) -> list[list[Piece]]:
    """Both texts as one, cut at the line ends that they share."""
    lines: list[list[Piece]] = [[]]
    for tag, x, x_end, y, y_end in script:
        if tag != "equal":
            changes = Piece("delete", old[x:x_end]), Piece("insert", new[y:y_end])
            lines[-1] += [piece for piece in changes if piece.text]
            continue
        for text in split(old[x:x_end], "lines"):
            lines[-1].append(Piece("equal", text))
            if text.endswith("\n"):
                lines.append([])
    return [line for line in lines if line]


def inline_diff(
    old: str, new: str, unit: str, script: Sequence[Edit], context: int = CONTEXT
) -> Iterator[Piece]:
    """The hunks that follow the header: the changed lines, with `context` lines round them."""
    lines = _marked_lines(old, new, by_position(old, new, unit, script))
    old_before, new_before = (
        [0, *accumulate(_count_lines(line, absent) for line in lines)]
        for absent in ("insert", "delete")
    )
    unchanged = (all(piece.kind == "equal" for piece in line) for line in lines)
    runs = [(number, number, 1) for number, same in enumerate(unchanged) if same]
    for hunk in hunks(script_from_runs(runs, len(lines), len(lines)), context):
        first, end = hunk[0].old_start, hunk[-1].old_end
        yield range_line(old_before[first], old_before[end], new_before[first], new_before[end])
        for line in lines[first:end]:
            for kind, text in line:
                opening, closing = _MARKS.get(kind, ("", ""))
                yield Piece(kind, opening + text + closing)
            if line[-1].kind != "equal" or not line[-1].text.endswith("\n"):
                yield Piece("equal", "\n")


def _count_lines(line: Sequence[Piece], absent: str) -> int:
    return len(split("".join(text for kind, text in line if kind != absent), "lines"))
