import copy
import hashlib
import pickle
from collections import Counter
from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import meiro
from meiro import MeiroError, limits
from meiro.maze import Maze, pack_rows, unpack_rows
from meiro.randomness import Dice, Source, normal_seed
from meiro.slices import finish, part

HOOK = Maze(
    5, pack_rows(bytes([1, 1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 1, 1, 1]), 5), (1, 1), ((2, 1),)
)


def test_the_library_is_exactly_these_names():
    assert sorted(meiro.__all__) == [
        *("Maze", "MeiroError", "algorithms", "astar", "check", "distances", "edit_script"),
        *("generate_dungeon", "generate_maze", "generate_puzzle", "generate_steps"),
        *("read_maze", "save_maze", "solve"),
    ]
    assert all(callable(getattr(meiro, name)) for name in meiro.__all__)
    with pytest.raises(AttributeError):
        meiro.generate_maize  # noqa: B018


def test_text_array_and_fingerprint_agree():
    text = "#####\n#  ##\n#####\n"
    assert str(HOOK) == text
    assert HOOK.fingerprint == hashlib.sha256(text.encode()).hexdigest()[:16]
    array = np.asarray(HOOK)
    assert array.dtype == np.uint8
    assert array.tolist() == [[int(tile == "#") for tile in line] for line in text.splitlines()]


def test_the_outside_is_wall():
    assert [HOOK.is_wall(*at) for at in [(1, 1), (-1, 1), (5, 1), (1, -2), (1, 3)]] == [
        *(False, True, True, True, True)
    ]


def test_a_maze_is_a_value():
    with pytest.raises(AttributeError):
        HOOK.start = (2, 1)
    assert pickle.loads(pickle.dumps(HOOK)) == copy.deepcopy(HOOK) == HOOK
    assert len({HOOK, HOOK._replace(ends_from="marks"), HOOK._replace(start=(2, 1))}) == 2


@given(st.integers(1, 70), st.integers(1, 5), st.randoms())
def test_rows_unpack_to_what_was_packed(width, height, chance):
    tiles = bytes(chance.randrange(2) for _ in range(width * height))
    assert unpack_rows(pack_rows(tiles, width), width) == tiles


def test_randomness_is_shake_128_of_the_documented_key():
    stream = hashlib.shake_128("meiro/1/test/3x4/迷路/7".encode()).digest(16)
    source = Source("test", "迷路", 3, 4)
    assert source.block(7, 16) == stream
    assert source.bits(7, 13) == int.from_bytes(stream[:2], "little") % 2**13


def test_words_run_on_into_the_next_block():
    source = Source("test", "a")
    words = list(islice(source.words(), 257))
    assert words[256] == int.from_bytes(source.block(1, 4), "little")


def test_shuffles_are_uniform():
    dice, counts = Dice("test", "a"), Counter()
    for _ in range(6000):
        items = [0, 1, 2]
        dice.shuffle(items)
        counts[tuple(items)] += 1
    assert len(counts) == 6
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # p = 0.001


def test_equal_seeds():
    assert normal_seed(42) == normal_seed(np.int64(42)) == "42"
    assert normal_seed("e\u0301") == "\u00e9"
    assert normal_seed(None) != normal_seed(None)


@pytest.mark.parametrize("seed", ["x" * 201, 1.5, b"x", "\ud800", 10**5000], ids=range(5))
def test_bad_seeds(seed):
    with pytest.raises(MeiroError, match="seed"):
        normal_seed(seed)


@pytest.mark.parametrize("value", [0, 11, True, 1.0, "3", None, 10**5000], ids=range(7))
def test_a_number_out_of_range_names_its_field(value):
    with pytest.raises(MeiroError, match=r"^depth must be a whole number from 1 to 10"):
        limits.whole_number("depth", value, 1, 10)


def test_a_part_of_a_job_reports_its_share():
    def work():
        yield 0
        yield 0.5
        return "done"

    assert list(part(work(), 0.5, 1)) == [0.5, 0.75]
    assert finish(part(work(), 0.5, 1)) == "done"
