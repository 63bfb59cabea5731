"""Finished runs of a maze: the player's own, with its stars and detours, and a ghost to race."""

from typing import NotRequired, TypedDict

from meiro import limits
from meiro.bridge.layout import Point
from meiro.bridge.maze_play import Play
from meiro.games.maze.recording import Aid, damaged_run
from meiro.games.maze.run import Run
from meiro.passages import Position
from meiro.slices import Work

__all__: list[str] = []  # The page may call nothing here by name.


class Finish(TypedDict):
    milliseconds: int
    aids: list[Aid]
    steps: NotRequired[int]  # the first release stored neither of these
    undos: NotRequired[int]


class Ghost(Finish):
    path: list[Point]
    times: list[int]


class Race(TypedDict):
    """Each is above 0 if the player is ahead. The first that is not 0 decides."""

    byHelp: int
    byMoves: int
    byUndos: int
    byTime: int


class Detour(TypedDict):
    place: Position
    steps: int
    milliseconds: int


class DailyResult(TypedDict):
    """A finish of a day's maze, as the page stores it."""

    rules: int
    milliseconds: int
    steps: int
    par: int
    stars: int
    aids: list[Aid]
    strip: list[int]
    onTheDay: bool


class DailyRecord(TypedDict):
    result: DailyResult
    rank: int


class Review(TypedDict):
    rules: int
    stars: int
    rank: int
    route: list[Point]
    walked: list[Point]
    detours: list[Detour]  # the longest first
    race: Race | None
    challenge: str | None  # None if the run is too long for a link
    daily: DailyRecord | None


def ghost_of(play: Play, code: str) -> Ghost:
    run = Run.replay(play.run.course, code)
    if not run.won:
        raise damaged_run()
    return {
        "path": play.layout.line(run.walked),
        "times": run.times,
        "steps": run.steps,
        "undos": run.undos,
        "milliseconds": run.recording.milliseconds,
        "aids": sorted(run.recording.aids),
    }


def review_of(play: Play, rival: Finish | None, today: str, was_open: bool) -> Work[Review]:
    from meiro.games.maze import review  # with the diff, which the first screen need not wait for

    run, day = play.run, play.spec.day
    detours = yield from review.detours(run)
    challenge = f"{play.spec.link}&run={run.code}"
    stars, strip = review.stars(run), review.strip(run, detours)
    race = review.race(run, **rival) if rival else None
    return {
        "rules": review.RULES,
        "stars": stars,
        "rank": review.rank(run),
        "route": play.layout.line(run.course.places),
        "walked": play.layout.line(run.walked),
        "detours": [
            {"place": play.layout.position(place), "steps": steps, "milliseconds": lost}
            for place, _, steps, lost in sorted(detours, key=lambda detour: -detour.steps)
        ],
        "race": _race(*race) if race else None,
        "challenge": challenge if len(challenge) <= limits.LINK_LENGTH else None,
        "daily": _daily(play, review.RULES, stars, strip, was_open, today) if day else None,
    }


def _race(by_help: int, by_moves: int, by_undos: int, by_time: int) -> Race:
    return {"byHelp": by_help, "byMoves": by_moves, "byUndos": by_undos, "byTime": by_time}


def _daily(
    play: Play, rules: int, stars: int, strip: list[int], was_open: bool, today: str
) -> DailyRecord:
    from meiro.games.maze.daily import is_on_the_day

    run, day = play.run, play.spec.day
    on_the_day = is_on_the_day(day, was_open, today)
    result: DailyResult = {
        "rules": rules,
        "milliseconds": run.recording.milliseconds,
        "steps": run.steps,
        "par": run.course.par,
        "stars": stars,
        "aids": sorted(run.recording.aids),
        "strip": strip,
        "onTheDay": on_the_day,
    }
    # Equal ranks keep the first, so only a finish on the day can replace an earlier one.
    return {"result": result, "rank": int(on_the_day)}
