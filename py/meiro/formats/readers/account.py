"""In plain words: how a file was read, and where its start and goal came from."""

from typing import TYPE_CHECKING

from meiro.ends import end_sources
from meiro.formats.readers.common import Reading
from meiro.maze import Maze, Point

if TYPE_CHECKING:
    from meiro.grids.maze import AnyMaze

KINDS = {
    "characters": "a character grid",
    "matrix": "a matrix",
    "drawing": "a line drawing",
    "hex": "cells in hex digits",
    "movingai": "a Moving AI map",
    "dungeon": "a dungeon with every door open",
    "json": "Meiro JSON",
    "image": "an image",
}
SOURCES = {
    "options": "the options",
    "marks": "marks in the file",
    "openings": "openings in the border",
    "corners": "opposite corners",
    "centre": "the room in the middle",
}
INVERTED_WARNING = "The corners are 1 and the border is open: if 1 means passage, add --wall 0."


def describe_reading(reading: Reading) -> str:
    maze, skipped = reading.maze, reading.skipped
    if not isinstance(maze, Maze):
        return f"Read {len(maze.cells)} {maze.grid.name} cells as {KINDS[reading.kind]}."
    text = f"Read {maze.width}x{maze.height} tiles as {KINDS[reading.kind]}"
    if reading.wall:
        text += f" with {reading.wall} for wall"
    if skipped:
        lines = ", ".join(map(str, skipped[:5])) + (" and more" if skipped[5:] else "")
        text += f", skipping line{'s' if skipped[1:] else ''} {lines}"
    unused = [mark for mark in reading.unused if mark not in (maze.start, *maze.goals)]
    if unused:
        return f"{text}. {describe_unused(unused)}"
    return f"{text}. {INVERTED_WARNING}" if reading.maybe_inverted else f"{text}."


def describe_unused(marks: list[Point]) -> str:
    places = " and ".join(f"{x},{y}" for x, y in marks[:4]) + (" and more" if marks[4:] else "")
    words = "The marks at {} were not used." if marks[1:] else "The mark at {} was not used."
    return words.format(places) if marks else ""


def describe_ends(maze: "AnyMaze") -> str:
    if not isinstance(maze, Maze):
        goal = f"{len(maze.goals)} goals" if maze.goals[1:] else f"goal {maze.goal}"
        return f"Start {maze.start} and {goal}."
    start_from, goal_from = (SOURCES[source] for source in end_sources(maze))
    start = "Start {},{}".format(*maze.start)
    goal = f"{len(maze.goals)} goals" if maze.goals[1:] else "goal {},{}".format(*maze.goal)
    if start_from == goal_from:
        return f"{start} and {goal}, from {start_from}."
    return f"{start}, from {start_from}; {goal}, from {goal_from}."
