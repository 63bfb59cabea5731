"""In plain words: how a file was read, and where its start and goal came from."""

from meiro.ends import end_sources
from meiro.formats.readers.common import Reading
from meiro.maze import Maze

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
_SOURCES = {
    "options": "the options",
    "marks": "marks in the file",
    "openings": "openings in the border",
    "corners": "opposite corners",
}
INVERTED_WARNING = "The corners are 1 and the border is open: if 1 means passage, add --wall 0."


def describe_reading(reading: Reading) -> str:
    maze, skipped = reading.maze, reading.skipped
    text = f"Read {maze.width}x{maze.height} tiles as {KINDS[reading.kind]}"
    if reading.wall:
        text += f" with {reading.wall} for wall"
    if skipped:
        lines = ", ".join(map(str, skipped[:5])) + (" and more" if skipped[5:] else "")
        text += f", skipping line{'s' if skipped[1:] else ''} {lines}"
    return f"{text}. {INVERTED_WARNING}" if reading.maybe_inverted else f"{text}."


def describe_ends(maze: Maze) -> str:
    start_from, goal_from = (_SOURCES[source] for source in end_sources(maze))
    start = "Start {},{}".format(*maze.start)
    goal = f"{len(maze.goals)} goals" if maze.goals[1:] else "goal {},{}".format(*maze.goal)
    if start_from == goal_from:
        return f"{start} and {goal}, from {start_from}."
    return f"{start}, from {start_from}; {goal}, from {goal_from}."
