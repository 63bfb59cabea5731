import json

import numpy as np
import pytest
from scipy import ndimage

import meiro
from meiro.generate import ALGORITHMS
from meiro.search.checking import check_in_slices
from search.tile_maps import drawn, random_walls


def by_scipy(walls):
    """The report's fields and its fault, worked out from their definitions."""
    framed = np.pad(walls, 1, constant_values=True)
    passage_labels, regions = ndimage.label(~walls)
    wall_labels, wall_regions = ndimage.label(framed, np.ones((3, 3)))
    free = (~framed).astype(int)
    beside = free[:-2, 1:-1] + free[2:, 1:-1] + free[1:-1, :-2] + free[1:-1, 2:]
    plazas = ~(walls[:-1, :-1] | walls[1:, :-1] | walls[:-1, 1:] | walls[1:, 1:])
    is_tree = regions == 1 and beside[~walls].sum() // 2 == (~walls).sum() - 1
    fields = {
        "width": walls.shape[1],
        "height": walls.shape[0],
        "passage_regions": regions,
        "wall_regions": wall_regions,
        "loops": wall_regions - 1,
        "dead_ends": (~walls & (beside == 1)).sum(),
        "perfect": is_tree,
    }
    if regions != 1:
        if not regions:
            return fields, ("empty", (0, 0))
        largest = np.bincount(passage_labels.ravel())[1:].argmax() + 1
        kind, faulty = "sealed", ~walls & (passage_labels != largest)
    elif wall_regions > 1:
        kind, faulty = "loop", wall_labels[1:-1, 1:-1] > 1
    else:
        kind, faulty = "plaza", plazas
    return fields, next(((kind, (x, y)) for y, x in np.argwhere(faulty).tolist()), None)


def assert_agrees(walls):
    report = meiro.check(walls)
    assert (report.to_json(), report.fault) == by_scipy(walls), "\n" + str(walls.astype(int))
    return report


def test_counts_and_faults_agree_with_scipy_on_random_tile_maps():
    faults = [assert_agrees(random_walls(seed, longest=24)).fault for seed in range(1500)]
    assert {f and f.kind for f in faults} == {None, "empty", "sealed", "loop", "plaza"}


@pytest.mark.parametrize("generator", ALGORITHMS)
def test_every_texture_is_perfect_until_it_is_braided(generator):
    for braid in (0, 40):
        maze = meiro.generate_maze(40, 31, algorithm=generator, seed="check", braid=braid)
        assert assert_agrees(np.asarray(maze, bool)).perfect == (braid == 0)


def test_toggling_any_one_tile_agrees_with_scipy():
    perfect = np.asarray(meiro.generate_maze(7, 6, seed="toggle"), bool)
    for at in np.ndindex(perfect.shape):
        walls = perfect.copy()
        walls[at] ^= True
        assert_agrees(walls)


@pytest.mark.parametrize(
    ("picture", "words"),
    [
        ("##### #...# #####", "Perfect: exactly one route joins any two passage tiles."),
        ("#.### #...# ###.#", "Perfect: exactly one route joins any two passage tiles."),
        ("### ###", "Not perfect: there is no passage at all."),
        ("####### #...#.# #######", "Not perfect: the passage at 5,1 is sealed off from the rest."),
        ("####### #.#...# #######", "Not perfect: the passage at 1,1 is sealed off from the rest."),
        ("... .#. ...", "Not perfect: the wall at 1,1 stands free, so a loop runs round it."),
        ("#.. #..", "Not perfect: the open 2 by 2 block at 1,0 can be crossed two ways."),
    ],
)
def test_the_words_say_where_the_first_fault_is(picture, words):
    assert str(meiro.check(drawn(picture))).splitlines()[0] == words


def test_the_words_give_the_counts():
    counts = str(meiro.check(drawn("##### #...# #####"))).splitlines()[1]
    assert counts == "5x3 tiles: 1 passage region, 1 wall region, 0 loops, 2 dead ends."


def test_the_json_has_exactly_the_promised_fields():
    assert json.dumps(meiro.check([[0, 0], [0, 0]]).to_json()) == (
        '{"width": 2, "height": 2, "passage_regions": 1, "wall_regions": 1, '
        '"loops": 0, "dead_ends": 0, "perfect": false}'
    )


def test_long_work_yields_rising_progress():
    shares = list(check_in_slices(meiro.generate_maze(250, 250, seed=1, braid=30)))
    assert len(shares) > 3
    assert shares == sorted(shares)
    assert 0 <= shares[0] <= shares[-1] <= 1
