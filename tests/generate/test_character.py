"""Each generator is truly the algorithm that it is named after."""

import random
from collections import Counter
from functools import cache

import pytest
from scipy import stats

from generate import textbook
from generate.trees import dead_ends, doors, is_perfect, passages
from meiro import generate_maze
from meiro.generate import ALGORITHMS, generate_steps

# Published figures, where there are any.
DEAD_END_PERCENT = {
    "eller": 28,
    "stick-topple": 28,
    "wall-extend": 27,
    "dig": 11,
    "backtracker": 10,
    "hunt-and-kill": 10,
    "kruskal": 30,
    "prim": 36,
    "wilson": 29,
    "sidewinder": 27,
    "binary-tree": 25,
    "division": 27,
}
SAMPLES = 5000


@cache
def three_by_three(algorithm):
    return Counter(doors(generate_maze(3, 3, algorithm=algorithm, seed=n)) for n in range(SAMPLES))


def chance_of_same_source(ours, textbook_form):
    dice = random.Random(0)
    theirs = Counter(frozenset(textbook_form(dice)) for _ in range(SAMPLES))
    table = [(ours[maze], theirs[maze]) for maze in ours | theirs]
    return stats.chi2_contingency(table).pvalue


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_share_of_dead_ends(algorithm):
    maze = generate_maze(200, 200, algorithm=algorithm, seed="share")
    assert dead_ends(maze) / 400 == pytest.approx(DEAD_END_PERCENT[algorithm], abs=2)


@pytest.mark.parametrize(
    "algorithm", [name for name in ALGORITHMS if hasattr(textbook, name.replace("-", "_"))]
)
def test_small_mazes_come_up_as_often_as_in_the_textbook_form(algorithm):
    textbook_form = getattr(textbook, algorithm.replace("-", "_"))
    assert chance_of_same_source(three_by_three(algorithm), textbook_form) > 0.001


def test_that_comparison_can_tell_relatives_apart():
    assert chance_of_same_source(three_by_three("dig"), textbook.backtracker) < 1e-6
    assert chance_of_same_source(three_by_three("prim"), textbook.kruskal) < 1e-6


def test_wilson_gives_all_192_mazes_an_equal_chance():
    counts = three_by_three("wilson")
    assert len(counts) == 192
    assert stats.chisquare(list(counts.values())).pvalue > 0.001
    assert stats.chisquare(list(three_by_three("prim").values())).pvalue < 1e-6


@pytest.mark.parametrize(
    ("algorithm", "possible"),
    [
        ("binary-tree", 2**4),  # four cells have a choice
        ("sidewinder", 8 * 8),  # runs of 3, 2 + 1, 1 + 2 or 1 + 1 + 1, times their doors
        ("stick-topple", (4 * 4 - 1) * (3 * 3 - 1)),  # two posts cannot fall on one tile
        ("kruskal", 192),
        ("wall-extend", 192),
    ],
)
def test_how_many_small_mazes_can_appear(algorithm, possible):
    assert len(three_by_three(algorithm)) == possible


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_which_edges_are_always_open(algorithm):
    tiles = passages(generate_maze(60, 60, algorithm=algorithm, seed="edges"))[1:-1, 1:-1]
    edges = {"top": tiles[0], "left": tiles[:, 0], "bottom": tiles[-1], "right": tiles[:, -1]}
    expected = {"binary-tree": ["top", "left"], "sidewinder": ["top"]}.get(algorithm, [])
    assert [name for name, edge in edges.items() if edge.all()] == expected


def test_ellers_last_row_is_open_wherever_that_makes_no_loop():
    def share_open(row):
        return passages(generate_maze(2000, 9, seed="last"))[row, 2:-1:2].mean()

    assert share_open(1) == pytest.approx(0.5, abs=0.04)
    assert share_open(-2) > 0.7


def is_depth_first_tree(maze, root):
    """In one, any two neighbouring cells lie on a single way back to the root."""
    open_tiles, ancestors, stack = doors(maze), {root: {root}}, [root]
    while stack:
        here = stack.pop()
        for there in textbook.around(here, lambda cell: cell not in ancestors):
            if textbook.middle(here, there) in open_tiles:
                ancestors[there] = ancestors[here] | {there}
                stack.append(there)
    pairs = [(a, b) for a in ancestors for b in textbook.around(a, ancestors.__contains__)]
    return all(a in ancestors[b] or b in ancestors[a] for a, b in pairs)


@pytest.mark.parametrize("algorithm", ["backtracker", "dig", "hunt-and-kill"])
def test_of_the_diggers_only_the_backtracker_is_depth_first(algorithm):
    for seed in range(5):
        root = next(generate_steps(15, 15, algorithm=algorithm, seed=seed)).at
        maze = generate_maze(15, 15, algorithm=algorithm, seed=seed)
        assert is_depth_first_tree(maze, root) == (algorithm == "backtracker")


def is_divided(tiles):
    """Whether a wall with one door crosses the longer side, and so on in both halves."""
    if 1 in tiles.shape:
        return tiles.all()
    return any(
        view[cut].sum() == 1 and is_divided(view[:cut]) and is_divided(view[cut + 1 :])
        for view in (tiles, tiles.T)
        if len(view) == max(tiles.shape)
        for cut in range(1, len(view), 2)
    )


def test_division_splits_the_longer_side():
    for algorithm, seed in [*(("division", seed) for seed in range(10)), ("kruskal", 0)]:
        tiles = passages(generate_maze(14, 9, algorithm=algorithm, seed=seed))[1:-1, 1:-1]
        assert is_divided(tiles) == (algorithm == "division")


def test_a_boxed_in_wall_backs_up_and_leaves_no_island():
    def backs_up(seed):
        steps = generate_steps(10, 10, algorithm="wall-extend", seed=seed)
        return any(step.event == "back" for step in steps)

    seeds = list(filter(backs_up, range(200)))
    assert len(seeds) > 10
    assert all(is_perfect(generate_maze(10, 10, algorithm="wall-extend", seed=s)) for s in seeds)
