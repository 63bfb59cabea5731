"""The mazes that are the same for everyone: the newer daily's and the path's."""

import json
from datetime import date, timedelta
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import mean

import pytest

import meiro
from linked import maze_from_link
from meiro.bridge import daily
from meiro.games.maze import path
from meiro.games.maze.course import course_of
from meiro.games.maze.decisions import count_decisions
from meiro.games.maze.difficulty import decisions
from meiro.games.maze.spec import MazeSpec
from meiro.grids import GRIDS
from meiro.links import Link
from meiro.slices import finish

GOLDEN = json.loads(Path(__file__).with_name("golden_fixed.json").read_text("utf-8"))
MONDAY = date(2027, 1, 4)
PATH_TWISTS = "keys", "ice", "minotaur"  # its stages are fixed, whatever twists are added
STAGES = range(1, len(path.STAGES) + 1)

maze_at = cache(maze_from_link)


def decisions_at(link):
    return count_decisions(finish(course_of(maze_at(link))).rule)


def test_the_goldens_hold():
    assert set(map(path.link_to, STAGES)) < set(GOLDEN)
    for link, golden in GOLDEN.items():
        maze = maze_at(link)
        assert [maze.fingerprint, str(maze.start), str(maze.goal)] == golden, link
        assert MazeSpec.from_link(Link.parse(link)).link == link


@pytest.mark.parametrize("grid", GRIDS)
def test_on_a_perfect_maze_a_decision_is_a_junction_with_a_deep_false_branch(grid):
    for seed in range(8):
        rule = finish(course_of(meiro.generate_maze(9, 9, grid=grid, seed=seed))).rule
        assert count_decisions(rule) == decisions(rule)


@pytest.mark.slow
def test_every_day_of_a_year_has_more_decisions_than_the_day_before_in_its_week():
    for week in range(52):
        days = [MONDAY + timedelta(7 * week + day) for day in range(7)]
        counts = [decisions_at(f"#/daily?v=2&date={day}") for day in days]
        assert counts[0] >= 4 and all(a < b for a, b in pairwise(counts)), (days[0], counts)


def test_each_weekday_has_its_own_kind():
    kinds = [daily.kind(str(MONDAY + timedelta(day))) for day in range(7)]
    assert (len(set(kinds)), kinds[1], kinds[5]) == (7, "circle", "minotaur")


@pytest.mark.parametrize("days_behind", [1, 0, -1], ids=["Tokyo at 8", "London", "LA at 20"])
def test_a_streak_of_utc_dailies_carries_over_whenever_they_were_played(days_behind):
    def solved(version, day, played):
        dates = (str(MONDAY + timedelta(it)) for it in (day, played))
        return dict(zip(("date", "finishedOn"), dates, strict=True), version=version)

    old = [solved(1, day - days_behind, day) for day in range(3)]
    for today, streak in (3, 4), (4, 4), (5, 0):
        streaks = daily.streaks([*old, solved(2, 3, 3)], str(MONDAY + timedelta(today)))
        assert streaks == {"current": streak, "longest": 4}
    assert daily.streaks([*old, solved(2, 5, 5)], str(MONDAY + timedelta(5)))["current"] == 1


def test_the_path_brings_in_each_of_its_grids_and_twists_with_a_tiny_maze():
    lessons = path.lessons()
    assert set(lessons) == {"square", "hex", "circle", "triangle", "weave", *PATH_TWISTS}
    for stage in lessons.values():
        assert len(maze_at(path.link_to(stage)).cells) <= 32


def test_no_lesson_can_be_finished_without_its_rule():
    lessons = {kind: maze_at(path.link_to(stage)) for kind, stage in path.lessons().items()}
    for twist in PATH_TWISTS:
        maze = lessons[twist]
        assert meiro.solve(maze).path != meiro.solve(maze._replace(twist=None)).path
    weave = lessons["weave"]
    centres = map(weave.grid.centre, meiro.solve(weave).path)
    assert any(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 2 for a, b in pairwise(centres))


def test_the_path_climbs():
    counts = [decisions_at(path.link_to(stage)) for stage in STAGES]
    tens = [mean(counts[at : at + 10]) for at in range(0, len(counts), 10)]
    assert tens == sorted(tens) and tens[-1] > 4 * tens[0]


@pytest.mark.parametrize(
    ("passed", "stage"), [([], 1), ([3], 4), ([1, 2, 40], 3), ([99], 1), (STAGES, None)]
)
def test_the_next_stage_follows_the_furthest(passed, stage):
    assert path.next_stage(passed) == stage
