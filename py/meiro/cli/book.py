"""`meiro book`: a graded book of mazes with their keys, as a PDF."""

import argparse
import re
from pathlib import Path
from urllib.parse import quote

from meiro import limits
from meiro.cli.files import atomic_output
from meiro.cli.options import add_seed_argument, refuse_binary_on_terminal
from meiro.cli.progress import with_progress
from meiro.cli.remarks import remark, reporting_seed
from meiro.cli.shape_input import shape_from
from meiro.errors import MeiroError, quoted
from meiro.files import read_file
from meiro.formats.books.book import PAPERS, PER_PAGE, WEIGHTS, Book, Style
from meiro.formats.books.layout import lay_out
from meiro.formats.vector import lettering
from meiro.games.maze.twists import TWISTS
from meiro.grids import GRIDS
from meiro.grids.shapes import SHAPES
from meiro.printing.binding import Reader, bind, make, make_mazes
from meiro.printing.contents import (
    MIXED,
    Contents,
    parse_grids,
    parse_levels,
    parse_shapes,
    parse_twists,
)
from meiro.printing.order import Order, checked_title
from meiro.randomness import normal_seed

SUMMARY = "make a graded book of mazes with their keys, as a PDF"
EXAMPLES = """
    meiro book -o book.pdf
    meiro book --grid mixed --shape mixed --title 'Rainy Day' --cover --pictures -o rain.pdf
    meiro book --count 12 --levels first..easy --per-page 2 --name-line --weight bold -o class.pdf
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    mazes = parser.add_argument_group("the mazes")
    mazes.add_argument("--count", type=int, default=30, metavar="N", help="(default: 30)")
    mazes.add_argument(
        "--levels",
        default="easy..hard",
        help="one, a range or a list of first, easy, medium, hard, expert (default: easy..hard)",
    )
    mazes.add_argument(
        "--grid",
        default="square",
        metavar="NAMES",
        help=f"one or a list of {', '.join(GRIDS)}; or {MIXED} (default: square)",
    )
    mazes.add_argument(
        "--shape",
        metavar="NAMES|PICTURE",
        help=f"one or a list of none, {', '.join(SHAPES)}; or {MIXED}; or a picture's file",
    )
    mazes.add_argument(
        "--twist",
        default="none",
        metavar="NAMES",
        help=f"one or a list of none, {', '.join(TWISTS)}; or {MIXED}",
    )
    mazes.add_argument("--text", help="a name or a word, as the shape")
    mazes.add_argument("--font", metavar="FILE", help="for --text, and a title that is not Latin")
    add_seed_argument(parser)

    pages = parser.add_argument_group("the pages")
    pages.add_argument("--per-page", choices=PER_PAGE, default="1", help="(default: 1)")
    pages.add_argument(
        "--keys-per-page", choices=("0", *PER_PAGE), default="6", help="0 for none (default: 6)"
    )
    pages.add_argument("--title", default="", metavar="TEXT")
    pages.add_argument("--paper", choices=PAPERS, default="a4", help="(default: a4)")
    pages.add_argument("--weight", choices=WEIGHTS, default="normal", help="of the walls' lines")
    pages.add_argument("--cover", action="store_true", help="add a cover")
    pages.add_argument("--name-line", action="store_true", help="add a line to write a name on")
    pages.add_argument("--pictures", action="store_true", help="at each start and goal, in colour")
    pages.add_argument("--captions", action="store_true", help="each algorithm, size and seed")
    pages.add_argument(
        "--site", metavar="URL", help="the game's address, for a QR code to each maze"
    )
    parser.add_argument("-o", "--output", metavar="FILE.pdf", help="(default: standard output)")


def run(args: argparse.Namespace) -> int:
    if (extension := Path(args.output or "").suffix).lower() not in ("", ".pdf"):
        raise MeiroError(f"a book is a PDF, so its extension is .pdf and not {quoted(extension)}")
    refuse_binary_on_terminal("pdf", args.output)
    order, reader = Order(_contents(args), _style(args)), Reader(_site(args.site))
    font_file = None if args.font is None else read_file(args.font)
    drawn = order.contents.seed if args.seed is None else None
    with reporting_seed(drawn), atomic_output(args.output) as output:
        mazes = with_progress("making", make_mazes(order.contents))
        cover = with_progress("making", make(order.contents.cover_maze())) if args.cover else None
        output.write(_pdf(bind(order, mazes, cover, reader), font_file))
    return 0


def _contents(args: argparse.Namespace) -> Contents:
    names = {"none", MIXED, *SHAPES}
    if args.text is None and (args.shape is None or args.shape.split(",")[0].strip() in names):
        shapes: tuple[object, ...] = parse_shapes(args.shape or "none")
    else:
        shapes = (shape_from(args.shape, args.text, None if args.text is None else args.font),)
    count = limits.whole_number("--count", args.count, 1, limits.BOOK_MAZES)
    levels, grids = parse_levels(args.levels), parse_grids(args.grid)
    contents = Contents(
        normal_seed(args.seed), count, levels, grids, shapes, twists=parse_twists(args.twist)
    )
    contents.check()
    return contents


def _style(args: argparse.Namespace) -> Style:
    return Style(
        args.paper,
        int(args.per_page),
        int(args.keys_per_page),
        checked_title(args.title.encode(errors="replace").decode()),
        cover=args.cover,
        name_line=args.name_line,
        pictures=args.pictures,
        weight=args.weight,
        captions=args.captions,
    )


def _site(address: str | None) -> str:
    if address is not None and not re.match(r"https?://[^/#\s]", address):
        raise MeiroError(f"--site must look like https://example.org/meiro/, not {quoted(address)}")
    return quote((address or "").partition("#")[0], safe="%/:?=&@~+", errors="replace")


def _pdf(book: Book, font_file: bytes | None) -> bytes:
    from meiro.formats.fonts import picture_of_text
    from meiro.formats.vector.pdf import write_pdf

    pages, too_fine = with_progress("laying out", lay_out(book))
    texts = lettering.unsettable(mark for marks in pages for mark in marks)
    pictures = {(text, face): picture_of_text(text, face, font_file) for text, face in texts}
    if too_fine:
        remark("some passages are too fine for a pencil: try fewer per page, or an easier level")
    return with_progress(
        "writing", write_pdf(PAPERS[book.style.paper], pages, book.title, pictures)
    )
