import numpy as np
from scipy import ndimage

import meiro
from meiro import limits
from meiro.bridge.lab import check
from meiro.map_code import encode_map
from meiro.slices import finish
from search.tile_maps import random_problems


def begin(maze):
    return finish(check.begin(f"#/lab/check?v=1&map={encode_map(maze)}"))


def test_the_floods_leave_dry_exactly_the_faults_that_the_library_counts():
    for maze in random_problems(300):
        run, report, walls = begin(maze), meiro.check(maze), np.asarray(maze, bool)
        floods = run["floods"]
        flooded_at = np.reshape(floods["floodedAt"], walls.shape)
        dry = flooded_at < 0
        assert run["report"] == report._asdict()
        assert ndimage.label(dry & ~walls)[1] == report.passage_regions - 1
        assert ndimage.label(dry & walls, np.ones((3, 3)))[1] == report.loops
        if report.fault and report.fault.kind != "plaza":
            assert dry[report.fault.at[::-1]]
        assert ((flooded_at > floods["passageSteps"]) == (walls & ~dry)).all()
        assert list(floods["flooded"]) == list(np.bincount(flooded_at[~dry]).cumsum())


def test_a_map_too_large_to_animate_still_gets_its_verdict(monkeypatch):
    monkeypatch.setattr(limits, "ANIMATED_TILES", 100)
    maze = meiro.generate_maze(9, 9, seed=1, braid=50)
    run = begin(maze)
    assert (run["floods"], run["fault"]) == (None, meiro.check(maze).fault._asdict())
