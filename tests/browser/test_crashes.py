"""When the worker dies the page says so, starts another and restores the game."""

import re

from playwright.sync_api import expect

from browser.games import GAMES
from browser.routes import EVERY_MODE, OPEN_MODE
from browser.sample_picture import PICTURE, PICTURE_ROUTE
from browser.test_maze_files import drop

CORRIDOR = "#/maze?size=1x9&seed=hello"  # straight down

DEATHS = [
    "() => void setTimeout(close)",
    "() => void setTimeout(() => { throw new RangeError('Maximum call stack size exceeded') })",
]
NO_MORE_MEMORY = "() => { WebAssembly.Memory.prototype.grow = () => { throw new RangeError() } }"

# A message fades by itself, perhaps before a busy machine has looked.
KEEP_MESSAGES = """() => {
    window.said = "";
    const messages = [...document.querySelectorAll(".messages")].at(-1); // a dialog has its own
    new MutationObserver(() => { said += messages.textContent; })
        .observe(messages, { childList: true, subtree: true });
}"""


def expect_player(page, y):
    board = page.locator("main > :not([inert]) [data-player]")
    expect(page.locator("body")).to_have_attribute("data-state", "ready")
    expect(board).to_have_attribute("data-player", f"1,{y}")


def expect_word_of_a_restart(page):
    page.wait_for_function("() => said.includes('was restarted')")


def test_the_maze_goes_on_from_where_it_was(visit):
    page = visit(CORRIDOR)
    for death, y in zip(DEATHS, [3, 5], strict=True):
        page.keyboard.press("Shift+ArrowDown")
        expect_player(page, y)
        page.evaluate(KEEP_MESSAGES)
        page.workers[-1].evaluate(death)
        expect_word_of_a_restart(page)
        expect_player(page, y)
    page.keyboard.press("Shift+ArrowDown")
    expect_player(page, 7)


def crash(page):
    page.evaluate(KEEP_MESSAGES)
    page.workers[0].evaluate(DEATHS[0])
    expect_word_of_a_restart(page)


def test_every_game_goes_on_from_where_it_was(visit):
    page = visit(CORRIDOR, reduced_motion="reduce")
    for game in GAMES:
        assert page.evaluate(OPEN_MODE, game.link) == "ready"
        standing = game.move(page)
        crash(page)
        game.expect_at(page, standing)


def test_the_modes_that_are_not_games_come_back_as_they_were(visit):
    page = visit(CORRIDOR, reduced_motion="reduce")
    view = page.locator("main > .view:not([inert])")
    for link in EVERY_MODE:
        if not link.startswith(("#/today", "#/print", "#/lab")):
            continue
        assert page.evaluate(OPEN_MODE, link) == "ready"
        if link != "#/today":  # The lab writes its link a moment later.
            expect(page).to_have_url(re.compile(r"\?"))
        address, title = page.url, view.locator("h1").text_content()
        crash(page)
        expect(view.locator("h1")).to_have_text(title)
        expect(page).to_have_url(address)


def test_a_picture_that_was_open_can_still_be_played(visit):
    page = visit(CORRIDOR)
    dialog = drop(page, PICTURE, "maze.jpg")
    expect(dialog).to_contain_text(PICTURE_ROUTE, timeout=60_000)
    crash(page)
    dialog.get_by_role("button", name="Play").click()
    expect(page.get_by_role("heading", name="Your maze")).to_be_visible()


def test_running_out_of_memory_loses_no_game(visit):
    page = visit(CORRIDOR)
    page.keyboard.press("Shift+ArrowDown")
    expect_player(page, 3)
    page.evaluate(KEEP_MESSAGES)
    page.workers[0].evaluate(NO_MORE_MEMORY)
    page.evaluate("() => { location.hash = '#/maze?size=2048x2048&seed=big' }")
    expect_word_of_a_restart(page)
    page.go_back()
    expect_player(page, 3)
