"""`meiro maze`: make a maze, or fetch the one that a link means, and write it."""

import argparse
from itertools import islice
from typing import TYPE_CHECKING, BinaryIO

from meiro import limits
from meiro.cli.files import atomic_output
from meiro.cli.options import (
    add_output_arguments,
    add_seed_argument,
    refuse_binary_on_terminal,
)
from meiro.cli.progress import progress_bar, with_progress
from meiro.cli.remarks import reporting_seed
from meiro.errors import MeiroError, quoted
from meiro.files import format_for
from meiro.formats.mazes.text import STYLES, text_lines
from meiro.formats.mazes.writing import EXTENSIONS, FORMATS, maze_chunks
from meiro.games.maze.levels import GRADES
from meiro.games.maze.spec import MazeSpec
from meiro.games.maze.twists import TWISTS
from meiro.generate import ALGORITHMS, NEWEST_LINK, stream_rows
from meiro.grids import ENDS, GRIDS
from meiro.links import Link, parse_size
from meiro.maze import Recipe
from meiro.randomness import normal_seed

if TYPE_CHECKING:
    from meiro.grids.maze import AnyMaze
    from meiro.search.solving import Solution

SUMMARY = "make a maze and write it as text, JSON, SVG, PNG or PDF"
EXAMPLES = """
    meiro maze --size 30x10 --format lines
    meiro maze --algorithm wilson --seed hello --solution -o answer.svg
    meiro maze --grid hex --shape heart --level easy --doors -o heart.pdf
    meiro maze --twist minotaur --level hard -o lair.pdf
    meiro maze --text Hana -o hana.svg
    meiro maze --link 'https://example.org/#/maze?v=1&size=20x20&seed=hello' -o maze.png
    meiro maze --size 1024x100000 --format wide -o tall.txt
"""

_TILES_PER_WRITE = 1 << 17
_DECIDING_OPTIONS = (
    *("algorithm", "size", "seed", "braid", "maze_version"),
    *("grid", "shape", "text", "font", "ends", "level", "twist"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--algorithm",
        choices=ALGORITHMS,
        metavar="NAME",
        help=f"{', '.join(ALGORITHMS)} (default: eller, or one that suits the grid and level)",
    )
    parser.add_argument(
        "--size",
        metavar="COLUMNSxROWS",
        help="in cells, or a circle's rings (default: 20x20, or what suits the shape and level)",
    )
    for name, choices in ("grid", GRIDS), ("ends", ENDS), ("level", GRADES), ("twist", TWISTS):
        parser.add_argument(f"--{name}", choices=choices, metavar="NAME", help=", ".join(choices))
    parser.add_argument(
        "--shape", metavar="NAME|PICTURE", help="heart, star and more, or a silhouette's file"
    )
    parser.add_argument("--text", help="letters to make the maze's shape")
    parser.add_argument("--font", metavar="FILE", help="a TrueType or OpenType font for --text")
    add_seed_argument(parser)
    parser.add_argument("--braid", type=int, metavar="PERCENT", help="dead ends to open, 0 to 100")
    parser.add_argument("--maze-version", type=int, metavar="N", help="a link's v (default: 1)")
    parser.add_argument("--link", metavar="URL", help="the maze of a #/maze or #/daily link")
    parser.add_argument("--solution", action="store_true", help="mark the shortest route")
    parser.add_argument(
        "--doors", action="store_true", help="open the outer wall at the start and the goal"
    )
    add_output_arguments(parser, FORMATS)


def run(args: argparse.Namespace) -> int:
    format = args.format or format_for(args.output, EXTENSIONS)
    refuse_binary_on_terminal(format, args.output)
    if args.link is None:
        spec, has_seed = _from_options(args), args.seed is not None
    else:
        link = _checked_link(args)
        spec = MazeSpec.from_link(link, longest_side=limits.MAZE_SIDE)
        has_seed = "seed" in link.raw or link.route != "maze"
    recipe = spec.recipe
    drawn = recipe.seed if recipe and not has_seed else None
    with reporting_seed(drawn), atomic_output(args.output) as output:
        only_walls = spec.link_version == 1 and not args.solution and not args.doors
        if recipe and only_walls and _can_stream(recipe, format):
            _stream(output, format, recipe, spec.size)
        else:
            maze = with_progress("making", spec.build_any())
            solution = _solution(maze) if args.solution else None
            output.writelines(maze_chunks(maze, format, solution, doors=args.doors))
    return 0


def _from_options(args: argparse.Namespace) -> MazeSpec:
    version = 1 if args.maze_version is None else args.maze_version
    limits.known_version("--maze-version", version, NEWEST_LINK)
    shape = None
    if (args.shape, args.text, args.font) != (None, None, None):
        from meiro.cli.shape_input import shape_from

        shape = shape_from(args.shape, args.text, args.font)
    return MazeSpec.chosen(
        seed=normal_seed(args.seed),
        size=None if args.size is None else parse_size(args.size),
        braid=args.braid or 0,
        grid=args.grid or "square",
        shape=shape,
        algorithm=args.algorithm,
        ends=args.ends,
        level=args.level,
        twist=args.twist,
    )


def _checked_link(args: argparse.Namespace) -> Link:
    for name in _DECIDING_OPTIONS:
        if getattr(args, name) is not None:
            option = name.replace("_", "-")
            raise MeiroError(f"--link decides the whole maze, so it cannot go with --{option}")
    link = Link.parse(args.link)
    if not link.raw:
        raise MeiroError(f"{quoted(args.link)} names no maze: a link has #/maze?… or #/daily?…")
    return link


def _can_stream(recipe: Recipe, format: str) -> bool:
    return ALGORITHMS[recipe.algorithm].streams and not recipe.braid and format in STYLES


def _stream(output: BinaryIO, format: str, recipe: Recipe, size: tuple[int, int]) -> None:
    """Write each row as it is made, so that the height costs no memory."""
    rows = stream_rows(*size, algorithm=recipe.algorithm, seed=recipe.seed, version=recipe.version)
    width, height = (2 * side + 1 for side in size)
    lines = text_lines(rows, width, STYLES[format], {})
    batch = _TILES_PER_WRITE // (width + 64) + 1
    with progress_bar("writing", wanted=not output.isatty()) as show:
        for done in range(0, height, batch):
            output.write(b"".join(islice(lines, batch)))
            show(done / height)


def _solution(maze: "AnyMaze") -> "Solution":
    from meiro.search.solving import solve_in_slices

    return with_progress("solving", solve_in_slices(maze))
