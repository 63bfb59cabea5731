"""A link to every mode, and the ways to open one."""

from playwright.sync_api import expect

EVERY_MODE = [
    "#/maze?size=8x8&seed=a",
    "#/maze?v=2&grid=hex&shape=heart&size=12x12&seed=a",
    "#/maze?v=2&twist=minotaur&level=easy&seed=a",
    "#/today",
    "#/daily",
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


def enter(page, name):
    """Open a mode by its link in the bar, which on a narrow screen may be in the menu."""
    bar = page.locator(".bar nav")
    link = bar.get_by_role("link", name=name, exact=True, include_hidden=True)
    if not link.is_visible():
        bar.locator("summary").click()
    link.click()
    expect(link).to_have_attribute("aria-current", "page")
    expect(page.locator("body")).not_to_have_attribute("data-state", "loading")
