"""When the worker dies the page says so, starts another and restores the game."""

import pytest
from playwright.sync_api import expect

LINK = "#/maze?size=9x9&seed=hello"
DEATHS = {
    "silently": "() => close()",
    "by an exception": "() => void setTimeout(() => { throw new RangeError('stack') })",
}
NO_MORE_MEMORY = "() => { WebAssembly.Memory.prototype.grow = () => { throw new RangeError() } }"


def player(page):
    return page.locator("main > :not([inert]) [data-player]")


def leave_the_start(page):
    """Returns where the player is. One of the two ways out of the corner is open."""
    for key in ["Shift+ArrowRight", "Shift+ArrowDown"]:
        page.keyboard.press(key)
        page.workers[-1].evaluate("() => new Promise((resolve) => setTimeout(resolve))")
    expect(player(page)).not_to_have_attribute("data-player", "1,1")
    page.evaluate(
        "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
    )
    return player(page).get_attribute("data-player")


def expect_a_restart(page):
    expect(page.locator("#alerts")).to_contain_text("restarted")
    expect(page.locator("body")).to_have_attribute("data-state", "ready")


@pytest.mark.parametrize("death", DEATHS)
def test_the_maze_goes_on_from_where_it_was(visit, death):
    page = visit(LINK)
    place = leave_the_start(page)
    page.workers[0].evaluate(DEATHS[death])
    expect_a_restart(page)
    expect(player(page)).to_have_attribute("data-player", place)
    for key in ["Shift+ArrowUp", "Shift+ArrowLeft"]:
        page.keyboard.press(key)
    expect(player(page)).not_to_have_attribute("data-player", place)


def test_running_out_of_memory_loses_no_game(visit):
    page = visit(LINK)
    place = leave_the_start(page)
    page.workers[0].evaluate(NO_MORE_MEMORY)
    page.evaluate("() => { location.hash = '#/maze?size=2048x2048&seed=big' }")
    expect_a_restart(page)
    page.go_back()
    expect(player(page)).to_have_attribute("data-player", place)
