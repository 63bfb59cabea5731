import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.maze_player import (
    SMALL,
    expect_maze,
    expect_player,
    expect_state,
    figure,
    press,
    route_of,
    step_along,
    win,
)
from linked import maze_from_link

RELEASED = Path(__file__).with_name("progress-v1.json")


def stored(page):
    return page.evaluate("() => ({ ...localStorage })")


def best_run(page):
    return next(entry for entry in stored(page).items() if "maze-best" in entry[0])


def another_tab(page, address):
    tab = page.context.new_page()
    tab.goto(address)
    expect_state(tab, "ready")
    return tab


def import_file(page, name, content):
    press(page, "Settings")
    with page.expect_file_chooser() as chooser:
        press(page, "Import")
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": content})


def test_a_run_and_the_settings_outlive_the_tab(visit, site):
    page = visit(SMALL, before=lambda page: page.clock.install())
    route = route_of(page)
    step_along(page, route[:4])
    page.clock.fast_forward(120_000)
    press(page, "Settings")
    page.get_by_label("Theme").select_option("dark")
    page.goto("about:blank")
    tab = another_tab(page, site)
    expect_maze(tab, maze_from_link(SMALL))
    expect_player(tab, route[3])
    expect(figure(tab, "time")).to_contain_text("2:")
    expect(tab.locator("html")).to_have_attribute("data-theme", "dark")
    step_along(tab, route[3:])
    expect(figure(tab, "steps")).to_have_text(str(len(route) - 1))
    expect_state(tab, "won")
    tab.goto(site)
    expect_state(tab, "ready")  # with nothing left unfinished, a new maze


def test_two_tabs_keep_each_others_records(visit):
    first = visit(SMALL)
    second = another_tab(first, first.url + "2")
    win(first)
    win(second)
    for tab in first, second:
        tab.reload()
        press(tab, "Retry")
        expect(tab.locator(".maze-race")).to_contain_text("your best")


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda text: text[:-9], "damaged"),
        (lambda text: text.replace('"code":"1', '"code":"1x'), "damaged"),
        (lambda text: text.replace('"v":1', '"v":2'), "newer"),
    ],
    ids=["cut", "altered", "newer"],
)
def test_what_cannot_be_read_is_set_aside_and_reported(visit, spoil, said):
    page = visit(SMALL)
    win(page)
    key, text = best_run(page)
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, spoil(text)])
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text(said)
    press(page, "Retry")
    expect_state(page, "ready")
    win(page)
    assert stored(page)[f"meiro/aside/{said}/1/{key}"] == spoil(text)
    assert key in stored(page)


def test_what_an_older_build_set_aside_comes_back(visit):
    page = visit(SMALL)
    win(page)
    key, text = best_run(page)
    move = "([key, text]) => { localStorage.clear(); localStorage.setItem(key, text) }"
    page.evaluate(move, [f"meiro/aside/newer/1/{key}", text])
    page.reload()
    expect(page.locator(".maze-race")).to_contain_text("your best")
    assert stored(page) == {key: text}


BLOCK = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError") } })"""
FILL = """for (let size = 1 << 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`x${n++}`, "x".repeat(size)) } catch { size >>= 1 } }"""


@pytest.mark.parametrize("script", [BLOCK, FILL], ids=["blocked", "full"])
def test_without_storage_it_plays_and_says_so(visit, script):
    page = visit(SMALL, before=lambda page: page.add_init_script(script))
    win(page)
    expect(page.get_by_role("alert")).to_contain_text("cannot save")
    press(page, "Retry")
    expect(page.locator(".maze-race")).to_contain_text("your best")


def test_progress_goes_to_another_browser_and_merges(visit):
    page = visit(SMALL)
    win(page)
    press(page, "Settings")
    with page.expect_download() as download:
        press(page, "Export")
    exported = Path(download.value.path()).read_text("utf-8")

    other = visit(SMALL + "2", phone=True)
    win(other)
    before = stored(other)
    newer = json.dumps(json.loads(exported) | {"version": 2})
    for refused, said in [(exported[:-9], "not a Meiro"), (newer, "newer")]:
        import_file(other, "bad.json", refused.encode())
        expect(other.get_by_role("alert")).to_contain_text(said)
        assert stored(other) == before
    import_file(other, "saved again.json", exported.replace("\n", "\r\n").encode("utf-8-sig"))
    expect(other.get_by_role("status")).to_contain_text("Imported 2 entries")
    assert stored(other) == stored(page) | before


def test_a_file_from_the_first_release_opens_whole(visit):
    noon = datetime(2027, 1, 4, 12, tzinfo=UTC)
    page = visit(SMALL, before=lambda page: page.clock.install(time=noon))
    import_file(page, RELEASED.name, RELEASED.read_bytes())
    expect(page.locator(".view:not([inert]) .maze-race")).to_contain_text("your best")
    expect_player(page, route_of(page)[3])
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_role("link", name="Daily").click()
    calendar = page.locator(".view:not([inert]) .maze-calendar")
    expect(calendar).to_contain_text("Streak: 1 day")
    page.evaluate("() => { location.hash = '#/daily?v=1' }")
    expect(calendar).to_contain_text("Streak: 1 day · Solved")
    assert not any("aside" in key for key in stored(page))
