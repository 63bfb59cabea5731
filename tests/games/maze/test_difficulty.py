from datetime import date, timedelta
from itertools import pairwise
from statistics import mean

import pytest

import meiro
from games.walker import walk
from linked import maze_from_link
from meiro.games.maze.daily import daily_maze, streak
from meiro.games.maze.difficulty import LEVELS, estimate, hardest, level_of
from meiro.games.maze.spec import MazeSpec
from meiro.games.maze.square import PlainSquare

MONDAY = date(2027, 1, 4)


def effort(mazes):
    return mean(len(walk(maze, seed)) for maze in mazes for seed in range(2))


def test_each_level_takes_a_near_sighted_walker_half_as_long_again():
    efforts = [effort(hardest(level, str(n)) for n in range(10)) for level in LEVELS.values()]
    assert all(1.5 * easier < harder for easier, harder in pairwise(efforts))


def test_the_chosen_seed_is_harder_than_an_ordinary_one():
    algorithm, *size = LEVELS["medium"]
    chosen = [hardest(LEVELS["medium"], str(n)) for n in range(30)]
    ordinary = [meiro.generate_maze(*size, algorithm=algorithm, seed=n) for n in range(60)]
    assert effort(chosen) > 1.1 * effort(ordinary)


def test_a_corridor_is_worth_only_its_length():
    assert estimate(PlainSquare(meiro.generate_maze(9, 1))) == 9


@pytest.mark.parametrize("name", LEVELS)
def test_a_levels_link_names_the_chosen_seed(name):
    maze = hardest(LEVELS[name], "a")
    again = maze_from_link(MazeSpec.of(maze).link)
    assert (again, level_of(again)) == (maze, name)


def test_the_week_gets_harder():
    days = [[MONDAY + timedelta(7 * week + day) for week in range(12)] for day in range(7)]
    efforts = [effort(map(daily_maze, same_weekday)) for same_weekday in days]
    assert efforts == sorted(efforts)


def test_a_dates_maze_is_fixed():
    assert [daily_maze(MONDAY + timedelta(day)).fingerprint for day in range(7)] == [
        "ae437ccf7ce5d6b3",
        "664cc9ac88e29fc8",
        "571eb31419f7150c",
        "0fdd3b9da61e4c5f",
        "5f063b22d278c677",
        "2f37f2d54881ccbd",
        "61821590f068a876",
    ]


@pytest.mark.parametrize(
    ("days_ago", "length"),
    [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 2, 4], 3), ([2, 3], 0), ([-1], 0), (range(9), 9)],
)
def test_streak(days_ago, length):
    assert streak({MONDAY - timedelta(ago) for ago in days_ago}, MONDAY) == length


def test_a_levels_choice_is_fixed_because_printed_sheets_depend_on_it():
    assert [hardest(level, "a").seed for level in LEVELS.values()] == ["a0", "a4", "a6", "a0"]
