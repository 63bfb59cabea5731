"""When the worker dies the page says so, starts another and restores the game."""

from playwright.sync_api import expect

CORRIDOR = "#/maze?size=1x9&seed=hello"  # straight down

DEATHS = [
    "() => void setTimeout(close)",
    "() => void setTimeout(() => { throw new RangeError('Maximum call stack size exceeded') })",
]
NO_MORE_MEMORY = "() => { WebAssembly.Memory.prototype.grow = () => { throw new RangeError() } }"

# A message fades by itself, perhaps before a busy machine has looked.
KEEP_MESSAGES = """() => {
    window.said = "";
    const messages = document.querySelector(".messages");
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
