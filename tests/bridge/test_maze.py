import pytest

from meiro.bridge import maze
from meiro.slices import finish

EVE, DAY, MORROW = "2027-01-03", "2027-01-04", "2027-01-05"


def review_of_a_win(address, opened_on, finished_on):
    finish(maze.begin(address, opened_on))
    for x, y in maze.solution()["path"][1:]:
        state = maze.move("trace", 0, x=x, y=y)
    assert state["won"]
    return finish(maze.review(None, finished_on))


@pytest.mark.parametrize(
    ("opened_on", "finished_on", "counts"),
    [(DAY, DAY, True), (DAY, MORROW, True), (EVE, DAY, True), (MORROW, MORROW, False)],
)
def test_a_daily_counts_if_it_is_opened_or_finished_on_its_day(opened_on, finished_on, counts):
    record = review_of_a_win(f"#/daily?date={DAY}", opened_on, finished_on)["daily"]
    assert (record["date"], record["result"]["onTheDay"], record["rank"]) == (DAY, counts, counts)


def test_another_maze_leaves_no_daily_record():
    assert review_of_a_win("#/maze?size=4x4&seed=a", DAY, DAY)["daily"] is None
