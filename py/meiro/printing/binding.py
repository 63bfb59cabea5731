"""Making a book's mazes, and giving each its caption and its address."""

from collections.abc import Mapping
from typing import NamedTuple

from meiro.formats.books.book import Book, Puzzle, Words
from meiro.formats.mazes.pieces import pieces_of
from meiro.formats.mazes.sketch import Sketch, sketch_of
from meiro.formats.vector.marks import Mark
from meiro.games.maze.levels import GRADES
from meiro.games.maze.spec import MazeSpec
from meiro.grids.maze import AnyMaze, GraphMaze
from meiro.printing.contents import Contents
from meiro.printing.order import Order
from meiro.search.solving import solve_in_slices
from meiro.slices import Work, part


class Twist(NamedTuple):
    kind: str
    in_words: str
    pieces: tuple[Mark, ...]
    par: float | None
    answer: list[str]


class Made(NamedTuple):
    """A maze, solved and drawn. It serves any style and any language."""

    sketch: Sketch
    spec: MazeSpec | None  # that makes it again, unless it is from a file
    fingerprint: str
    twist: Twist | None


class Reader(NamedTuple):
    """Whom a book is for."""

    site: str = ""  # the game's address
    words: Words = Words()
    titles: Mapping[str, str] = {}  # of levels, grids, shapes and algorithms, by name

    def title(self, name: str) -> str:
        return self.titles.get(name, name.replace("-", " ").capitalize())


def make_mazes(contents: Contents) -> Work[list[Made]]:
    mazes = []
    count = 1 if contents.map_code else contents.total
    for done in range(count):
        made = yield from part(make(contents.maze(done + 1)), done / count, (done + 1) / count)
        mazes.append(made)
    return mazes


def make(building: Work[AnyMaze]) -> Work[Made]:
    maze = yield from part(building, 0, 0.7)
    solution = yield from part(solve_in_slices(maze), 0.7, 0.8)
    sketch = sketch_of(maze, solution.path)
    yield 1
    twist = None
    if isinstance(maze, GraphMaze) and maze.twist:
        rule = maze.rule()
        answer = rule.answer(solution.path)
        twist = Twist(maze.twist["kind"], rule.in_words, pieces_of(maze), solution.length, answer)
    return Made(sketch, MazeSpec.of(maze) if maze.recipe else None, maze.fingerprint, twist)


def bind(order: Order, mazes: list[Made], cover: Made | None, reader: Reader) -> Book:
    puzzles = []
    for number, (sketch, spec, _, twist) in enumerate(mazes, 1):
        level = order.contents.level(number)
        puzzle = Puzzle(
            sketch,
            level=reader.title(level) if level else "",
            grade=(list(GRADES).index(level) + 1, len(GRADES)) if level else (0, 0),
            facts=_facts(spec, reader) if spec else "",
            address=reader.site + spec.link if reader.site and spec else "",
        )
        if twist:
            rule = reader.words.rule(twist.kind, twist.in_words, twist.par)
            answer = reader.words.answer(twist.answer)
            puzzle = puzzle._replace(rule=rule, pieces=twist.pieces, answer=answer)
        puzzles.append(puzzle)
    copies = order.contents.total // len(mazes)
    return Book(puzzles, order.style, reader.words, reader.site, cover and cover.sketch, copies)


def _facts(spec: MazeSpec, reader: Reader) -> str:
    assert spec.recipe
    algorithm, seed, braid, _ = spec.recipe
    names = [] if spec.is_plain else [spec.grid, spec.shape]
    facts = [reader.title(name) for name in (*names, spec.twist or algorithm) if name]
    facts.append("{}×{}".format(*spec.size))
    facts += [reader.words.braid_is.format(braid=braid)] if braid else []
    return " · ".join([*facts, reader.words.seed_is.format(seed=seed)])
