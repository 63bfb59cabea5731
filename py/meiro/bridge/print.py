"""Printed sheets. Nothing is held here: the link says it all."""

from typing import TypedDict

from meiro import limits
from meiro.bridge.by_name import ByName
from meiro.formats.books.print_figure import Figure, print_figure
from meiro.games.maze.difficulty import LEVELS
from meiro.games.maze.print_order import PAPERS, PER_PAGE, Worksheet
from meiro.games.maze.spec import MazeSpec
from meiro.generate import ALGORITHMS
from meiro.links import Link, write_link
from meiro.map_code import is_held
from meiro.maze import Recipe
from meiro.search.solving import solve_in_slices
from meiro.slices import Work, part

__all__ = ["draw", "order", "revise"]

_FINEST_MM = 2  # a narrower passage is too fine for a pencil


class Menu(TypedDict):
    levels: list[str]
    algorithms: list[str]
    perPage: tuple[str, ...]
    papers: list[str]
    pages: int  # the most
    titleLength: int


class Order(TypedDict):
    link: str
    shareable: bool
    fields: dict[str, str]  # those of the link, and those of its first maze
    drawing: str
    menu: Menu


class PrintedMaze(TypedDict):
    figure: ByName[Figure]
    fingerprint: str
    link: str | None
    recipe: ByName[Recipe] | None
    size: str


class Drawing(TypedDict):
    mazes: list[PrintedMaze]
    pages: list[list[int]]  # for each, the indexes of its mazes
    keyPages: list[list[int]]
    across: int
    down: int
    tooFine: bool


def order(address: str, paper: str = "a4") -> Order:
    """A link, made complete, and what the form shows for it. `paper` is for a link without one."""
    sheet = Worksheet.from_link(Link.parse(address), paper)
    link, first = Link.parse(sheet.link), Link.parse(sheet.first.link)
    return {
        "link": sheet.link,
        "shareable": not is_held(sheet.first.map_code),
        "fields": {name: source.text(name) for source in (first, link) for name in source.raw},
        # While this stays the same, so does what `draw` returns.
        "drawing": f"{sheet.level} {sheet.first.link} {sheet.per_page} {sheet.pages} {sheet.paper}",
        "menu": {
            "levels": list(LEVELS),
            "algorithms": list(ALGORITHMS),
            "perPage": PER_PAGE,
            "papers": list(PAPERS),
            "pages": limits.PRINT_PAGES,
            "titleLength": limits.TITLE_LENGTH,
        },
    }


def revise(fields: dict[str, str]) -> Order:
    """The order for what is in the form. An empty field takes its default."""
    # Half of a surrogate pair can be typed or pasted, but has no place in a link.
    filled = {name: text.encode(errors="replace").decode() for name, text in fields.items() if text}
    return order(write_link("print", **filled))


def draw(address: str) -> Work[Drawing]:
    """Every maze of an order, with its solution."""
    sheet = Worksheet.from_link(Link.parse(address))
    mazes: list[PrintedMaze] = []
    distinct = sheet.total if sheet.first.recipe else 1
    for done in range(distinct):
        low, middle, high = ((done + share) / distinct for share in (0, 0.5, 1))
        maze = yield from part(sheet.maze(done + 1), low, middle)
        solution = yield from part(solve_in_slices(maze), middle, high)
        figure = print_figure(maze, solution.path)
        printed: PrintedMaze = {
            "figure": ByName(figure),
            "fingerprint": maze.fingerprint,
            "link": MazeSpec.of(maze).link if maze.recipe else None,
            "recipe": maze.recipe and ByName(maze.recipe),
            "size": f"{maze.columns}×{maze.rows}",
        }
        mazes.append(printed)
        yield high
    across, tile_mm = sheet.arrange(maze)
    passage_mm = tile_mm if mazes[0]["figure"]["filled"] else 2 * tile_mm
    numbers = [number % distinct for number in range(sheet.total)]
    return {
        "mazes": mazes,
        "pages": _in_pages(numbers, sheet.per_page),
        "keyPages": _in_pages(numbers[:distinct], sheet.per_page),
        "across": across,
        "down": sheet.per_page // across,
        "tooFine": passage_mm < _FINEST_MM,
    }


def _in_pages(numbers: list[int], per_page: int) -> list[list[int]]:
    return [numbers[first : first + per_page] for first in range(0, len(numbers), per_page)]
