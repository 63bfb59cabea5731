import pytest

from meiro.bridge import maze
from meiro.slices import finish

EVE, DAY, MORROW, LATER = "2027-01-03", "2027-01-04", "2027-01-05", "2027-01-06"


def review_of_a_win(address, opened_on, finished_on, rival=None, at=0):
    finish(maze.begin(address, opened_on))
    for x, y in maze.solution()["path"][1:]:
        state = maze.move("trace", at, x=x, y=y)
    assert state["won"]
    return finish(maze.review(rival, finished_on, opened_on == DAY))


@pytest.mark.parametrize(
    ("opened_on", "finished_on", "counts"),
    [
        (DAY, DAY, True),
        (DAY, MORROW, True),
        (EVE, DAY, True),
        (MORROW, MORROW, False),
        (DAY, LATER, False),
        (EVE, EVE, False),
    ],
)
def test_a_daily_counts_if_it_is_opened_or_finished_on_its_day(opened_on, finished_on, counts):
    record = review_of_a_win(f"#/daily?date={DAY}", opened_on, finished_on)["daily"]
    assert (record["result"]["onTheDay"], record["rank"]) == (counts, counts)


@pytest.mark.parametrize(
    ("mine", "theirs", "aids", "race"),
    [
        (7100, 4199, ["solution"], {"byHelp": 0, "byTime": -3000}),  # 7.1 s against 4.1 s
        (4199, 4100, ["hint", "solution"], {"byHelp": 0, "byTime": 0}),
        (1000, 9000, ["hint"], {"byHelp": -1, "byTime": 8000}),
    ],
)
def test_a_race_goes_by_help_and_then_by_the_times_shown(mine, theirs, aids, race):
    rival = {"milliseconds": theirs, "aids": aids}
    review = review_of_a_win("#/maze?size=4x4&seed=a", DAY, DAY, rival | {"steps": 99}, mine)
    assert review["race"] == race | {"byMoves": 0, "byUndos": 0}


def test_another_maze_leaves_no_daily_record():
    assert review_of_a_win("#/maze?size=4x4&seed=a", DAY, DAY)["daily"] is None
