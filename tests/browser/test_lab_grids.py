"""Build and Search off plain squares."""

import re

import numpy as np
from playwright.sync_api import expect

import meiro
from browser.fingers import middle_of, tap_on
from browser.lab_driver import LabDriver
from browser.tile_board import AFTER_DRAWING, pixels_of
from meiro.grids import GRIDS


def choose(page, menu, value):
    page.get_by_role("combobox", name=menu, exact=True).select_option(value)
    expect(page).to_have_url(re.compile(f"={value}&"))


def test_a_build_on_each_grid_offers_what_serves_it_and_opens_its_walls_one_by_one(
    visit, check_accessible
):
    page = visit("#/lab/build?seed=a&ending=plain")
    lab = LabDriver(page)
    for grid in list(GRIDS)[1:]:
        choose(page, "Grid", grid)
        options = page.get_by_role("combobox", name="Algorithm").locator("option")
        assert options.evaluate_all("all => all.map((o) => o.value)") == meiro.algorithms(grid)
        expect(page.get_by_role("combobox", name="Shape")).to_have_count(int(grid != "circle"))
        inked = []
        for step in 0, lab.steps // 4, lab.steps - 1, lab.steps:
            lab.scrub_to(step)
            pixels = pixels_of(page.locator("canvas").evaluate(AFTER_DRAWING))
            inked.append((pixels[..., 3] > 200) & (pixels[..., :3].max(axis=2) < 90))
        assert inked[0].sum() < inked[1].sum() < inked[2].sum()
        assert np.logical_xor(*inked[2:]).sum() < 0.03 * inked[3].sum()  # the ball hides a little
    choose(page, "Shape", "heart")
    lab.scrub_to(9)
    expect(page.locator(".source-name")).to_contain_text("generate/graph/backtracker.py")
    expect(page.locator(".source-lines [aria-current]")).to_contain_text('Step("dig"')
    check_accessible(page)


def test_a_search_of_hexagons_on_a_phone_takes_mud_and_outlives_a_look_at_check(visit, touch):
    page = visit("#/lab/build", phone=True)
    lab = LabDriver(page)
    lab.enter("search", "tap")
    choose(page, "Grid", "hex")
    expect(page.get_by_role("button", name="Draw")).to_be_hidden()
    lab.skip_to_end()
    canvas = page.locator("canvas").first
    tap_on(canvas)
    expect(page.locator(".tiles-caption").first).to_contain_text(re.compile(r"#\d+ +g "))

    page.get_by_role("button", name="Mud").tap()
    x, y = middle_of(canvas)
    touch(page, [(x + dx, y) for dx in (-40, 0, 40)])
    expect(page).to_have_url(re.compile("mud="))
    expect(lab.explanation).to_contain_text("a route that costs")
    lab.enter("check", "tap")
    expect(page.locator("#statuses")).to_contain_text("cannot take the maze from Search")
    lab.enter("search", "tap")
    expect(page).to_have_url(re.compile("grid=hex.*mud="))
