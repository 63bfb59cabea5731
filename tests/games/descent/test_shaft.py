from collections import deque
from itertools import islice

import pytest

from meiro.games.descent.shaft import CLIMB, COLUMNS, ENTRANCE, WIDTH, fingerprint, passage_rows
from meiro.generate import stream_rows

GOLDEN = {"hello": "288f118161a95773", "迷路 🎲": "3b19fb71907823fb"}


def passages(rows, count):
    tiles = enumerate(islice(rows, 2 * count + 2))
    return {(x, y) for y, row in tiles for x in range(WIDTH) if row >> x & 1}


def plain_eller(seed):
    return (~row for row in stream_rows(COLUMNS, 10**18, algorithm="eller", seed=seed))


def gets_deeper(open_tiles, start, climb):
    seen, frontier = {start}, deque([start])
    while frontier:
        x, y = frontier.popleft()
        if y > start[1]:
            return True
        for step in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if step in open_tiles and step not in seen and step[1] >= start[1] - 2 * climb:
                seen.add(step)
                frontier.append(step)
    return False


def stranded_cells(open_tiles, rows, climb):
    cells = [(x, y) for y in range(1, 2 * rows, 2) for x in range(1, WIDTH, 2)]
    return [cell for cell in cells if not gets_deeper(open_tiles, cell, climb)]


@pytest.mark.parametrize("seed", [str(number) for number in range(12)])
def test_every_cell_leads_deeper_within_the_climb(seed):
    assert not stranded_cells(passages(passage_rows(seed), 1000), 1000, CLIMB)


def test_plain_eller_breaks_that_bound_and_the_shaft_needs_all_of_it():
    assert stranded_cells(passages(plain_eller("0"), 1000), 1000, 2 * CLIMB)
    assert stranded_cells(passages(passage_rows("0"), 1000), 1000, CLIMB - 1)


def test_the_shaft_is_ellers_maze_with_a_few_more_floors_open():
    shaft, eller = passages(passage_rows("few"), 1000), passages(plain_eller("few"), 1000)
    extra = shaft - eller - {(ENTRANCE, 0)}
    assert eller < shaft
    assert all(x % 2 == 1 and y % 2 == 0 for x, y in extra)
    assert 0 < len(extra) < 1000 / 3


@pytest.mark.parametrize("seed", GOLDEN)
def test_the_terrain_of_v1_never_changes(seed):
    assert fingerprint(seed) == GOLDEN[seed]
