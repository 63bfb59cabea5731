"""Every puzzle has the par that a plain search finds, and keeps to the bounds of its level."""

import json
import math
from pathlib import Path

import pytest

import meiro
from linked import maze_from_link
from meiro.games.maze.levels import GRADES
from meiro.games.maze.twists import TWISTS, maker_of
from meiro.grids import GRIDS
from puzzles import Model, as_json

GOLDEN = json.loads((Path(__file__).parent / "golden.json").read_text("utf-8"))
FEWEST = {
    "ice": {"medium": 8, "hard": 12, "expert": 16},
    "minotaur": {"medium": 12, "hard": 20, "expert": 30},
}


def by_rows_and_columns(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def check(twist, level, seed, **form):
    maze = meiro.generate_puzzle(twist, level=level, seed=seed, **form)
    model = Model(fields := as_json(maze))
    par, report = model.par(), meiro.check(maze)
    assert fields["par"] == par
    assert report.passage_regions == 1
    assert par >= FEWEST.get(twist, {}).get(level, 3)
    if twist == "ice":
        assert par not in map(model.by_nearest_stops, (math.dist, by_rows_and_columns))
    else:
        assert par >= 1.5 * model.par(onward=model.walk)
    if twist == "keys" and level not in ("first", "easy"):
        assert report.loops
        assert not set(model.keys) <= set(meiro.solve(maze).path)
        assert 100 * model.by_nearest_keys() >= (108 if level == "medium" else 115) * par
    return maze, par


@pytest.mark.slow
@pytest.mark.parametrize("level", GRADES)
@pytest.mark.parametrize("twist", TWISTS)
def test_par_and_the_bounds_hold_on_200_seeds(twist, level):
    mazes, pars = zip(*(check(twist, level, seed) for seed in range(200)), strict=True)
    assert len(set(mazes)) >= (40 if level == "first" else 200)
    assert level != "first" or max(pars) <= 10


@pytest.mark.parametrize("grid", GRIDS)
def test_keys_work_on_every_grid_at_every_level(grid):
    for level in GRADES:
        for seed in "ab":
            assert check("keys", level, seed, grid=grid)[0].grid.name == grid
    if GRIDS[grid].takes_shape:
        assert check("keys", "medium", "a", grid=grid, shape="heart")[0].shape == "heart"


@pytest.mark.parametrize("twist", TWISTS)
def test_every_twist_has_every_level(twist):
    assert list(maker_of(twist).aims) == list(GRADES)
    for level in GRADES:
        check(twist, level, "a")


def test_a_link_gives_its_golden_puzzle_for_ever():
    for link, golden in GOLDEN.items():
        maze = maze_from_link(link)
        assert [maze.fingerprint, str(maze.start), str(maze.goal)] == golden, link
