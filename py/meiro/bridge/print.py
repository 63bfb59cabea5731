"""Books to print. The link says it all; the last one's mazes are held only to save time."""

import re
from typing import Literal, NotRequired, TypedDict

from meiro import limits
from meiro.formats.books.book import PAPERS, PER_PAGE, WEIGHTS, Book, Words
from meiro.formats.books.layout import lay_out
from meiro.formats.vector import lettering
from meiro.formats.vector.svg import svg_lines
from meiro.games.maze.levels import GRADES
from meiro.games.maze.twists import TWISTS
from meiro.generate import algorithms
from meiro.grids import GRIDS
from meiro.grids.shapes import SHAPES
from meiro.grids.shapes.stencil import Stencil
from meiro.links import Link, write_link
from meiro.map_code import is_held
from meiro.printing import binding
from meiro.printing import order as orders
from meiro.printing.contents import Contents
from meiro.slices import Work, part

__all__ = ["draw", "order", "pdf", "revise"]

_held: dict[Contents, list[binding.Made]] = {}


class Menu(TypedDict):
    levels: list[str]
    grids: list[str]
    shapelessGrids: list[str]
    shapes: tuple[str, ...]
    twists: list[str]
    squareTwists: list[str]  # those that need a rectangle of squares
    algorithms: list[str]
    graphAlgorithms: list[str]  # those that serve any grid and shape
    perPage: tuple[str, ...]
    papers: list[str]
    weights: list[str]
    count: int  # the most
    titleLength: int
    textLength: int


class Order(TypedDict):
    link: str
    shareable: bool
    fields: dict[str, str]  # as a link of version 2 has them
    levels: tuple[str, ...]  # from the easiest
    firstMaze: dict[str, str]  # the fields of its link
    menu: Menu


class Reader(TypedDict):
    site: str
    words: dict[str, str]  # by the fields of `Words`
    rules: NotRequired[dict[str, str]]  # by twist
    titles: dict[str, str]  # of what the menu lists


class Lettering(TypedDict):
    """A text for the page to draw, because the fonts of a PDF lack it."""

    text: str
    face: Literal["plain", "heading"]
    em: int  # pixels
    height: float  # ems
    baseline: float


class Lettered(TypedDict):
    text: str
    face: Literal["plain", "heading"]
    width: int
    pixels: bytes  # 1 for ink


class Drawing(TypedDict):
    pages: list[str]  # SVG
    mazes: int
    keyed: list[str]  # the fingerprints of the mazes on the first page of keys, which is on view
    tooFine: bool
    lettering: list[Lettering]


class Pdf(TypedDict):
    name: str
    data: bytes


def order(address: str, paper: str = "a4") -> Order:
    """A link, made complete, and what the form shows for it. `paper` is for a link without one."""
    wanted = orders.Order.from_link(Link.parse(address), paper)
    first = Link.parse(wanted.contents.spec(1).link)
    return {
        "link": wanted.link,
        "shareable": not is_held(wanted.contents.map_code),
        "fields": wanted.fields,
        "levels": wanted.contents.levels,
        "firstMaze": {name: first.text(name) for name in first.raw},
        "menu": {
            "levels": list(GRADES),
            "grids": list(GRIDS),
            "shapelessGrids": [name for name, kind in GRIDS.items() if not kind.takes_shape],
            "shapes": SHAPES,
            "twists": list(TWISTS),
            "squareTwists": [name for name, twist in TWISTS.items() if not twist.any_grid],
            "algorithms": list(algorithms()),
            "graphAlgorithms": list(algorithms("hex")),
            "perPage": PER_PAGE,
            "papers": list(PAPERS),
            "weights": list(WEIGHTS),
            "count": limits.BOOK_MAZES,
            "titleLength": limits.TITLE_LENGTH,
            "textLength": limits.SHAPE_TEXT_LENGTH,
        },
    }


def revise(fields: dict[str, str]) -> Order:
    """The order for what is in the form. An empty field takes its default."""
    # Half of a surrogate pair can be typed or pasted, but has no place in a link.
    filled = {name: text.encode(errors="replace").decode() for name, text in fields.items() if text}
    return order(write_link("print", **filled | {"v": "2"}))


def draw(address: str, reader: Reader) -> Work[Drawing]:
    """Every page of an order."""
    book, mazes = yield from part(_book(address, reader), 0, 0.8)
    pages, too_fine = yield from part(lay_out(book), 0.8, 1)
    paper = (0, 0, *PAPERS[book.style.paper])
    height, baseline = lettering.PICTURE_HEIGHT, lettering.PICTURE_BASELINE
    return {
        "pages": ["".join(svg_lines(paper, marks)) for marks in pages],
        "mazes": len(book.puzzles) * book.copies,
        "keyed": [maze.fingerprint for maze in mazes[: book.style.keys_per_page]],
        "tooFine": too_fine,
        "lettering": [
            Lettering(
                text=text,
                face=face,
                em=lettering.PICTURE_EM[face],
                height=height,
                baseline=baseline,
            )
            for text, face in lettering.unsettable(mark for marks in pages for mark in marks)
        ],
    }


def pdf(address: str, reader: Reader, lettered: list[Lettered]) -> Work[Pdf]:
    """The same pages as a file. `lettered` is what `draw` asked for."""
    from meiro.formats.vector.pdf import write_pdf

    book, _ = yield from part(_book(address, reader), 0, 0.1)
    pages, _ = yield from part(lay_out(book), 0.1, 0.5)
    pictures = {(t["text"], t["face"]): Stencil(t["width"], t["pixels"]) for t in lettered}
    data = yield from part(write_pdf(PAPERS[book.style.paper], pages, book.title, pictures), 0.5, 1)
    words = re.findall(r"[^\W_]+", book.title)  # only letters and digits, whatever it holds
    return {"name": "-".join(["meiro", *words])[:60].rstrip("-") + ".pdf", "data": data}


def _book(address: str, reader: Reader) -> Work[tuple[Book, list[binding.Made]]]:
    wanted = orders.Order.from_link(Link.parse(address))
    contents, cover = wanted.contents, None
    if not (mazes := _held.get(contents)):
        mazes = yield from part(binding.make_mazes(contents), 0, 0.95)
        _held.clear()
        _held[contents] = mazes
    if wanted.style.cover:
        cover = yield from part(binding.make(contents.cover_maze()), 0.95, 1)
    words = Words(**reader["words"], rules=reader.get("rules", {}))
    whom = binding.Reader(reader["site"], words, reader["titles"])
    return binding.bind(wanted, mazes, cover, whom), mazes
