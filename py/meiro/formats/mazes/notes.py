"""The words that go with a puzzle that is saved alone."""

from collections.abc import Sequence

from meiro.formats.books.book import Words
from meiro.grids.maze import GraphMaze
from meiro.search.solving import solve

_LONGEST_ANSWER = 200  # moves; a maze from a file may take more than there is room to spell out


def notes_of(maze: GraphMaze, route: Sequence[int]) -> tuple[str, str]:
    """The rule of its twist with its par, and the route in words. Either may be empty."""
    if not maze.twist:
        return "", ""
    words, rule = Words(), maze.rule()
    answer = rule.answer(list(route))
    return (
        words.rule(maze.twist["kind"], rule.in_words, solve(maze).length),
        words.answer(answer) if len(answer) <= _LONGEST_ANSWER else "",
    )
