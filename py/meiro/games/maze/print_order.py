"""What a `#/print` link orders: which mazes, and how they lie on which paper."""

from typing import NamedTuple

from meiro import limits
from meiro.errors import MeiroError
from meiro.games.maze.difficulty import LEVELS, hardest
from meiro.games.maze.spec import MazeSpec
from meiro.generate import NEWEST_VERSION
from meiro.links import Link, write_link
from meiro.maze import Maze
from meiro.slices import Work

PER_PAGE = ("1", "2", "4", "6")
PAPERS = {"a4": (210, 297), "letter": (216, 279)}  # millimetres

_MAZE_FIELDS = ("algorithm", "size", "braid", "map")
_SUFFIX_ROOM = 8  # characters of a seed that give way to a maze's number
_PAGE_TRIM = 30, 50  # millimetres across and down, for the margins, the heading and the foot
_FIGURE_TRIM = 10, 20  # and for each maze's caption and arrows


class Worksheet(NamedTuple):
    """Mazes chosen at a `level`, or else a `first` spec and more like it."""

    version: int
    level: str | None
    first: MazeSpec
    per_page: int
    pages: int
    paper: str
    answers: bool
    title: str

    @classmethod
    def from_link(cls, link: Link, usual_paper: str = "a4") -> "Worksheet":
        version, level = link.version(NEWEST_VERSION), None
        if "level" in link.raw or not any(field in link.raw for field in _MAZE_FIELDS):
            level = link.choice("level", "medium", LEVELS)
            algorithm, columns, rows = LEVELS[level]
            shape = {"algorithm": algorithm, "size": f"{columns}x{rows}"}
            first = Link.parse(write_link("maze", v=version, seed=link.seed(), **shape))
        else:
            first = link._replace(route="maze")
        sheet = cls(
            version,
            level,
            MazeSpec.from_link(first),
            int(link.choice("perpage", "1", PER_PAGE)),
            link.number("pages", 1, 1, limits.PRINT_PAGES),
            link.choice("paper", usual_paper, PAPERS),
            bool(link.number("answers", 1, 0, 1)),
            _title(link),
        )
        sheet._check_cells(*sheet.first.size)
        return sheet

    @property
    def total(self) -> int:
        return self.per_page * self.pages

    @property
    def link(self) -> str:
        if self.level and self.first.recipe:
            seed = self.first.recipe.seed
            mazes = write_link("print", v=self.version, level=self.level, seed=seed)
        else:
            mazes = self.first.link_to("print")
        layout = write_link(
            "",
            perpage=self.per_page,
            pages=self.pages,
            paper=self.paper,
            answers=int(self.answers),
            title=self.title or None,
        )
        return f"{mazes}&{layout.partition('?')[2]}"

    def maze(self, number: int) -> Work[Maze]:
        """The maze with this number, from 1. It does not depend on the layout."""
        if not (recipe := self.first.recipe):
            maze = yield from self.first.build()
            self._check_cells(maze.columns, maze.rows)
            return maze
        seed = f"{recipe.seed[: limits.SEED_LENGTH - _SUFFIX_ROOM]}-{number}"
        if self.level:
            return hardest(LEVELS[self.level], seed)
        another = self.first._replace(recipe=recipe._replace(seed=seed))
        return (yield from (self.first if number == 1 else another).build())

    def arrange(self, maze: Maze) -> tuple[int, float]:
        """How many mazes go side by side to come out largest, and a tile's millimetres then."""
        (width, height), (trim_x, trim_y) = PAPERS[self.paper], _FIGURE_TRIM
        width, height = width - _PAGE_TRIM[0], height - _PAGE_TRIM[1]
        tile_sizes = {
            across: min(
                (width / across - trim_x) / maze.width,
                (height * across / self.per_page - trim_y) / maze.height,
            )
            for across in (1, 2, 3)
            if self.per_page % across == 0
        }
        return max(tile_sizes.items(), key=lambda item: item[1])

    def _check_cells(self, columns: int, rows: int) -> None:
        if (cells := self.total * columns * rows) > limits.PRINT_CELLS:
            raise MeiroError(
                f"size {columns}x{rows} times {self.total} is {cells:,} cells,"
                f" and the limit for printing is {limits.PRINT_CELLS:,}",
                "print-cells",
                value=f"{columns}x{rows}",
                count=self.total,
                high=limits.PRINT_CELLS,
            )


def _title(link: Link) -> str:
    title = " ".join(link.text("title").split())
    if len(title) > limits.TITLE_LENGTH:
        message = f"title has {len(title)} characters, and the limit is {limits.TITLE_LENGTH}"
        raise MeiroError(message, "title-length", length=len(title), high=limits.TITLE_LENGTH)
    return title
