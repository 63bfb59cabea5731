"""The maze and daily modes. The page plays one run at a time, and this module holds it."""

from typing import Any

from meiro import limits
from meiro.bridge.maps import tile_map
from meiro.cells import has_cells
from meiro.games.maze.difficulty import LEVELS, hardest, level_of
from meiro.games.maze.lantern import Lantern
from meiro.games.maze.recording import damaged_run
from meiro.games.maze.run import Run, lay_course
from meiro.games.maze.spec import MazeSpec
from meiro.games.walking import heading
from meiro.generate import ALGORITHMS
from meiro.links import Link, write_link
from meiro.map_code import is_held
from meiro.maze import Point
from meiro.randomness import fresh_seed
from meiro.slices import Work, part

__all__ = [
    "begin",
    "custom_link",
    "ghost",
    "hint",
    "level_link",
    "light",
    "move",
    "next_link",
    "restart",
    "resume",
    "review",
    "solution",
]

Json = dict[str, Any]


class _Game:
    def __init__(self, spec: MazeSpec, run: Run) -> None:
        self.spec, self.run = spec, run
        self.lantern: Lantern | None = None


_game: _Game


def begin(address: str, today: str) -> Work[Json]:
    """Open a link's maze. Its `run`, if it has one, is left for `ghost` to judge."""
    global _game
    link = Link.parse(address)
    spec = MazeSpec.from_link(link, today)
    maze = yield from part(spec.build(), 0, 0.5)
    course = yield from part(lay_course(maze, has_cells(maze)), 0.5, 1)
    _game = _Game(spec, Run(course))
    challenge = link.raw.get("run")
    return {
        "link": spec.link,
        "address": spec.link if challenge is None else f"{spec.link}&run={challenge}",
        "printLink": (MazeSpec.of(maze) if maze.recipe else spec).link_to("print"),
        "shareable": not is_held(spec.map_code),
        "challenge": challenge,
        "date": spec.day or None,
        "recipe": maze.recipe and maze.recipe._asdict(),
        "size": (maze.columns, maze.rows) if course.stride == 2 else (maze.width, maze.height),
        "level": level_of(maze),
        "map": tile_map(maze),
        "start": maze.start,
        "goals": maze.goals,
        "fingerprint": course.fingerprint,
        "key": course.key,
        "par": course.par,
        "menu": {"algorithms": list(ALGORITHMS), "levels": list(LEVELS), "side": limits.PAGE_SIDE},
        "state": _state(0),
    }


def _state(kept: int) -> Json:
    """The run as it stands, with its thread from point `kept` on."""
    run = _game.run
    return {
        "kept": kept,
        "added": run.thread[kept:],
        "place": run.place,
        "ways": run.ways,
        "steps": run.steps,
        "won": run.won,
        "milliseconds": run.recording.milliseconds,
        "aids": sorted(run.recording.aids),
        "code": run.code,
    }


def resume(code: str) -> Json:
    _game.run = Run.replay(_game.run.course, code)
    return _state(0)


def restart() -> Json:
    _game.run, _game.lantern = _game.run.restarted(), None
    return _state(0)


def move(kind: str, at: int, direction: str = "", x: float = 0, y: float = 0) -> Json | None:
    """The state after an action, or None if it came to nothing."""
    run = _game.run
    if kind == "trace":
        path, kept = run.trace(x, y, at)
    else:
        act = {"step": run.step, "run": run.run, "held": run.keep_running}[kind]
        path, kept = act(direction, at)
    if not path:
        return None
    lantern = _game.lantern
    return _state(kept) | {"sight": lantern and _sight(lantern, lantern.carry(path))}


def light(on: bool) -> Work[Json | None]:
    """Take up the lantern, with all that it would have shown so far, or put it down."""
    run, _game.lantern = _game.run, None
    if not on:
        return None
    lantern, found = Lantern(run.course.maze), set()
    for done, place in enumerate(run.walked):
        found |= lantern.carry([place])
        yield done / len(run.walked)
    _game.lantern = lantern
    return _sight(lantern, found)


def _sight(lantern: Lantern, found: set[Point]) -> Json:
    return {"found": list(found), "lit": list(lantern.in_sight(_game.run.place))}


def hint() -> Work[Json]:
    path = yield from _game.run.hint()
    way = heading(*path[:2]) if len(path) > 1 else ""
    return {"path": path, "way": way, "state": _state(len(_game.run.thread))}


def solution() -> Json:
    return {"path": _game.run.solution(), "state": _state(len(_game.run.thread))}


def ghost(code: str) -> Json:
    """A finished run to race against."""
    run = Run.replay(_game.run.course, code)
    if not run.won:
        raise damaged_run()
    return {
        "path": run.walked,
        "times": [0, *(at for _, at in run.recording.steps())],
        "milliseconds": run.recording.milliseconds,
        "aids": sorted(run.recording.aids),
    }


def review(rival: int | None) -> Work[Json]:
    """All that the end of a run shows. `rival` is the ghost's time."""
    from meiro.games.maze import review  # with the diff, which the first screen need not wait for

    run = _game.run
    detours = yield from review.detours(run)
    challenge = f"{_game.spec.link}&run={run.code}"
    return {
        "rules": review.RULES,
        "stars": review.stars(run),
        "rank": review.rank(run),
        "route": run.course.route,
        "walked": run.walked,
        "detours": [detour._asdict() for detour in sorted(detours, key=lambda d: -d.steps)],
        "strip": review.strip(run, detours),
        "lead": None if rival is None else rival - run.recording.milliseconds,
        "challenge": challenge if len(challenge) <= limits.LINK_LENGTH else None,
    }


def level_link(level: str) -> str:
    return MazeSpec.of(hardest(LEVELS[level], fresh_seed()[1:])).link


def custom_link(algorithm: str, columns: str, rows: str, seed: str, braid: str) -> str:
    """The link for what was typed into the form, or the error that opening it would give."""
    size = f"{columns}x{rows}"
    link = write_link("maze", algorithm=algorithm, size=size, seed=seed or None, braid=braid or 0)
    return MazeSpec.from_link(Link.parse(link)).link


def next_link() -> str:
    """Another maze like this one."""
    maze = _game.run.course.maze
    if level := level_of(maze):
        return level_link(level)
    if not maze.recipe:
        return level_link("medium")
    return MazeSpec(maze.recipe._replace(seed=fresh_seed()), (maze.columns, maze.rows)).link
