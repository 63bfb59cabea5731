"""The maze and daily modes. The page plays one run at a time, and this module holds it."""

from typing import TYPE_CHECKING, Any, NotRequired, TypedDict

from meiro import limits
from meiro.bridge import maze_links
from meiro.bridge.by_name import ByName
from meiro.bridge.entry import WELCOME
from meiro.bridge.layout import Exit, Point, layout_of
from meiro.bridge.maps import TileMap, maze_map
from meiro.cells import has_cells
from meiro.games.maze.course import course_of
from meiro.games.maze.difficulty import level_of
from meiro.games.maze.lantern import Lantern
from meiro.games.maze.levels import GRADES
from meiro.games.maze.recording import Aid, damaged_run
from meiro.games.maze.run import Run
from meiro.games.maze.spec import MazeSpec
from meiro.games.maze.square import steps_by_cells
from meiro.games.walking import Wish, WishKind
from meiro.links import Link
from meiro.map_code import is_held
from meiro.maze import Maze, Recipe
from meiro.passages import Position
from meiro.randomness import fresh_seed
from meiro.slices import Work, part

if TYPE_CHECKING:
    from meiro.bridge.stroke_maps import StrokeMap
    from meiro.bridge.twists import Standing, Twist
    from meiro.grids.maze import AnyMaze

__all__ = [
    "admit",
    "begin",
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


class Sight(TypedDict):
    found: list[Position]  # in sight for the first time
    lit: list[Position]


class State(TypedDict):
    kept: int  # points of the thread that stay
    added: list[Point]
    place: Position
    player: str  # for `data-player`
    ways: list[str]
    signposts: list[Exit]
    steps: int
    won: bool
    milliseconds: int
    aids: list[Aid]
    code: str  # the run so far
    sight: NotRequired[Sight]  # after a move by lantern light
    standing: "Standing | None"  # under a twist


class Form(TypedDict):
    """The fields of a link that say what a maze looks like. Any but `grid` may be empty."""

    grid: str
    shape: str
    mask: str
    ends: str


class Day(TypedDict):
    version: int
    date: str


class Game(TypedDict):
    link: str  # to the maze alone
    address: str  # `link`, with the run to race if there is one
    printLink: str
    shareable: bool  # false for a map too big for a link
    challenge: str | None  # the link's run, not yet checked
    day: Day | None  # of a daily maze
    stage: int | None  # of the path
    isWelcome: bool  # it was made as a first screen
    recipe: ByName[Recipe] | None
    size: tuple[int, int]
    level: str | None
    form: Form
    twist: "Twist | None"
    map: "TileMap | StrokeMap"
    start: Position
    goals: list[Position]
    fingerprint: str
    key: str  # under which this maze's records are stored
    par: int
    levels: list[str]
    state: State


class Solution(TypedDict):
    path: list[Point]
    state: State


class Hint(Solution):
    """With no `path`, the position cannot be won, and `undos` lead back to one that can."""

    way: str
    undos: int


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


class _Game:
    def __init__(self, spec: MazeSpec, maze: "AnyMaze", run: Run[Any, Any]) -> None:
        self.spec, self.maze, self.run = spec, maze, run
        self.layout = layout_of(maze, run.rule.passages)
        self.lantern: Lantern[Any] | None = None


_game: _Game


def begin(address: str, today: str) -> Work[Game]:
    """Open a link's maze. Its `run`, if it has one, is left for `ghost` to judge."""
    global _game
    link = Link.parse(address)
    spec = MazeSpec.from_link(link, today)
    maze = yield from part(spec.build_any(), 0, 0.4)
    course = yield from part(course_of(maze), 0.4, 0.6)
    drawing = yield from part(maze_map(maze), 0.6, 1)
    _game = _Game(spec, maze, Run(course))
    challenge = link.raw.get("run")
    return {
        "link": spec.link,
        "address": spec.link if challenge is None else f"{spec.link}&run={challenge}",
        "printLink": _print_link(MazeSpec.of(maze) if maze.recipe else spec),
        "shareable": not is_held(spec.map_code),
        "challenge": challenge,
        "day": {"version": spec.day_version, "date": spec.day} if spec.day else None,
        "stage": spec.stage or None,
        "isWelcome": bool(spec.recipe and spec.recipe.seed.startswith(WELCOME)),
        "recipe": maze.recipe and ByName(maze.recipe),
        "size": _size(maze),
        "level": _level(spec, maze),
        "form": {"grid": _grid(maze), "shape": spec.shape, "mask": spec.mask, "ends": spec.ends},
        "twist": _twist(),
        "map": drawing,
        "start": _game.layout.position(maze.start),
        "goals": list(map(_game.layout.position, maze.goals)),
        "fingerprint": course.fingerprint,
        "key": course.key,
        "par": course.par,
        "levels": list(GRADES),
        "state": _state(0),
    }


def _print_link(spec: MazeSpec) -> str:
    """Version 2 means the same maze as version 1, on the newer sheets."""
    return spec.link_to("print").replace("?v=1&", "?v=2&", 1)


def _size(maze: "AnyMaze") -> tuple[int, int]:
    if isinstance(maze, Maze) and not steps_by_cells(maze, has_cells(maze)):
        return maze.width, maze.height
    return maze.columns, maze.rows


def _grid(maze: "AnyMaze") -> str:
    return "square" if isinstance(maze, Maze) else maze.grid.name


def _level(spec: MazeSpec, maze: "AnyMaze") -> str | None:
    if spec.link_version == 1 and isinstance(maze, Maze):
        return level_of(maze)
    return spec.level or None


def _state(kept: int) -> State:
    """The run as it stands, with its thread from point `kept` on."""
    run = _game.run
    return {
        "kept": kept,
        "added": _game.layout.line(run.thread, kept),
        "place": _game.layout.position(run.place),
        "player": _game.layout.name(run.place),
        "ways": run.ways,
        "signposts": _game.layout.signposts(run.place, run.rule.moves(run.state)),
        "steps": run.steps,
        "won": run.won,
        "milliseconds": run.recording.milliseconds,
        "aids": sorted(run.recording.aids),
        "code": run.code,
        "standing": _standing(),
    }


def _twist() -> "Twist | None":
    if not _game.run.rule.is_puzzle:
        return None
    from meiro.bridge.twists import twist_of

    return twist_of(_game.run)


def _standing() -> "Standing | None":
    if not _game.run.rule.is_puzzle:
        return None
    from meiro.bridge.twists import standing_of

    return standing_of(_game.run)


def resume(code: str) -> State:
    _game.run = Run.replay(_game.run.course, code)
    return _state(0)


def admit(aids: list[Aid]) -> State:
    """Mark the run with help that was seen elsewhere: in print, or in an abandoned attempt."""
    if not _game.run.won:
        _game.run.recording.aids.update(aids)
    return _state(len(_game.run.thread))


def restart() -> State:
    _game.run, _game.lantern = _game.run.restarted(), None
    return _state(0)


def move(kind: WishKind, at: int, angle: float = 0, x: float = 0, y: float = 0) -> State | None:
    """The state after a wish, or None if it came to nothing."""
    tiles = _game.layout.tiles
    path, kept = _game.run.act(Wish(kind, angle, x / tiles, y / tiles), at)
    if not path:
        return None
    state = _state(kept)
    if lantern := _game.lantern:
        state["sight"] = _sight(lantern, lantern.carry(path))
    return state


def light(on: bool) -> Work[Sight | None]:
    """Take up the lantern, with all that it would have shown so far, or put it down."""
    run, _game.lantern = _game.run, None
    if not on:
        return None
    lantern, found = Lantern(run.course.in_sight), set()
    for done, place in enumerate(run.walked):
        found |= lantern.carry([place])
        yield done / len(run.walked)
    _game.lantern = lantern
    return _sight(lantern, found)


def _sight(lantern: Lantern[Any], found: set[Position]) -> Sight:
    scaled = _game.layout.scaled
    return {"found": scaled(found), "lit": scaled(lantern.in_sight(_game.run.place))}


def hint() -> Work[Hint]:
    path, way, undos = yield from _game.run.hint()
    state = _state(len(_game.run.thread))
    return {"path": _game.layout.line(path), "way": way, "undos": undos, "state": state}


def solution() -> Solution:
    return {"path": _game.layout.line(_game.run.solution()), "state": _state(len(_game.run.thread))}


def ghost(code: str) -> Ghost:
    """A finished run to race against."""
    run = Run.replay(_game.run.course, code)
    if not run.won:
        raise damaged_run()
    return {
        "path": _game.layout.line(run.walked),
        "times": run.times,
        "steps": run.steps,
        "undos": run.undos,
        "milliseconds": run.recording.milliseconds,
        "aids": sorted(run.recording.aids),
    }


def review(rival: Finish | None, today: str, open_on_the_day: bool = False) -> Work[Review]:
    """All that the end of a run shows. `rival` is the ghost that was raced."""
    from meiro.games.maze import review  # with the diff, which the first screen need not wait for

    run, day = _game.run, _game.spec.day
    detours = yield from review.detours(run)
    challenge = f"{_game.spec.link}&run={run.code}"
    stars, strip = review.stars(run), review.strip(run, detours)
    race = review.race(run, **rival) if rival else None
    return {
        "rules": review.RULES,
        "stars": stars,
        "rank": review.rank(run),
        "route": _game.layout.line(run.course.places),
        "walked": _game.layout.line(run.walked),
        "detours": [
            {"place": _game.layout.position(place), "steps": steps, "milliseconds": lost}
            for place, _, steps, lost in sorted(detours, key=lambda detour: -detour.steps)
        ],
        "race": _race(*race) if race else None,
        "challenge": challenge if len(challenge) <= limits.LINK_LENGTH else None,
        "daily": _daily(review.RULES, stars, strip, open_on_the_day, today) if day else None,
    }


def _race(by_help: int, by_moves: int, by_undos: int, by_time: int) -> Race:
    return {"byHelp": by_help, "byMoves": by_moves, "byUndos": by_undos, "byTime": by_time}


def _daily(rules: int, stars: int, strip: list[int], was_open: bool, today: str) -> DailyRecord:
    from meiro.games.maze.daily import is_on_the_day

    run, day = _game.run, _game.spec.day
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


def level_link(level: str) -> str:
    """A new maze on this one's grid, in its shape and with its twist."""
    spec = _game.spec
    size = "{}x{}".format(*spec.size) if spec.mask else ""
    return maze_links.chosen(_grid(_game.maze), spec.shape, spec.mask, size, level, spec.twist)


def next_link() -> str:
    """Another maze like this one."""
    maze, spec = _game.maze, _game.spec
    if not spec.level and (level := _level(spec, maze)):
        return level_link(level)
    if not maze.recipe:
        return level_link("medium")
    like = spec if spec.recipe else MazeSpec.of(maze)
    return like.reseeded(fresh_seed()).link
