from meiro.games.maze.puzzle import Puzzle
from meiro.links import Link
from meiro.slices import finish


def maze_from_link(address):
    return finish(Puzzle.from_link(Link.parse(address)).build())
