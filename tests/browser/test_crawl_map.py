"""The dungeon's map, on the smallest phone."""

import re

from playwright.sync_api import expect

from browser.test_crawl import LINK, on_turn, set_scene, stage
from browser.test_everyone import CRAMPED

HALL = f"""
    {"-" * 60}
    |@.>~{"." * 54}|
    |_...{"." * 54}|
    {"-" * 60}
"""


def test_the_map_is_readable_has_a_legend_and_moves_under_a_finger(
    visit, touch, swipe, check_accessible
):
    page = visit(LINK, phone=True, reduced_motion="reduce", viewport={"width": 320, "height": 568})
    set_scene(page, HALL, mapped=True)
    page.get_by_role("button", name="Map").tap()
    legend = page.get_by_role("list", name="Legend").get_by_role("listitem")
    expect(legend).to_contain_text(["You", "Stairs down", "Shallow water", "Shrine"])
    expect(stage(page)).to_have_attribute("data-tile-size", "11")
    assert not page.evaluate(CRAMPED)
    check_accessible(page)

    box = stage(page).bounding_box()
    x, y = box["width"] / 2, box["y"] + box["height"] / 2
    swipe(page, -120, 0, (x + 60, y))
    on_turn(page, 0)
    page.touchscreen.tap(x, y - 5)
    expect(stage(page)).to_have_attribute("data-player", re.compile(r"^2\d,"))
    expect(legend).to_have_count(0)

    page.get_by_role("button", name="Map").tap()
    expect(stage(page)).to_have_attribute("data-tile-size", "11")
    touch(page, *([(x + side * gap, y) for gap in (120, 80, 40, 20)] for side in (-1, 1)))
    expect(stage(page)).to_have_attribute("data-tile-size", "5")  # the whole floor
