import base64
import struct
import tracemalloc
import zlib

import pytest
from hypothesis import assume, given

from maze_samples import MAZE, tile_maps
from meiro import MeiroError, generate_maze
from meiro.arrays import as_maze
from meiro.links import write_link
from meiro.map_code import decode_map, encode_map, hold_code, is_held


def code_of(payload, version=1):
    body = base64.urlsafe_b64encode(zlib.compress(payload, wbits=-15)).decode().rstrip("=")
    return f"{version}{body}{zlib.crc32(f'{version}{body}'.encode()):08x}"


@given(tile_maps())
def test_any_map_comes_back_from_a_link_that_needs_no_escapes(maze):
    assume(not maze.is_wall(*maze.start))
    code = encode_map(maze)
    assert decode_map(code) == maze
    assert write_link("maze", map=code) == f"#/maze?map={code}"
    assert code[-1].isalnum()


def test_a_released_code_keeps_its_meaning():
    maze = decode_map("1Y2VgYGAGYiYgZgRiXiC2Z2BjBQA28715afc")
    assert (str(maze), maze.start, maze.goals) == ("# ###\n#   #\n### #\n", (1, 0), ((3, 2),))


def test_every_goal_is_kept():
    assert decode_map(encode_map(as_maze([[3, 2, 0, 3]]))).goals == ((0, 0), (3, 0))


def test_an_ordinary_maze_makes_a_short_code():
    assert len(encode_map(generate_maze(20, 20, seed=1))) < 220


def test_a_cut_or_altered_code_is_refused():
    code = encode_map(MAZE)
    cut = [code[:length] for length in range(len(code))]
    altered = [code[:at] + "AB"[code[at] == "A"] + code[at + 1 :] for at in range(len(code))]
    for text in cut + altered:
        with pytest.raises(MeiroError, match="damaged"):
            decode_map(text)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (code_of(b"", version=2), "newer Meiro"),
        (code_of(struct.pack("<5I", 5000, 1, 2, 0, 0)), "past the page's limit"),
        (code_of(struct.pack("<5I", 0, 0, 2, 0, 0)), "damaged"),
        (code_of(struct.pack("<5I", 1, 1, 2, 0, 7) + b"\0"), "damaged"),
        (code_of(struct.pack("<5I", 1, 1, 2, 0, 0) + b"\1"), "damaged"),
    ],
)
def test_a_sound_checksum_does_not_excuse_the_contents(code, message):
    with pytest.raises(MeiroError, match=message):
        decode_map(code)


def test_the_limit_counts_decompressed_size():
    code = code_of(struct.pack("<5I", 1, 1, 2, 0, 0) + bytes(50_000_000))
    tracemalloc.start()
    with pytest.raises(MeiroError):
        decode_map(code)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 10_000_000


def test_a_handle_works_only_where_its_map_is_held():
    code = encode_map(MAZE)
    handle = hold_code(code)
    assert is_held(handle) and not is_held(code)
    assert decode_map(handle) == MAZE
    with pytest.raises(MeiroError, match="open its file"):
        decode_map("0" * 17)
