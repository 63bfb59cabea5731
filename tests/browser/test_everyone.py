"""What must hold in every mode: accessibility, small screens and both languages."""

import re

import pytest
from playwright.sync_api import expect

from browser.maze_player import SMALL, expect_player, press, route_of, step_along, win
from browser.routes import EVERY_MODE, OPEN_MODE, on_the_day
from meiro.links import Link
from sitebuild.tools import WEB

JAPANESE = re.compile("[ぁ-んァ-ン一-龥]")

NEXT_FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"

# Each control's fault, if it is cut off at the side or too small for a thumb.
CRAMPED = """() => {
    const scrollsSideways = (element) => element && element !== document.body && (
        (!element.matches(".view, .bar nav") && element.scrollWidth > element.clientWidth + 1
            && getComputedStyle(element).overflowX === "auto")
        || scrollsSideways(element.parentElement));
    const faults = [document.documentElement, ...document.querySelectorAll(".view, .bar nav")]
        .filter((element) => element.scrollWidth > element.clientWidth + 1)
        .map((element) => `${element.tagName}.${element.className} scrolls sideways`);
    for (const title of document.querySelectorAll("h1")) {
        const words = document.createRange();
        words.selectNodeContents(title);
        const isOneWord = /^\\w+$/.test(title.textContent);
        if (isOneWord && words.getClientRects().length > 1) faults.push(`${words} is split`);
    }
    const controls = "button, select, summary, nav a, input, textarea";
    for (const control of document.querySelectorAll(controls)) {
        const box = (control.closest("label") ?? control).getBoundingClientRect();
        if (!control.checkVisibility() || box.width < 2) continue;
        if (scrollsSideways(control.parentElement)) continue;
        const name = control.ariaLabel || control.textContent;
        if (box.left < -1 || box.right > innerWidth + 1) faults.push(`${name} is cut off`);
        if (Math.min(box.width, box.height) < 43.5 && innerWidth < innerHeight) {
            faults.push(`${name} is ${box.width}x${box.height}`);
        }
        if (control.matches("button") && control.scrollWidth > control.clientWidth + 1) {
            faults.push(`${name} overflows`);
        }
    }
    return faults;
}"""


def each_mode(page):
    for link in EVERY_MODE:
        assert page.evaluate(OPEN_MODE, link) == "ready"
        yield link


def test_these_tests_know_every_route():
    table = (WEB / "src/app/modes.js").read_text("utf-8")
    routes = re.findall(r'^  "?([\w/]+)"?: { tab:', table, re.MULTILINE)
    assert set(routes) == {Link.parse(link).route for link in EVERY_MODE}


@pytest.mark.parametrize(
    ("phone", "dark", "locale"), [(False, False, "en-US"), (True, True, "ja-JP")]
)
def test_no_mode_has_an_accessibility_violation(visit, check_accessible, phone, dark, locale):
    page = visit(SMALL, phone, dark, locale, on_the_day, reduced_motion="reduce")
    for _ in each_mode(page):
        check_accessible(page)
    for link in (
        "#/maze?v=2&twist=keys&grid=circle&level=easy&seed=a",
        "#/dungeon?seed=a",
        "#/defence?seed=a",
    ):
        assert page.evaluate(OPEN_MODE, link) == "ready"
        page.keyboard.press("?")
        expect(page.get_by_role("dialog")).to_be_visible()
        check_accessible(page)
    page.keyboard.press("Escape")
    page.locator(".bar button").click()
    check_accessible(page)


@pytest.mark.parametrize("locale", ["en-US", "ja-JP"])
def test_layouts_hold_narrow_in_landscape_and_zoomed(visit, locale):
    page = visit(SMALL, phone=True, locale=locale, before=on_the_day, reduced_motion="reduce")
    faults = {}
    for link in each_mode(page):
        for width, height in (320, 568), (844, 390), (640, 400):  # the last is 1280x800 at 200%
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(NEXT_FRAME)
            if found := page.evaluate(CRAMPED):
                faults[link, width] = found
    assert not faults


@pytest.mark.parametrize(("locale", "last"), [("en-US", "Print"), ("ja-JP", "印刷")])
def test_a_narrow_bar_folds_and_still_leads_everywhere(visit, check_accessible, locale, last):
    page = visit(SMALL, phone=True, locale=locale, viewport={"width": 320, "height": 568})
    win(page)
    assert not page.evaluate(CRAMPED)
    expect(page.locator(".bar nav > a[data-tab=dungeon]")).to_be_visible()
    page.locator(".bar summary").tap()
    links = page.locator(".bar").get_by_role("link")
    expect(links).to_have_count(page.locator(".bar a").count())
    assert not page.evaluate(CRAMPED)
    check_accessible(page)
    page.locator(".bar").get_by_role("link", name=last).tap()
    expect(page.locator(".sheets")).to_be_visible()
    expect(page.locator(".bar-menu a").first).to_be_hidden()
    page.set_viewport_size({"width": 900, "height": 568})
    expect(page.locator(".bar-menu")).to_have_count(0)
    expect(links.last).to_have_attribute("aria-current", "page")


def test_the_keyboard_reaches_every_control_and_shows_where_it_is(visit):
    """From the first control to the last, and never off the end. There the browser's own window
    takes the focus, and hands it back in its own time, with no key event for the page to see.
    """
    page = visit(SMALL, before=on_the_day, reduced_motion="reduce")
    controls = """() => [...document.querySelectorAll("a[href], button, select, input, textarea")]
        .filter((control) => control.checkVisibility() && !control.disabled)
        .filter((control) => !control.matches("[type=radio]:not(:checked)"))"""
    for link in each_mode(page):
        page.evaluate(
            """() => {
                window.reached = new Set();
                window.onkeyup = () => {
                    const focused = document.activeElement;
                    const ringed = [focused, focused.closest("label") ?? focused];
                    if (ringed.some((e) => getComputedStyle(e).outlineStyle !== "none")) {
                        reached.add(focused);
                    }
                };
            }"""
        )
        page.evaluate(f"() => ({controls})()[1].focus()")
        page.keyboard.press("Shift+Tab")
        for _ in range(page.evaluate(f"() => ({controls})().length") + 8):
            if page.evaluate(f"() => document.activeElement === ({controls})().at(-1)"):
                break
            page.keyboard.press("Tab")
        missed = f"() => ({controls})().filter((c) => !reached.has(c)).map((c) => c.outerHTML)"
        assert not page.evaluate(missed), link


def test_a_japanese_browser_gets_japanese_in_every_mode(visit):
    page = visit("#/maze?size=0", locale="ja-JP", before=on_the_day, reduced_motion="reduce")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(page.locator("main [role=alert]")).to_have_text(JAPANESE)
    for link in each_mode(page):
        names = page.locator("h1, button").evaluate_all(
            "(all) => all.map((element) => element.ariaLabel || element.textContent)"
        )
        assert not [n for n in names if re.search("[a-z]{3}", n) and not JAPANESE.search(n)], link
        assert not re.search(r"undefined|NaN|\{\w+\}", page.locator("body").inner_text()), link


def test_switching_language_keeps_the_game(visit):
    page = visit(SMALL, locale="fr-FR")
    route = route_of(page)
    step_along(page, route[:3])
    press(page, "Settings")
    page.get_by_label("Language").select_option("ja")
    expect(page.get_by_role("heading", name="設定")).to_be_visible()
    page.reload()
    expect(page.get_by_role("button", name="ヒント")).to_be_visible()
    expect_player(page, route[2])


def test_a_games_tab_leads_back_to_the_game_that_was_left(visit):
    page, left = visit(SMALL), {}
    for name in "Maze", "Descent", "Dungeon":
        assert page.evaluate(OPEN_MODE, f"#/{name.lower()}?seed=left") == "ready"
        left[name] = page.url
    for name, address in left.items():
        tab = page.get_by_role("link", name=name, exact=True)
        tab.click()
        expect(tab).to_have_attribute("aria-current", "page")
        expect(page).to_have_url(address)


def test_no_control_can_be_used_before_its_mode_is_ready(visit):
    page = visit(SMALL)
    page.evaluate(
        """() => {
            [window.tried, window.reached] = [0, 0];
            new MutationObserver(() => {
                if (document.body.dataset.state !== "loading") return;
                for (const control of document.querySelectorAll(".view :is(select, button)")) {
                    if (!control.closest(".view").matches(":last-of-type")) continue;
                    control.focus();
                    tried += 1;
                    reached += document.activeElement === control;
                }
            }).observe(document.querySelector("main"), { childList: true, subtree: true });
        }"""
    )
    assert list(each_mode(page))
    assert page.evaluate("() => [tried > 0, reached]") == [True, 0]
