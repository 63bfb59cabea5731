"""A maze that is being played, and how it stands as the page is told after each move."""

from typing import TYPE_CHECKING, Any, NotRequired, TypedDict

from meiro.bridge.layout import Exit, Point, layout_of
from meiro.games.maze.lantern import Lantern
from meiro.games.maze.recording import Aid
from meiro.games.maze.run import Run
from meiro.games.maze.spec import MazeSpec
from meiro.passages import Position

if TYPE_CHECKING:
    from meiro.bridge.twists import Standing, Twist
    from meiro.grids.maze import AnyMaze

__all__: list[str] = []  # The page may call nothing here by name.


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


class Play:
    def __init__(self, spec: MazeSpec, maze: "AnyMaze", run: Run[Any, Any]) -> None:
        self.spec, self.maze, self.run = spec, maze, run
        self.layout = layout_of(maze, run.rule.passages)
        self.lantern: Lantern[Any] | None = None

    def state(self, kept: int | None = None) -> State:
        """The run as it stands. The page has `kept` points of its thread: by default, all."""
        run, layout = self.run, self.layout
        kept = len(run.thread) if kept is None else kept
        return {
            "kept": kept,
            "added": layout.line(run.thread, kept),
            "place": layout.position(run.place),
            "player": layout.name(run.place),
            "ways": run.ways,
            "signposts": layout.signposts(run.place, run.rule.moves(run.state)),
            "steps": run.steps,
            "won": run.won,
            "milliseconds": run.recording.milliseconds,
            "aids": sorted(run.recording.aids),
            "code": run.code,
            "standing": self._standing(),
        }

    def sight(self, lantern: Lantern[Any], found: set[Position]) -> Sight:
        scaled = self.layout.scaled
        return {"found": scaled(found), "lit": scaled(lantern.in_sight(self.run.place))}

    def twist(self) -> "Twist | None":
        if not self.run.rule.is_puzzle:
            return None
        from meiro.bridge.twists import twist_of

        return twist_of(self.run)

    def _standing(self) -> "Standing | None":
        if not self.run.rule.is_puzzle:
            return None
        from meiro.bridge.twists import standing_of

        return standing_of(self.run)
