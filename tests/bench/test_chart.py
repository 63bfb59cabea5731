"""The benchmark's chart, on made-up times."""

import json
import re
import sys
from math import log
from xml.etree import ElementTree

import pytest

from bench import __main__ as command
from bench import chart, report
from bench.areas import find_areas
from bench.harness import Timing, figure, speed_up, time_ratio

SPEED_UPS = [2, 0.25, 40, 1.04, 0.5, 3, 8, 1.5, 1 / 12, 6]


def areas(speed_ups=SPEED_UPS):
    """Rows of both kinds, in which every peer takes 120 ms."""
    rows = {area: [figure("some other figure", 1)] for area in chart.AREAS}
    for number, (race, gain) in enumerate(zip(chart.RACES, speed_ups, strict=True)):
        ours, peer = Timing("Meiro", [9, 0.12 / gain]), Timing(race.peer, [0.12, 9])
        row = (speed_up, time_ratio)[number % 2]
        rows[race.area].append(row(race.work.replace("*", "any"), ours, peer))
    return rows


def drawn(speed_ups=SPEED_UPS):
    return ElementTree.fromstring(chart.draw(report.as_json(areas(speed_ups))))


def threads(svg):
    """Each as its class, its figure, and how far it runs to the right of the wall."""
    wall = float(svg.find("{*}line[@class='wall']").get("x1"))
    return [
        (group.get("class"), group.findtext("{*}text"), float(knot.get("cx")) - wall)
        for group in svg.iterfind("{*}g")
        for knot in group.iterfind("{*}circle")
    ]


def run(monkeypatch, *words):
    monkeypatch.setattr(sys, "argv", ["bench", *map(str, words)])
    return command.main()


def test_wins_and_losses_are_drawn_to_one_scale_on_either_side_of_the_wall():
    kinds, figures, reaches = zip(*threads(drawn()), strict=True)
    assert kinds == ("won",) * 7 + ("lost",) * 3
    assert " ".join(figure[:-1] for figure in figures) == "40 8.0 6.0 3.0 2.0 1.5 1.0 2.0 4.0 12"
    scale = reaches[0] / log(40)
    assert scale > 0
    expected = [scale * log(gain) for gain in sorted(SPEED_UPS, reverse=True)]
    assert reaches == pytest.approx(expected, abs=0.2)


def test_each_task_is_beside_its_own_times():
    words = [text.text for text in drawn().iterfind(".//{*}text")]
    at = words.index("Lay out 200 dungeon floors")
    assert words[at + 1] == "Meiro 1.4 s, rot.js (JavaScript) 120 ms"
    at = words.index("Make a small, winding maze")
    assert words[at + 1] == "Meiro 3.0 ms, mazelib (Python) 120 ms"


@pytest.mark.parametrize("gain", [1, 5000, 1 / 5000])
def test_the_threads_stay_on_the_sheet_and_off_the_words_whoever_wins(gain):
    svg = drawn([gain] * len(chart.RACES))
    width = int(svg.get("width"))
    knots = [float(knot.get("cx")) for knot in svg.iterfind(".//{*}circle")]
    assert len(knots) == len(chart.RACES)
    assert all(width / 2 < x < width - 80 for x in knots)


def test_every_colour_has_a_light_value_and_a_dark_one():
    style = drawn().findtext("{*}style")
    assert "var(" not in style  # librsvg and resvg would paint it all black.
    by_day, by_night = (re.findall(r"#\w+", rules) for rules in style.split("@media"))
    assert by_day and all(light != dark for light, dark in zip(by_day, by_night, strict=True))


def test_a_run_and_its_saved_json_give_the_same_chart(tmp_path, monkeypatch):
    assert set(chart.AREAS) <= set(find_areas())
    monkeypatch.setattr(command, "run_area", lambda module: areas()[module.removeprefix("bench.")])
    first, second, saved = (tmp_path / name for name in ("first.svg", "second.svg", "saved.json"))
    assert run(monkeypatch, *chart.AREAS, "--json", saved, "--chart", first) == 0
    monkeypatch.delattr(command, "run_area")
    assert run(monkeypatch, "--from", saved, "--chart", second) == 0
    assert first.read_bytes() == second.read_bytes()
    assert threads(ElementTree.parse(second)) == threads(drawn())


def test_a_race_that_was_not_run_is_never_left_out(tmp_path, monkeypatch):
    rows, saved, picture = areas(), tmp_path / "saved.json", tmp_path / "chart.svg"
    ours, peer = rows["dungeon"][1].timings
    rows["dungeon"][1] = time_ratio("200 floors any", ours, Timing(peer.name, problem="missing"))
    saved.write_text(json.dumps(report.as_json(rows)))
    picture.write_text("the last chart")
    with pytest.raises(SystemExit, match=r"dungeon gave no time .* against rot\.js"):
        run(monkeypatch, "--from", saved, "--chart", picture)
    assert picture.read_text() == "the last chart"


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("search --chart chart.svg", "also needs these areas: eller against_mazelib library"),
        ("--chart nowhere/chart.svg", "no folder nowhere for the chart"),
        ("--from list.json", "--from goes with --chart"),
        ("--from absent.json --chart chart.svg", "absent.json cannot be read"),
        ("--from list.json --chart chart.svg", "list.json is not what --json writes"),
    ],
)
def test_a_mistake_is_named_before_anything_runs(words, complaint, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delattr(command, "run_area")
    (tmp_path / "list.json").write_text("[]")
    with pytest.raises(SystemExit) as stop:
        run(monkeypatch, *words.split())
    assert complaint in f"{stop.value} {capsys.readouterr().err}"
