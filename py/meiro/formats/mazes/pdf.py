"""One maze on a sheet of A4, with its doors open."""

from collections.abc import Iterator, Sequence
from typing import Any

from meiro import limits
from meiro.errors import MeiroError
from meiro.formats.books.book import PAPERS, Book, Puzzle
from meiro.formats.books.layout import single_page
from meiro.formats.mazes.notes import notes_of
from meiro.formats.mazes.pieces import pieces_of
from meiro.formats.mazes.sketch import sketch_of
from meiro.formats.vector.pdf import write_pdf
from meiro.grids.maze import AnyMaze
from meiro.maze import Maze
from meiro.slices import finish


def pdf_chunks(maze: AnyMaze, route: Sequence[Any]) -> Iterator[bytes]:
    cells = maze.columns * maze.rows if isinstance(maze, Maze) else len(maze.cells)
    if cells > limits.PRINT_CELLS:
        raise MeiroError(
            f"the maze has {cells:,} cells, and the limit for printing is {limits.PRINT_CELLS:,}:"
            " save it as PNG or SVG",
            "pdf-cells",
            high=limits.PRINT_CELLS,
        )
    puzzle = Puzzle(sketch_of(maze, route))
    if not isinstance(maze, Maze):
        rule, answer = notes_of(maze, route)
        puzzle = puzzle._replace(rule=rule, pieces=pieces_of(maze), answer=answer)
    book = Book([puzzle])
    page = single_page(book, solved=bool(route))
    return iter([finish(write_pdf(PAPERS[book.style.paper], [page], book.title, {}))])
