"""The lab's Build view. What it shows is read back from the pixels of its canvas."""

import base64
import io
import re
from collections import Counter

import numpy as np
from PIL import Image
from playwright.sync_api import expect

import meiro
from browser.lab_driver import LabDriver
from browser.maze_player import expect_maze, go_to
from generate.trees import dead_ends
from meiro.generate import ALGORITHMS, generate_steps

THREAD = (0xBD, 0x33, 0x18)
_AFTER_A_FRAME = """async (canvas) => {
  await new Promise(requestAnimationFrame);
  return canvas.toDataURL();
}"""


def link(algorithm="eller", **fields):
    fields = {"algorithm": algorithm, "size": "9x7", "seed": "lab", "step": 0} | fields
    return "#/lab/build?" + "&".join(f"{name}={value}" for name, value in fields.items())


def engines_maze(algorithm):
    return meiro.generate_maze(9, 7, algorithm=algorithm, seed="lab")


def every_event(algorithm):
    builds = (generate_steps(20, 20, algorithm=algorithm, seed=seed) for seed in range(8))
    return {step.event for steps in builds for step in steps}


def lane(lab, algorithm):
    return lab.view.locator(f".build-lane[data-algorithm={algorithm}]")


def pixels(lab, algorithm):
    """The colour at the middle of each tile."""
    address = lane(lab, algorithm).locator("canvas").evaluate(_AFTER_A_FRAME)
    image = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))
    left, top, right, bottom = image.getchannel("A").point(lambda alpha: alpha > 127).getbbox()
    xs, ys = np.linspace(left + 1, right - 2, 19), np.linspace(top + 1, bottom - 2, 15)
    colours = np.asarray(image.convert("RGB")).astype(int)
    return colours[np.ix_(ys.round().astype(int), xs.round().astype(int))]


def drawn_walls(lab, algorithm):
    return pixels(lab, algorithm).max(axis=2) < 150


def test_each_generator_shows_its_own_steps_and_ends_at_the_engines_maze(visit):
    page = visit(link())
    lab, abouts = LabDriver(page), set()
    for algorithm in ALGORITHMS:
        go_to(page, link(algorithm, ending="plain"))
        expect(lane(lab, algorithm)).to_be_visible()
        steps = list(generate_steps(9, 7, algorithm=algorithm, seed="lab"))
        lab.expect_at(0)
        assert lab.steps == len(steps)
        beginning = pixels(lab, algorithm)
        abouts.add(lab.view.locator(".lab-about").inner_text())
        rules = lane(lab, algorithm).locator("[data-event]")
        told = rules.evaluate_all("rules => rules.map((rule) => rule.dataset.event)")
        assert set(told) == every_event(algorithm) - {"start"}

        middle = len(steps) // 2
        lab.scrub_to(middle)
        assert lab.count("size0") == steps[middle].size
        lit = lane(lab, algorithm).locator("[aria-current]")
        expect(lit).to_have_attribute("data-event", steps[middle].event)
        tally = Counter(step.event for step in steps[: middle + 1])[steps[middle].event]
        expect(lit.locator("b")).to_have_text(str(tally))

        lab.skip_to_end()
        assert np.array_equal(drawn_walls(lab, algorithm), engines_maze(algorithm)), algorithm
        lab.scrub_to(0)
        assert np.array_equal(pixels(lab, algorithm), beginning), algorithm
    assert len(abouts) == len(ALGORITHMS)


def test_the_stack_is_drawn_and_the_end_shows_the_texture_and_can_be_played(
    visit, check_accessible
):
    page = visit(link("backtracker", step=30))
    lab, maze = LabDriver(page), engines_maze("backtracker")
    lab.expect_at(30)
    cells = pixels(lab, "backtracker")[1::2, 1::2]
    assert (np.abs(cells - THREAD).max(axis=2) < 20).sum() in (
        lab.count("size0"),
        lab.count("size0") - 1,  # the ball at its end is striped
    )
    check_accessible(page)

    lab.play_to_end()
    route = meiro.solve(maze).path
    assert lab.count("length0") == len(route) // 2
    expect(lab.counter("deadEnds0")).to_have_text(f"{round(dead_ends(maze) / 63 * 100)}%")
    colours = pixels(lab, "backtracker")
    assert all(tuple(colours[y, x]) == THREAD for x, y in route[1:-1:2])
    assert len({tuple(colour) for colour in colours[1::2, 1::2].reshape(-1, 3)}) > 10

    page.get_by_role("button", name="Dead ends").click()
    expect(page).to_have_url(re.compile("ending=dead-ends"))
    expect(lab.view.locator(".lab-legend")).to_contain_text("Dead ends")
    check_accessible(page)
    page.get_by_role("link", name="Play this maze").click()
    expect_maze(page, maze)


def test_options_go_into_the_link_and_a_bad_one_changes_nothing(visit):
    page = visit(link(ending="plain"), reduced_motion="reduce")
    lab = LabDriver(page)
    page.get_by_label("Algorithm").select_option("wilson")
    page.get_by_label("Side by side with").select_option("division")
    expect(lane(lab, "division")).to_be_visible()
    lab.expect_at(lab.steps)
    for algorithm in "wilson", "division":
        assert np.array_equal(drawn_walls(lab, algorithm), engines_maze(algorithm))

    page.get_by_label("Size").fill("500x500")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert").filter(has_text="size must look like")).to_be_visible()
    expect(page.get_by_label("Size")).to_have_value("9x7")

    page.get_by_label("Seed", exact=True).fill("<b>a&b</b>")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("seed=%3Cb%3Ea%26b"))
    lab.scrub_to(20)
    friend = LabDriver(visit(lab.paused_link()))
    friend.expect_at(20)
    expect(friend.page.get_by_label("Seed", exact=True)).to_have_value("<b>a&b</b>")
    for algorithm in "wilson", "division":
        assert np.array_equal(pixels(friend, algorithm), pixels(lab, algorithm))


def test_two_side_by_side_on_a_phone_in_japanese(visit, check_accessible):
    address = link("stick-topple", rival="wall-extend")
    page = visit(address, phone=True, dark=True, locale="ja-JP")
    lab = LabDriver(page)
    lab.expect_stage_and_transport_on_screen()
    lab.transport.locator("[data-action=forward]").tap()
    expect(lab.explanation).to_contain_text("棒倒し法：最初の行の棒は")
    assert lab.count("size0") == 8 * 6 - 1
    lab.skip_to_end()
    check_accessible(page)
    lane(lab, "wall-extend").get_by_role("link", name="この迷路で遊ぶ").tap()
    expect_maze(page, engines_maze("wall-extend"))


def test_eller_shows_its_letters_side_by_side_at_320_pixels(visit):
    def note_what_is_written(page):
        page.add_init_script("""
            const write = CanvasRenderingContext2D.prototype.fillText;
            window.written = new Set();
            CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
                if (parseFloat(/[\\d.]+px/.exec(this.font)) >= 8) written.add(text);
                write.call(this, text, ...rest);
            };""")

    screen = {"width": 320, "height": 568}
    page = visit("#/lab/build?seed=a", phone=True, viewport=screen, before=note_what_is_written)
    lab = LabDriver(page)
    page.get_by_role("combobox", name="Side by side").select_option("prim")
    expect(lane(lab, "prim")).to_be_visible()
    lab.scrub_to(0)
    pixels(lab, "eller")
    page.evaluate("written.clear()")
    lab.scrub_to(1)
    pixels(lab, "eller")
    assert page.evaluate("written.size") >= 15
    lab.expect_stage_and_transport_on_screen()
