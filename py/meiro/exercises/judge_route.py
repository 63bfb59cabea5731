"""Judges a search, or A* under an estimate: by its route, and by the looks that it took."""

from itertools import pairwise

from meiro.exercises.problems import Terrain
from meiro.exercises.record import Record, Step
from meiro.exercises.tasks import Task
from meiro.exercises.verdict import Fault, Verdict, fault, mistakes_in
from meiro.maze import Point

_ROUNDING = 1e-9  # by which a guess may be too high


def judge_search(task: Task, terrain: Terrain, record: Record) -> Verdict:
    best, looks = terrain.astar(terrain.city_blocks)
    figures = {"looks": len(record.steps), "astar": len(looks), "best": terrain.cost_of(best)}
    if not record.mistake and not (record.result and _are_cells(record, terrain)):
        record = record._replace(mistake="garbled")
    if record.mistake:
        return Verdict(record.steps, mistakes_in(record), figures)

    route = [terrain.cells[int(number)] for number in record.result]
    if not (faults := _breaks_in(route, terrain)):
        figures["cost"] = terrain.cost_of(route)
        if figures["cost"] > figures["best"]:
            faults.append(fault("longer", terrain.numbers_of(best), None, 0, **figures))
        elif task.matches_astar and figures["looks"] > figures["astar"]:
            faults.append(fault("slow", (), None, 0, **figures))
    return Verdict(record.steps, faults, figures, terrain.numbers_of(route))


def judge_estimate(task: Task, terrain: Terrain, record: Record) -> Verdict:
    if record.mistake or len(record.result) != len(terrain.cells) or min(record.result) < 0:
        return judge_search(task, terrain, record._replace(steps=(), result=()))
    guesses = dict(zip(terrain.cells, record.result, strict=True))
    route, looks = terrain.astar(guesses.__getitem__)
    steps = [Step(number, number, 0) for number in terrain.numbers_of(looks)]
    found = Record(steps, terrain.numbers_of(route), None if route else "endless")
    verdict = judge_search(task, terrain, found)
    if high := [cell for cell in guesses if guesses[cell] > terrain.remaining[cell] + _ROUNDING]:
        nearest = min(high, key=terrain.remaining.__getitem__)
        guess, truth = f"{guesses[nearest]:g}", int(terrain.remaining[nearest])
        cells = terrain.numbers_of(high)
        verdict.faults.append(
            fault("high", cells, count=len(high), cell=str(nearest), guess=guess, truth=truth)
        )
    return verdict


def _breaks_in(route: list[Point], terrain: Terrain) -> list[Fault]:
    faults = []
    if (route[0], route[-1]) != (terrain.start, terrain.goal):
        ends = [route[0], route[-1]]
        faults.append(fault("ends", terrain.numbers_of(ends), a=str(ends[0]), b=str(ends[1])))
    for a, b in pairwise(route):
        if b not in dict(terrain.neighbours(a)):
            return [*faults, fault("wall", terrain.numbers_of([a, b]), a=str(a), b=str(b))]
    return faults


def _are_cells(record: Record, terrain: Terrain) -> bool:
    return all(number % 1 == 0 and 0 <= number < len(terrain.cells) for number in record.result)
