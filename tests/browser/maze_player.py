"""Plays the maze page as a person would, with the library as the map in their hand."""

from itertools import pairwise

from playwright.sync_api import expect

import meiro
from linked import maze_from_link

ARROWS = {(0, -1): "ArrowUp", (1, 0): "ArrowRight", (0, 1): "ArrowDown", (-1, 0): "ArrowLeft"}
SMALL = "#/maze?v=1&algorithm=eller&size=6x6&seed=hello"


def canvas(page):
    return page.locator(".view:not([inert]) canvas[data-fingerprint]")


def figure(page, name):
    return page.locator(f".view:not([inert]) [data-figure={name}]")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_state(page, state):
    expect(page.locator("body")).to_have_attribute("data-state", state)


def expect_player(page, place):
    expect(canvas(page)).to_have_attribute("data-player", "{},{}".format(*place))


def expect_maze(page, maze):
    expect(canvas(page)).to_have_attribute("data-fingerprint", maze.fingerprint)
    expect_state(page, "ready")


def go_to(page, link):
    page.evaluate("link => { location.hash = link }", link)


def route_of(page):
    return meiro.solve(maze_from_link(page.url)).path[::2]


def way(place, to):
    return (to[0] - place[0]) // 2, (to[1] - place[1]) // 2


def uncover(page):
    """A daily or a challenge takes one more key."""
    if page.locator(".view:not([inert]) .maze-cover").is_visible():
        page.keyboard.press("ArrowUp")


def step_along(page, cells):
    uncover(page)
    for leg in pairwise(cells):
        page.keyboard.press(f"Shift+{ARROWS[way(*leg)]}")
    expect_player(page, cells[-1])


def win(page):
    step_along(page, route_of(page))
    expect_state(page, "won")


def turns(maze):
    """The way to go from the start and from each junction, and where that run ends."""
    route = meiro.solve(maze).path[::2]
    is_junction = lambda x, y: sum(not maze.is_wall(x + dx, y + dy) for dx, dy in ARROWS) > 2  # noqa: E731
    stops = [0, *(at for at in range(1, len(route) - 1) if is_junction(*route[at])), len(route) - 1]
    return [(way(route[at], route[at + 1]), route[end]) for at, end in pairwise(stops)]


def ink_box(page, color):
    """Left, top, right and bottom, on the page, of the canvas's pixels in a variable's colour."""
    return canvas(page).evaluate(
        """async (canvas, name) => {
            await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
            canvas.style.color = `var(--${name})`;
            const [r, g, b] = getComputedStyle(canvas).color.match(/\\d+/g).map(Number);
            const { width, height } = canvas;
            const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
            let [left, top, right, bottom] = [width, height, -1, -1];
            for (let at = 0; at < data.length; at += 4) {
                const off = Math.hypot(data[at] - r, data[at + 1] - g, data[at + 2] - b);
                if (off > 28 || data[at + 3] < 200) continue;
                const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
                [left, right] = [Math.min(left, x), Math.max(right, x)];
                [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
            }
            const box = canvas.getBoundingClientRect();
            const k = box.width / width;
            if (right < 0) return null;
            return [box.x + left * k, box.y + top * k, box.x + right * k, box.y + bottom * k];
        }""",
        color,
    )


def on_screen(page, maze, cells):
    """Where cells are, found from the walls that are drawn. The maze must fit the screen."""
    left, top, right, bottom = ink_box(page, "ink")
    across, down = (right - left) / (maze.width - 1), (bottom - top) / (maze.height - 1)
    return [(left + x * across, top + y * down) for x, y in cells]


def catch_shares(page):
    """Stands in for the phone's share sheet, which headless Chromium lacks."""
    page.add_init_script("navigator.share = async (shared) => { window.shared = shared }")


CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def copied(page):
    expect(page.get_by_role("status")).to_contain_text("opied")
    return page.evaluate("() => navigator.clipboard.readText()")
