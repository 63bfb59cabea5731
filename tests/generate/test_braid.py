import pytest
from hypothesis import given
from hypothesis import strategies as st

from generate.trees import dead_ends, doors, is_connected_lattice, passages
from meiro import generate_maze
from meiro.generate import ALGORITHMS


@given(
    size=st.tuples(st.integers(2, 20), st.integers(2, 20)),
    algorithm=st.sampled_from(list(ALGORITHMS)),
    percent=st.integers(0, 100),
    seed=st.integers(),
)
def test_braid_opens_that_percentage_of_dead_ends_and_nothing_else(size, algorithm, percent, seed):
    before = generate_maze(*size, algorithm=algorithm, seed=seed)
    after = generate_maze(*size, algorithm=algorithm, seed=seed, braid=percent)
    opened = dead_ends(before) - dead_ends(after)
    # The last dead end may have no wall to open but one that it shares with another.
    assert -0.5 <= opened - dead_ends(before) * percent / 100 <= 1.5
    assert doors(before) <= doors(after)
    assert len(doors(after) - doors(before)) <= opened
    assert is_connected_lattice(after)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_full_braid_leaves_no_dead_end(algorithm):
    for size in (2, 2), (2, 9), (6, 5), (24, 17):
        assert dead_ends(generate_maze(*size, algorithm=algorithm, seed=0, braid=100)) == 0


def test_the_opened_dead_ends_are_spread_evenly():
    before, after = (passages(generate_maze(400, 400, seed=1, braid=n)) for n in (0, 50))
    opened = after & ~before
    assert opened[:400].sum() == pytest.approx(opened[400:].sum(), rel=0.05)


def test_braid_seldom_leaves_a_post_bare():
    tiles = passages(generate_maze(60, 60, algorithm="prim", seed=1, braid=100))
    bare = tiles[1:-2:2, 2:-1:2] & tiles[3::2, 2:-1:2] & tiles[2:-1:2, 1:-2:2] & tiles[2:-1:2, 3::2]
    assert not bare[1:-1, 1:-1].any()


@pytest.mark.parametrize("size", [(1, 1), (1, 9), (9, 1)])
def test_a_corridor_has_nothing_to_open(size):
    assert generate_maze(*size, seed=1, braid=100) == generate_maze(*size, seed=1)
