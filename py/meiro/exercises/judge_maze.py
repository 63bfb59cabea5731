"""Judges a generator: a perfect maze joins only neighbours, has no loop, and seals nothing off."""

from meiro.exercises.record import Record
from meiro.exercises.tasks import Task
from meiro.exercises.verdict import Fault, Verdict, fault, mistakes_in
from meiro.grids.grid import Grid
from meiro.search.best_first import Search


class _Passages:
    """A maze as it is dug."""

    def __init__(self, grid: Grid) -> None:
        self.exits: list[list[int]] = [[] for _ in grid.cells]
        self.regions = [[cell] for cell in grid.cells]  # joined cells share one list

    def join(self, a: int, b: int) -> None:
        self.exits[a].append(b)
        self.exits[b].append(a)
        smaller, larger = sorted((self.regions[a], self.regions[b]), key=len)
        if smaller is not larger:
            larger += smaller
            for cell in smaller:
                self.regions[cell] = larger

    def route(self, a: int, b: int) -> list[int]:
        return Search(a, b.__eq__, lambda cell: [(to, 1) for to in self.exits[cell]]).run() or []


def judge_maze(task: Task, grid: Grid, record: Record) -> Verdict:
    """Of each kind of fault, the first is shown. Joining two cells again does no harm."""
    passages, loops = _Passages(grid), 0
    first: dict[str, Fault] = {}
    for step, (a, b, line) in enumerate(record.steps, 1):
        if b not in grid.neighbours(a):
            first.setdefault("jump", fault("jump", [a, b], step, line))
        elif b not in passages.exits[a]:
            if passages.regions[a] is passages.regions[b]:
                loops += 1
                if loops == 1:
                    around = [*passages.route(a, b), a]
                    first["loop"] = fault("loop", around, step, line)
            passages.join(a, b)
    if loops:
        first["loop"]["values"]["count"] = loops

    largest = max(passages.regions, key=len)
    sealed = [cell for cell in grid.cells if passages.regions[cell] is not largest]
    dead_ends = [cell for cell in grid.cells if len(passages.exits[cell]) == 1]
    share = 100 * len(dead_ends) // len(grid.cells)
    faults = [*mistakes_in(record), *first.values()]
    if sealed and not record.mistake:
        faults.append(fault("sealed", sealed, count=len(sealed)))
    if not faults and share < task.dead_ends:
        faults.append(fault("few-dead-ends", dead_ends, share=share, wanted=task.dead_ends))
    figures = {"cells": len(grid.cells), "loops": loops, "sealed": len(sealed), "share": share}
    return Verdict(record.steps, faults, figures)
