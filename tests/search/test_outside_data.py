"""Routes that others have published, on maps that others drew."""

import csv
import random

import pytest

import meiro
from meiro.search.solving import SEARCHES
from search.tile_maps import walked

EXACT = [name for name in SEARCHES if name != "greedy"]


def test_every_route_in_the_table_of_lengths(outside_data):
    with (outside_data / "lengths.tsv").open() as table:
        _, *rows = csv.reader(table, delimiter="\t")
    assert len(rows) > 20
    for name, length in rows:
        maze = meiro.read_maze(outside_data / name)
        for algorithm in EXACT:
            found = meiro.solve(maze, algorithm=algorithm)
            assert found.length == (None if length == "none" else int(length)), (name, algorithm)


@pytest.mark.parametrize("name", ["16room_000", "maze512-1-0", "maze512-32-0"])
@pytest.mark.parametrize(("algorithm", "sample"), [("auto", 60), ("astar", 2)])
def test_moving_ai_scenarios_reach_their_published_optimum(outside_data, name, algorithm, sample):
    maze = meiro.read_maze(outside_data / "movingai" / f"{name}.map")
    lines = (outside_data / "movingai" / f"{name}.map.scen").read_text().splitlines()[1:]
    for line in random.Random(name).sample([line for line in lines if line.strip()], sample):
        *_, x, y, goal_x, goal_y, best = line.split()
        problem = maze._replace(start=(int(x), int(y)), goals=((int(goal_x), int(goal_y)),))
        found = meiro.solve(problem, diagonal=True, algorithm=algorithm)
        assert found.length == pytest.approx(float(best), rel=1e-5), line
        assert walked(problem, found.path, diagonal=True) == pytest.approx(found.length)
