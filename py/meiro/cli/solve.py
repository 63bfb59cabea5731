"""`meiro solve`: find a route through the maze in a file."""

import argparse
import json
from typing import TYPE_CHECKING, cast

from meiro import limits
from meiro.cli.files import atomic_output
from meiro.cli.maze_input import add_input_arguments, read_argument
from meiro.cli.options import add_output_arguments, refuse_binary_on_terminal
from meiro.cli.progress import with_progress
from meiro.cli.remarks import remark
from meiro.errors import MeiroError
from meiro.files import format_for
from meiro.formats.mazes.writing import EXTENSIONS, FORMATS, maze_chunks, write_maze
from meiro.formats.readers.account import describe_ends, describe_reading
from meiro.maze import Maze
from meiro.search.solving import SEARCHES, Solution, solve_in_slices

if TYPE_CHECKING:
    from meiro.formats.readers.pictures.pillow import NoSquareGrid

SUMMARY = "find the shortest route through a maze"
EXAMPLES = """
    meiro solve maze.txt
    meiro solve maze.png -o answer.svg
    meiro solve round.jpg --from 380,10 --to 366,298 -o route.png
    meiro solve arena.map --from 1,3 --to 40,17 --diagonal --json
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--diagonal", action="store_true", help="also step diagonally")
    parser.add_argument(
        "--cut-corners", action="store_true", help="step diagonally, even past or between walls"
    )
    parser.add_argument(
        "--algorithm",
        choices=SEARCHES,
        default="auto",
        metavar="NAME",
        help=f"{', '.join(SEARCHES)} (default: auto)",
    )
    parser.add_argument("--json", action="store_true", help="print the route as JSON")
    add_output_arguments(parser, FORMATS, "write the maze with its route to a file")
    add_input_arguments(parser)


def run(args: argparse.Namespace) -> int:
    format = args.format or ("" if args.output is None else format_for(args.output, EXTENSIONS))
    maze_on_stdout = bool(format) and args.output in (None, "-")
    if maze_on_stdout and args.json:
        raise MeiroError("--json and --format cannot share standard output: name a file with -o")
    refuse_binary_on_terminal(format, args.output)
    try:
        reading = read_argument(args)
    except MeiroError as error:
        if error.code != "file-no-grid":
            raise
        from meiro.cli.solve_drawing import solve_drawing

        return solve_drawing(args, cast("NoSquareGrid", error), format)
    maze = reading.maze
    solving = solve_in_slices(
        maze, diagonal=args.diagonal, algorithm=args.algorithm, cut_corners=args.cut_corners
    )
    solution = with_progress("solving", solving)
    if format:
        with atomic_output(args.output) as output:
            output.writelines(maze_chunks(maze, format, solution))
    elif (
        not args.json
        and isinstance(maze, Maze)
        and max(maze.width, maze.height) <= limits.SHOWN_SIDE
    ):
        print(write_maze(maze, "text", solution).decode(), end="")
    account = f"{describe_reading(reading)}\n{describe_ends(maze)}"
    if not isinstance(maze, Maze) and maze.twist:
        account += f"\nMoves follow the rule of its twist, {maze.twist['kind']}."
    if args.json:
        print(json.dumps(solution.to_json()), flush=True)
        remark(account)
    else:
        say = remark if maze_on_stdout else print
        say(f"{account}\n{_verdict(solution, args.cut_corners)}")
    return 1 if solution.length is None else 0


def _verdict(solution: Solution, cut_corners: bool) -> str:
    if solution.length is None:
        return "No route joins the start to a goal."
    moves = len(solution.path) - 1
    counted = "" if moves == solution.length else f", in {moves} move{'s' * (moves > 1)}"
    return f"The route has length {round(solution.length, 4):.12g}{counted if cut_corners else ''}."
