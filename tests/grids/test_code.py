import pytest

import meiro
from linked import maze_from_link
from meiro.grids.code import decode_graph, encode_graph
from meiro.map_code import seal


@pytest.mark.parametrize(
    ("grid", "shape"),
    [("square", "cat"), ("hex", None), ("triangle", "star"), ("circle", None), ("weave", "heart")],
)
def test_a_maze_comes_back_whole_from_its_link(grid, shape):
    maze = meiro.generate_maze(20, 20, grid=grid, shape=shape, seed=1, braid=30)
    back = maze_from_link(f"#/maze?v=2&map={encode_graph(maze)}")
    assert (back, back.edges(), back.grid.mask) == (maze, maze.edges(), maze.grid.mask)


def test_a_code_keeps_its_meaning():
    maze = decode_graph("2i1bKSK1Q0jHSMdQx0Ik2jNXJK83JieVqmgAA9fba7310")
    assert (maze.grid.name, maze.edges(), maze.start, maze.goals) == ("hex", [(0, 1)], 0, (1,))


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b'["hex",2,1,0,[1],null]\n\x80',
        b'["hex",2,1,0,[],null]\n\x80\x80',
        b'["hex",2,1,5,[1],null]\n\x80\x80',
        b'["hex",2,1,0,[1],3]\n\x80\x80',
        b'["square",2,1,0,[1],null]\n\xbf\x80',
        b'["cube",2,1,0,[1],null]\n\x80\x80',
        b'["hex","2",1,0,[1],null]\n\x80\x80',
    ],
)
def test_a_sound_checksum_does_not_excuse_the_contents(data):
    with pytest.raises(meiro.MeiroError, match="damaged"):
        decode_graph(seal(2, data))
