"""iPads, the browsers inside chat apps, and chat apps' short messages."""

from playwright.sync_api import expect

from browser.maze_player import CLIPBOARD, SMALL, copied, press, win
from browser.routes import enter
from meiro import generate_maze
from meiro.map_code import encode_map

LINE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) Mobile/15E148 Safari Line/15.9.0"

# Pyodide's modules that use garbage collection are the only ones that it compiles from bytes.
AS_A_MAC = """
    Object.defineProperty(navigator, "platform", { value: "MacIntel" });
    self.compiled = 0;
    const compileAsBefore = WebAssembly.compile;
    WebAssembly.compile = (bytes) => (compiled++, compileAsBefore(bytes));
"""


def test_an_ipad_that_poses_as_a_mac_is_spared_the_code_that_crashes_it(visit):
    def pose(route):
        route.fulfill(body=AS_A_MAC + route.fetch().text(), content_type="text/javascript")

    def modules_compiled(touch_points):
        def prepare(page):
            touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {touch_points}}})"
            page.add_init_script(touch)
            page.route("**/worker-*.js", pose)

        page = visit(SMALL, before=prepare)
        win(page)
        return page.workers[0].evaluate("() => compiled")

    assert (modules_compiled(0), modules_compiled(5)) == (1, 0)


def test_inside_a_chat_app_saving_and_printing_say_how_to_get_out(visit):
    page = visit(SMALL, phone=True, user_agent=LINE)
    advice = "choose “Open in browser”"
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="SVG").tap()
    expect(page.locator("#alerts")).to_contain_text(advice)
    page.locator("#alerts button").tap()
    enter(page, "Print")
    page.evaluate("() => { window.print = () => {} }")
    page.get_by_role("button", name="Print", exact=True).tap()
    expect(page.locator("#alerts")).to_contain_text(advice)


def test_a_link_that_a_chat_would_cut_is_shared_with_a_warning(visit):
    page = visit(SMALL, **CLIPBOARD)
    press(page, "Share")
    copied(page)
    with page.expect_download():
        press(page, "Menu")
        press(page, "SVG")
    expect(page.locator("#alerts")).to_be_empty()

    page = visit(f"#/maze?map={encode_map(generate_maze(90, 90, seed='long'))}", **CLIPBOARD)
    press(page, "Share")
    expect(page.locator("#alerts")).to_contain_text(f"This is {len(copied(page)):,} characters")
