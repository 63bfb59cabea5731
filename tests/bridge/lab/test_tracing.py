import json
import sys

import pytest

from meiro.bridge.lab import build, search
from meiro.bridge.lab.tracing import Tracer
from meiro.generate import ALGORITHMS
from meiro.slices import finish
from sitebuild.listings import listings
from sitebuild.parts import engine_sources


@pytest.fixture(scope="module")
def line_of():
    found = json.loads(listings(engine_sources()))

    def line_of(passage, number):
        listing = found[passage["source"]]
        return listing["text"].split("\n")[number - listing["first"]]

    return line_of


def test_each_step_has_the_lines_that_it_ran():
    def steps():
        for number in range(600):
            if number % 3:
                yield number

    tracer, algorithm, before = Tracer(), steps(), sys.gettrace()
    assert list(tracer.follow(algorithm, algorithm)) == list(steps())
    assert sys.gettrace() is before
    trace, top = tracer.trace(), steps.__code__.co_firstlineno
    for number, taken in zip(steps(), trace["taken"], strict=True):
        passage, turns = trace["passages"][taken], 2 if number % 3 == 1 else 1
        assert dict(passage["ran"]) == {top + 1: turns, top + 2: turns, top + 3: 1}
        assert passage["line"] == top + 3


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_build_waits_at_a_yield_of_its_listing(algorithm, line_of):
    (built,) = finish(build.begin(f"#/lab/build?algorithm={algorithm}&size=5x4&seed=a"))["builds"]
    trace = built["trace"]
    assert len(trace["taken"]) == len(built["steps"]) // 4 - 1
    for passage in trace["passages"]:
        assert "yield" in line_of(passage, passage["line"])
        assert all(line_of(passage, number).strip() for number, _ in passage["ran"])


def test_a_search_lights_its_push_once_for_each_tile_that_it_reaches(line_of):
    steps = finish(search.begin("#/lab/search?seed=a&search=dead-end-fill"))["lanes"][0]["steps"]
    for step, taken in enumerate(steps["trace"]["taken"], 1):
        passage = steps["trace"]["passages"][taken]
        pushes = sum(
            times for line, times in passage["ran"] if "heappush" in line_of(passage, line)
        )
        assert pushes == steps["reachedAt"].count(step)
        assert ("yield tile" in line_of(passage, passage["line"])) == (step <= steps["fills"])
