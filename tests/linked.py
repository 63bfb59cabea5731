from meiro.games.maze.spec import MazeSpec
from meiro.links import Link
from meiro.slices import finish


def maze_from_link(address):
    return finish(MazeSpec.from_link(Link.parse(address)).build_any())
