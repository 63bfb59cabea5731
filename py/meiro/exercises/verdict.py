"""What a judge finds. Cells are numbered as on the trial's grid, and steps from 1."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypedDict

from meiro.exercises.record import Mistake, Record, Step

Failing = Literal[
    "jump", "loop", "sealed", "few-dead-ends", "ends", "wall", "longer", "high", "slow"
]


class Fault(TypedDict):
    kind: Failing | Mistake
    cells: list[int]  # where to look
    step: int | None  # from which it shows; None for the end
    line: int  # of the program, or 0
    values: dict[str, str | int]  # for the sentence that tells of it


class Verdict(NamedTuple):
    steps: Sequence[Step]
    faults: list[Fault]
    figures: dict[str, int]
    route: Sequence[int] = ()


def fault(
    kind: Failing | Mistake,
    cells: Sequence[int] = (),
    step: int | None = None,
    line: int = 0,
    **values: str | int,
) -> Fault:
    return {"kind": kind, "cells": list(cells), "step": step, "line": line, "values": values}


def mistakes_in(record: Record) -> list[Fault]:
    if not record.mistake:
        return []
    return [fault(record.mistake, line=record.line, text=record.text, count=len(record.steps))]
