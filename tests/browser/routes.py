"""A link to every mode and to every kind of maze, and the ways to open one."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from meiro.games.maze.twists import TWISTS
from meiro.grids import GRIDS

# The daily is of another kind on each weekday. Sunday's has a twist, and Monday's has none.
DAY = datetime(2026, 11, 29, 12, tzinfo=UTC)

EVERY_MODE = [
    "#/maze?size=8x8&seed=a",
    "#/maze?v=2&grid=hex&shape=heart&size=12x12&seed=a",
    "#/maze?v=2&twist=minotaur&level=easy&seed=a",
    "#/today",
    f"#/daily?v=2&date={DAY.date()}",
    "#/daily?v=2&date=2026-11-23",
    "#/path",
    "#/descent?seed=a",
    "#/dungeon?seed=a",
    "#/defence?seed=a",
    "#/print?seed=a",
    "#/lab/build",
    "#/lab/search",
    "#/lab/check",
    "#/lab/dungeon",
    "#/lab/diff",
    "#/lab/code",
]
# These are laid out like one of the above, but run code of their own.
OTHER_KINDS = [
    *(f"#/maze?v=2&grid={grid}&size=5x5&seed=a" for grid in GRIDS if grid not in ("square", "hex")),
    *(f"#/maze?v=2&twist={twist}&level=easy&seed=a" for twist in TWISTS if twist != "minotaur"),
    "#/lab/search?v=2&grid=hex",
]
EVERY_KIND = EVERY_MODE + OTHER_KINDS

# Resolves with the state that the page settles in. The shell's listener runs before this one.
OPEN_MODE = """(link) => new Promise((resolve, reject) => {
    const settle = () => {
        const { state } = document.body.dataset;
        if (state === "loading") setTimeout(settle, 20);
        else resolve(state);
    };
    setTimeout(reject, 90_000, new Error(`${link} never settled`));
    if (location.hash === link) return settle();
    addEventListener("hashchange", settle, { once: true });
    location.hash = link;
})"""


def on_the_day(page):
    """For `visit`, so that Today and the dailies are the same whenever a test is run."""
    page.clock.install(time=DAY)


def enter(page, name):
    """Open a mode by its link in the bar, which on a narrow screen may be in the menu."""
    bar = page.locator(".bar nav")
    link = bar.get_by_role("link", name=name, exact=True, include_hidden=True)
    if not link.is_visible():
        bar.locator("summary").click()
    link.click()
    expect(link).to_have_attribute("aria-current", "page")
    expect(page.locator("body")).not_to_have_attribute("data-state", "loading")
