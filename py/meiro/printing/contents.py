"""Which mazes a book holds. Links depend on every choice here, so none can change."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from meiro import limits
from meiro.errors import MeiroError, quoted
from meiro.games.maze.difficulty import LEVELS, hardest
from meiro.games.maze.levels import GRADES
from meiro.games.maze.spec import MazeSpec
from meiro.games.maze.twists import TWISTS
from meiro.grids import GRIDS, tiling_of
from meiro.grids.maze import AnyMaze
from meiro.grids.shapes import SHAPES
from meiro.limits import one_of
from meiro.randomness import Dice
from meiro.slices import Work

MIXED = "mixed"

_SUFFIX_ROOM = 8  # characters of a seed that give way to a maze's number
_MIXED_GRIDS = ("square", "hex", "circle", "weave", "triangle")
_MIXED_TWISTS = ("keys", "ice", "minotaur")
_FIRST_GRIDS = _MIXED_GRIDS[:3]  # for a child of four
_SIMPLE_SHAPES = ("heart", "star", "diamond")  # still themselves with few cells
_EASY_SHAPES = ("heart", "star", "house", "moon", "cat", "rabbit", "fish", "dinosaur", "duck")
_ALL_SHAPES = (
    *_EASY_SHAPES,
    "diamond",
    "tree",
    "rocket",
    "bear",
    "butterfly",
    "elephant",
    "turtle",
    "flower",
    "car",
    "ghost",
)


class Contents(NamedTuple):
    """Mazes of some `levels`, or else all of one size. Grids, shapes and twists take turns."""

    seed: str
    total: int  # of mazes
    levels: tuple[str, ...] = ()
    grids: tuple[str, ...] = ("square",)
    shapes: tuple[Any, ...] = (None,)  # each a name, a `Pattern`, or None
    size: tuple[int, int] | None = None
    algorithm: str | None = None
    ends: str | None = None
    braid: int = 0
    mask: str = ""
    map_code: str = ""  # a map from a file is copied `total` times, and the rest means nothing
    classic: bool = False  # its one level is that of version 1 links
    twists: tuple[str | None, ...] = (None,)

    def level(self, number: int) -> str | None:
        """The levels share the mazes evenly, and the first and the last always get theirs."""
        if not self.levels:
            return None
        if self.total >= len(self.levels):
            return self.levels[(number - 1) * len(self.levels) // self.total]
        return self.levels[(number - 1) * (len(self.levels) - 1) // max(1, self.total - 1)]

    def grid(self, number: int) -> str:
        grids = self.grids
        if grids == (MIXED,):
            grids = _FIRST_GRIDS if self.level(number) == "first" else _MIXED_GRIDS
        return grids[(number - 1) % len(grids)]

    def spec(self, number: int) -> MazeSpec:
        """Of the maze with this number, from 1. It does not depend on the layout."""
        if self.map_code:
            return MazeSpec(map_code=self.map_code)
        level = self.level(number)
        if self.classic and level:
            algorithm, columns, rows = LEVELS[level]
            return MazeSpec.chosen(
                seed=self._seed(number), size=(columns, rows), algorithm=algorithm
            )
        grid = self.grid(number)
        may_go_without = self.grids != (grid,) and not GRIDS[grid].takes_shape
        twists = _MIXED_TWISTS if self.twists == (MIXED,) else self.twists
        twist = twists[(number - 1) % len(twists)]
        is_varied = len(twists + self.grids + self.shapes) > 3 or MIXED in self.grids + self.shapes
        if twist and is_varied and not TWISTS[twist].any_grid:
            grid, may_go_without = "square", True
        return MazeSpec.chosen(
            seed=self._seed(number),
            twist=twist,
            grid=grid,
            shape=None if may_go_without else self._shape(number),
            level=level,
            size=self.size,
            algorithm=self.algorithm,
            ends=self.ends,
            braid=self.braid,
            mask=self.mask,
        )

    def maze(self, number: int) -> Work[AnyMaze]:
        if self.classic:
            return hardest(LEVELS[self.levels[0]], self._seed(number))
        maze = yield from self.spec(number).build_any()
        if self.map_code:
            self._check_cells(maze.columns, maze.rows, maze.columns * maze.rows)
        return maze

    def cover_maze(self) -> Work[AnyMaze]:
        """It shows its route, so it is none of the book's own."""
        spec, seed = self.spec(1), f"{self.seed[: limits.SEED_LENGTH - _SUFFIX_ROOM]}-cover"
        if spec.mask:
            spec = MazeSpec.chosen(seed=seed, grid=spec.grid, size=spec.size, mask=spec.mask)
        elif self.grids == ("circle",):
            spec = MazeSpec.chosen(seed=seed, grid="circle", size=(9, 9))
        else:
            grid = spec.grid if len(self.grids) == 1 and self.grids != (MIXED,) else "hex"
            shape = spec.shape if spec.shape and self.shapes != (MIXED,) else "heart"
            spec = MazeSpec.chosen(seed=seed, grid=grid, shape=shape, level="easy")
        return spec.build_any()

    def check(self) -> None:
        """Refuse it before any maze is made. A level's own size always serves."""
        for number in (
            range(1, self.total + 1) if self.size or self.algorithm or any(self.twists) else (1,)
        ):
            spec = self.spec(number)
            columns, rows = spec.size
            self._check_cells(columns, rows, columns * rows)
            if not spec.is_plain:
                cells = tiling_of(spec.grid, columns, rows).count
                limits.check_grid_cells(columns, rows, cells, limits.PAGE_GRID_CELLS)
                self._check_cells(columns, rows, cells)

    def _check_cells(self, columns: int, rows: int, each: int) -> None:
        if (cells := self.total * each) > limits.PRINT_CELLS:
            raise MeiroError(
                f"size {columns}x{rows} times {self.total} is {cells:,} cells,"
                f" and the limit for printing is {limits.PRINT_CELLS:,}",
                "print-cells",
                value=f"{columns}x{rows}",
                count=self.total,
                high=limits.PRINT_CELLS,
            )

    def _seed(self, number: int) -> str:
        if number == 1 and (not self.levels or any(self.twists)):
            return self.seed
        return f"{self.seed[: limits.SEED_LENGTH - _SUFFIX_ROOM]}-{number}"

    def _shape(self, number: int) -> Any:
        shapes = _mixed_shapes(self) if self.shapes == (MIXED,) else self.shapes
        return shapes[(number - 1) % len(shapes)]


@lru_cache(maxsize=1)
def _mixed_shapes(contents: Contents) -> list[str | None]:
    """Each maze takes, of the shapes that its cells can show, the one that has waited longest."""
    waiting = list(_ALL_SHAPES)
    Dice("book", contents.seed).shuffle(waiting)
    shapes: list[str | None] = []
    for number in range(1, contents.total + 1):
        level, grid = contents.level(number), contents.grid(number)
        suited: Sequence[str] = _ALL_SHAPES
        if level == "first" or (level, grid) == ("easy", "triangle"):
            suited = _SIMPLE_SHAPES
        elif level == "easy" or (level, grid) == ("medium", "triangle"):
            suited = _EASY_SHAPES
        shapes.append(shape := next(name for name in waiting if name in suited))
        if GRIDS[grid].takes_shape:
            waiting.append(waiting.pop(waiting.index(shape)))
    return shapes


def parse_levels(text: str) -> tuple[str, ...]:
    """From the easiest, for such as easy..hard, or easy,expert, or medium."""
    names = list(GRADES)
    chosen: set[int] = set()
    for span in text.split(","):
        ends = [names.index(one_of("levels", end.strip(), names)) for end in span.split("..", 1)]
        chosen.update(range(min(ends), max(ends) + 1))
    return tuple(names[index] for index in sorted(chosen))


def write_levels(levels: Sequence[str]) -> str:
    span = f"{levels[0]}..{levels[-1]}"
    return span if len(levels) > 1 and parse_levels(span) == levels else ",".join(levels)


def parse_grids(text: str) -> tuple[str, ...]:
    return _listed("grid", text, list(GRIDS))


def parse_shapes(text: str) -> tuple[str | None, ...]:
    return tuple(
        None if name == "none" else name for name in _listed("shape", text, ["none", *SHAPES])
    )


def parse_twists(text: str) -> tuple[str | None, ...]:
    names = _listed("twist", text, ["none", *TWISTS])
    return tuple(None if name == "none" else name for name in names)


def _listed(field: str, text: str, choices: list[str]) -> tuple[str, ...]:
    names = tuple(one_of(field, name.strip(), [*choices, MIXED]) for name in text.split(","))
    if MIXED in names and len(names) > 1:
        raise MeiroError(f"{field} must be {MIXED} alone or a list of names, not {quoted(text)}")
    return names
