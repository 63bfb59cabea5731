"""The maze and daily modes. The page plays one run at a time, and this module holds it."""

from typing import TYPE_CHECKING, TypedDict

from meiro.bridge import maze_links
from meiro.bridge.by_name import ByName
from meiro.bridge.entry import WELCOME
from meiro.bridge.layout import Point
from meiro.bridge.maps import TileMap, maze_map
from meiro.bridge.maze_play import Play, Sight, State
from meiro.bridge.maze_review import Finish, Ghost, Review, ghost_of, review_of
from meiro.cells import has_cells
from meiro.games.maze.course import course_of
from meiro.games.maze.difficulty import level_of
from meiro.games.maze.lantern import Lantern
from meiro.games.maze.levels import GRADES
from meiro.games.maze.recording import Aid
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
    from meiro.bridge.twists import Twist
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


_play: Play


def begin(address: str, today: str) -> Work[Game]:
    """Open a link's maze. Its `run`, if it has one, is left for `ghost` to judge."""
    global _play
    link = Link.parse(address)
    spec = MazeSpec.from_link(link, today)
    maze = yield from part(spec.build_any(), 0, 0.4)
    course = yield from part(course_of(maze), 0.4, 0.6)
    drawing = yield from part(maze_map(maze), 0.6, 1)
    _play = Play(spec, maze, Run(course))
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
        "twist": _play.twist(),
        "map": drawing,
        "start": _play.layout.position(maze.start),
        "goals": list(map(_play.layout.position, maze.goals)),
        "fingerprint": course.fingerprint,
        "key": course.key,
        "par": course.par,
        "levels": list(GRADES),
        "state": _play.state(0),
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


def resume(code: str) -> State:
    _play.run = Run.replay(_play.run.course, code)
    return _play.state(0)


def admit(aids: list[Aid]) -> State:
    """Mark the run with help that was seen elsewhere: in print, or in an abandoned attempt."""
    if not _play.run.won:
        _play.run.recording.aids.update(aids)
    return _play.state()


def restart() -> State:
    _play.run, _play.lantern = _play.run.restarted(), None
    return _play.state(0)


def move(kind: WishKind, at: int, angle: float = 0, x: float = 0, y: float = 0) -> State | None:
    """The state after a wish, or None if it came to nothing."""
    tiles = _play.layout.tiles
    path, kept = _play.run.act(Wish(kind, angle, x / tiles, y / tiles), at)
    if not path:
        return None
    state = _play.state(kept)
    if lantern := _play.lantern:
        state["sight"] = _play.sight(lantern, lantern.carry(path))
    return state


def light(on: bool) -> Work[Sight | None]:
    """Take up the lantern, with all that it would have shown so far, or put it down."""
    run, _play.lantern = _play.run, None
    if not on:
        return None
    lantern, found = Lantern(run.course.in_sight), set()
    for done, place in enumerate(run.walked):
        found |= lantern.carry([place])
        yield done / len(run.walked)
    _play.lantern = lantern
    return _play.sight(lantern, found)


def hint() -> Work[Hint]:
    path, way, undos = yield from _play.run.hint()
    state = _play.state()
    return {"path": _play.layout.line(path), "way": way, "undos": undos, "state": state}


def solution() -> Solution:
    return {"path": _play.layout.line(_play.run.solution()), "state": _play.state()}


def ghost(code: str) -> Ghost:
    """A finished run to race against."""
    return ghost_of(_play, code)


def review(rival: Finish | None, today: str, open_on_the_day: bool = False) -> Work[Review]:
    """All that the end of a run shows. `rival` is the ghost that was raced."""
    return review_of(_play, rival, today, open_on_the_day)


def level_link(level: str) -> str:
    """A new maze on this one's grid, in its shape and with its twist."""
    spec = _play.spec
    size = "{}x{}".format(*spec.size) if spec.mask else ""
    return maze_links.chosen(_grid(_play.maze), spec.shape, spec.mask, size, level, spec.twist)


def next_link() -> str:
    """Another maze like this one."""
    maze, spec = _play.maze, _play.spec
    if not spec.level and (level := _level(spec, maze)):
        return level_link(level)
    if not maze.recipe:
        return level_link("medium")
    like = spec if spec.recipe else MazeSpec.of(maze)
    return like.reseeded(fresh_seed()).link
