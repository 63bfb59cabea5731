import io
import json
import math
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from bench.drawn_mazes import photographed, saved
from meiro import generate_maze
from meiro.cli import main
from meiro.formats.colours import THREAD
from meiro.formats.mazes.writing import write_maze
from picture_samples import MIDDLE, RING, at, round_maze


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, image, *options):
        (tmp_path / "maze.png").write_bytes(saved(image))
        status = main([command, str(tmp_path / "maze.png"), *options])
        return status, *capsys.readouterr()

    return run


def route(run, image, *options):
    status, out, _ = run("solve", image, "--json", *options)
    answer = json.loads(out)
    assert (status, answer["unit"]) == (0, "pixels")
    return answer


def place(point):
    return "{},{}".format(*point)


@pytest.mark.parametrize(
    "options", [[], ["--wall", "dark"], ["--wall", "dark", "--tile-size", "1"]]
)
def test_from_the_door_to_the_centre_and_through_no_wall(run, options):
    image = round_maze()
    path = route(run, image, *options)["path"]
    assert math.dist(path[0], at(5, 270)) < RING / 2 > math.dist(path[-1], at(0, 0))
    assert {image.getpixel(tuple(pixel)) for pixel in path} == {(255, 255, 255)}
    assert all(math.dist(a, b) < 1.5 for a, b in pairwise(path))


def test_two_doors_are_joined_inside_though_the_outside_is_shorter(run):
    path = route(run, round_maze(doors=(330, 30)))["path"]
    assert max(math.dist(pixel, (MIDDLE, MIDDLE)) for pixel in path) <= 5 * RING + 1
    assert min(x for x, _ in path) < MIDDLE - 4 * RING


def test_light_on_dark_and_photographed(run):
    clean = route(run, round_maze())["length"]
    assert route(run, ImageOps.invert(round_maze()))["length"] == pytest.approx(clean, rel=0.02)
    photo = photographed(round_maze(), [(150, 40), (760, 60), (750, 660), (140, 640)])
    assert route(run, photo)["length"] == pytest.approx(2 * clean, rel=0.08)


def test_marks_are_the_ends(run):
    image = round_maze()
    ImageDraw.Draw(image).circle(at(1.5, 200), 6, "green")
    ImageDraw.Draw(image).circle(at(3.5, 45), 6, "red")
    path = route(run, image)["path"]
    assert math.dist(path[0], at(1.5, 200)) < 4 > math.dist(path[-1], at(3.5, 45))


def test_a_route_that_is_already_drawn_is_no_wall(run):
    image = round_maze()
    clean = route(run, image)
    ImageDraw.Draw(image).line([tuple(pixel) for pixel in clean["path"]], "red", 3)
    assert route(run, image) == clean


def test_a_coloured_wall_is_not_crossed(run):
    image = round_maze()
    ImageDraw.Draw(image).line([at(1.05, 0), at(4.85, 0)], "red", 3)
    assert route(run, image)["length"] == pytest.approx(
        route(run, round_maze())["length"], rel=0.02
    )


def test_bridges_are_refused_and_not_called_a_dead_end(run):
    woven = write_maze(generate_maze(9, 9, grid="weave", seed=1), "png")
    status, _, error = run("solve", Image.open(io.BytesIO(woven)).convert("RGB").resize((330, 330)))
    assert status == 2 and "bridges" in error


def test_a_mark_in_a_blot_is_refused_and_not_called_a_dead_end(run):
    image = round_maze(doors=())
    pen = ImageDraw.Draw(image)
    pen.circle(at(4.5, 20), 7, "green")
    pen.circle(at(2.5, 200), 22, "black")
    pen.circle(at(2.5, 200), 6, "red")
    status, _, error = run("solve", image)
    assert status == 2 and "cannot be told from its walls" in error


def test_ends_that_are_not_plain_are_asked_for(run):
    closed = round_maze(doors=())
    status, _, error = run("solve", closed)
    assert status == 2 and "--from X,Y and --to X,Y" in error
    assert route(run, closed, "--from", place(at(4.5, 20)), "--to", place(at(0, 0)))["length"] > 600
    status, _, error = run("solve", closed, "--from", "3,3", "--to", place(at(0, 0)))
    assert status == 2 and "3,3 is not in a passage" in error


def test_a_black_dot_or_ring_at_an_end_does_not_shut_it_in(run):
    image, ends = round_maze(doors=()), (at(4.5, 20), at(2.5, 200))
    options = "--from", place(ends[0]), "--to", place(ends[1])
    clean = route(run, image, *options)["length"]
    ImageDraw.Draw(image).circle(ends[0], 8, "black")
    ImageDraw.Draw(image).circle(ends[1], 8, outline="black", width=2)
    assert route(run, image, *options)["length"] == pytest.approx(clean, abs=RING)


def test_a_sealed_passage_is_a_true_no(run):
    image = round_maze()
    ImageDraw.Draw(image).line([at(1.95, 180), at(2.95, 180)], "black", 3)
    status, out, _ = run("solve", image, "--from", place(at(5, 270)), "--to", place(at(0, 0)))
    assert status == 1 and "No route" in out


def test_the_route_is_drawn_over_the_picture(run, tmp_path):
    for name in "route.png", "route.svg":
        assert run("solve", round_maze(), "-o", str(tmp_path / name))[0] == 0
    before, after = np.asarray(round_maze()), np.asarray(Image.open(tmp_path / "route.png"))
    assert (after == THREAD).all(axis=2).sum() > 3000
    assert (after[before == 0] == 0).mean() > 0.99
    assert "<polyline" in (tmp_path / "route.svg").read_text()


def test_check_says_why_it_cannot(run):
    status, _, error = run("check", round_maze())
    assert status == 2 and "no square grid" in error


@pytest.mark.parametrize(
    ("name", "start", "goal"),
    [
        ("faults/round.png", (120, 15), (120, 120)),
        ("faults/freeform_marks.png", (131, 9), (99, 151)),
        ("pictures/round.png", (380, 10), (366, 298)),
        ("pictures/delta.png", (210, 255), (350, 320)),
    ],
)
def test_outside_pictures(outside_data, capsys, name, start, goal):
    assert main(["solve", str(outside_data / name), "--json"]) == 0
    path = json.loads(capsys.readouterr().out)["path"]
    assert math.dist(path[0], start) < 8 > math.dist(path[-1], goal)
    pixels = Image.open(outside_data / name).convert("RGB")
    assert min(max(pixels.getpixel(tuple(pixel))) for pixel in path) > 200
