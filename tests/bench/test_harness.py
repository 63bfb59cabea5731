"""The benchmark's logic, on made-up times."""

import json
import sys
from itertools import count

import pytest

from bench import report
from bench.areas import BROKEN, find_areas, run_area
from bench.harness import (
    Bound,
    Contender,
    Timing,
    at_least,
    at_most,
    call,
    figure,
    peak_memory,
    program,
    race,
    speed_up,
    time_ratio,
    whole_process,
)


def scripted(name, times, log):
    remaining = iter(times)

    def run():
        log.append(name)
        return next(remaining), "output"

    return Contender(name, run, bool)


def python(code):
    return [sys.executable, "-c", code]


def test_contenders_take_turns_and_ratios_come_from_the_best():
    log = []
    ours, peer = race(scripted("a", [9, 2, 4], log), scripted("b", [8, 50, 60], log), rounds=(3, 3))
    assert log == ["a", "b"] * 3
    assert (ours.best, ours.median) == (2, 4)
    assert time_ratio("work", ours, peer).value == 0.25
    assert speed_up("work", ours, peer).value == 4


@pytest.mark.parametrize(("seconds", "runs"), [(0, 2), (3, 4), (1000, 6)])
def test_the_time_allowed_sets_the_rounds_between_fewest_and_most(seconds, runs):
    runner = scripted("a", count(), [])
    [timing] = race(runner, seconds=seconds, rounds=(2, 6), clock=count().__next__)
    assert len(timing.seconds) == runs


def test_a_wrong_output_in_any_round_voids_the_times():
    outputs = iter([b"right", b"right", b"wrong"])
    [timing] = race(call("a", outputs.__next__, lambda output: output == b"right"), rounds=(3, 3))
    assert (timing.problem, timing.seconds) == ("wrong output", [])


def test_missing_and_crashing_peers_are_reported_and_the_rest_go_on():
    ours, *peers = race(
        program("ours", python("print(0.25); print('maze')"), lambda out: out.strip() == b"maze"),
        call("library", lambda: __import__("meiro.absent"), bool),
        program("binary", ["./absent"], bool),
        call("raises", lambda: 1 / 0, bool),
        program("exits", python("raise SystemExit('out of sets')"), bool),
        rounds=(2, 2),
    )
    assert ours.seconds == [0.25, 0.25]
    assert [peer.problem.split()[0] for peer in peers] == ["missing"] * 2 + ["crashed"] * 2
    text = report.table([speed_up("work", ours, peers[-1], must=at_least(1))])
    assert "out of sets" in text
    assert "**not measured**" in text


@pytest.mark.skipif(sys.platform == "win32", reason="needs the resource module")
def test_a_whole_process_may_exit_with_a_code_that_it_is_allowed():
    command = python("print('differ'); raise SystemExit(1)")
    allowed, refused = race(
        whole_process("a", command, bool, exits=(1,)),
        whole_process("b", command, bool),
        rounds=(1, 1),
    )
    assert (len(allowed.seconds), refused.problem) == (1, "crashed (RuntimeError: exit 1)")


@pytest.mark.skipif(sys.platform == "win32", reason="needs the resource module")
def test_peak_memory_is_that_of_the_code_and_not_of_its_caller():
    ballast = b"x" * 150_000_000
    grown = peak_memory("block = b'x' * 60_000_000; del block") - peak_memory("pass")
    assert 50 < grown < 70 < len(ballast) / 1e6


def test_table_and_json_say_what_was_met():
    ours, peer = Timing("us", [0.002, 0.003, 0.004]), Timing("C", [0.001])
    rows = [
        time_ratio("a|b", ours, peer, must=at_most(2), aim=at_most(1)),
        figure("share", 70, "%", must=Bound(35, 65)),
    ]
    assert report.table(rows).splitlines()[2:] == [
        r"| a\|b | us 2 (3) ms; C 1 (1) ms | 2x the time | ≤ 2: met | ≤ 1: **missed** |",
        "| share |  | 70% | ≥ 35 and ≤ 65: **missed** |  |",
    ]
    first, second = json.loads(json.dumps(report.as_json({"area": rows})))["areas"]["area"]
    assert (first["must"]["verdict"], first["aim"]["verdict"]) == ("met", "missed")
    assert first["timings"][0]["median_seconds"] == 0.003
    assert (second["value"], second["aim"]) == (70, None)


@pytest.mark.parametrize(
    ("ending", "note"),
    [("pass", None), ("1 / 0", "ZeroDivisionError"), ("os._exit(9)", "died with code 9")],
)
def test_a_broken_area_keeps_its_rows_and_says_why(tmp_path, monkeypatch, ending, note):
    (tmp_path / "support.py").write_text("WIDTH = 3\n")
    (tmp_path / "sample.py").write_text(
        "import os\nfrom bench.harness import figure\n"
        f"def rows():\n    yield figure('size', 3)\n    {ending}\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert find_areas(tmp_path) == ["sample"]
    first, *rest = run_area("sample")
    assert first == figure("size", 3)
    assert [(row.work, note in row.note) for row in rest] == ([(BROKEN, True)] if note else [])
