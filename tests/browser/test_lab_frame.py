"""What all of the lab's views share, tried on the Diff view."""

import re

import pytest
from playwright.sync_api import expect

from browser.lab_driver import LabDriver

LINK = "#/lab/diff?v=1&by=chars&old=abcabbadacd&new=cbabacdcba"


def test_buttons_scrubber_and_keys_move_through_the_steps(visit):
    page = visit(LINK + "&step=5")
    lab = LabDriver(page)
    lab.expect_at(5)
    for action, step in ("forward", 6), ("back", 5), ("end", lab.steps), ("start", 0), ("back", 0):
        lab.press(action)
        lab.expect_at(step)
        assert lab.count("searched") == step
    lab.scrub_to(7)
    page.locator("h1").click()
    keys = ("ArrowRight", 8), ("Shift+ArrowRight", 18), ("ArrowLeft", 17), ("End", lab.steps)
    for key, step in (*keys, ("ArrowRight", lab.steps), ("Home", 0)):
        page.keyboard.press(key)
        lab.expect_at(step)
    page.keyboard.press("]")
    expect(page.get_by_label("Speed")).to_have_value("200")
    page.get_by_label("Speed").select_option("2")
    for playing in "true", "false":
        page.keyboard.press("Space")
        expect(lab.transport).to_have_attribute("data-playing", playing)
    page.get_by_label("Old text", exact=True).press("Space")
    expect(lab.transport).to_have_attribute("data-playing", "false")


def test_the_shared_link_opens_at_the_same_step_and_speed(visit):
    page = visit(LINK, permissions=["clipboard-read", "clipboard-write"])
    lab = LabDriver(page)
    page.get_by_label("Speed").select_option("400")
    lab.scrub_to(9)
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("status")).to_contain_text("copied")
    copied = page.evaluate("() => navigator.clipboard.readText()")
    assert copied == lab.paused_link()
    assert copied.endswith(LINK + "&step=9&speed=400")
    other = LabDriver(visit(copied, phone=True))
    other.expect_at(9)
    expect(other.page.get_by_label("Speed")).to_have_value("400")
    assert other.explanation.inner_text() == lab.explanation.inner_text()


def test_it_plays_by_itself_and_stops_when_hidden(visit):
    page = visit(LINK + "&speed=20")
    lab = LabDriver(page)
    expect(lab.transport).not_to_have_attribute("data-step", "0")
    expect(lab.transport).to_have_attribute("data-playing", "true")
    assert "step=" not in page.url
    page.evaluate("""() => {
        Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect(lab.transport).to_have_attribute("data-playing", "false")
    assert 0 < lab.step < lab.steps


def test_with_reduced_motion_it_shows_the_result_and_waits(visit):
    lab = LabDriver(visit(LINK + "&speed=1", reduced_motion="reduce"))
    lab.expect_at(lab.steps)
    assert lab.steps > 10


@pytest.mark.parametrize("size", [(320, 568), (844, 390)])
def test_every_view_keeps_stage_and_transport_on_a_small_screen(visit, size):
    page = visit("#/lab", phone=True, viewport=dict(zip(("width", "height"), size, strict=True)))
    lab = LabDriver(page)
    for view in "Search", "Check", "Dungeon", "Diff", "Build":
        page.get_by_label("Lab views").get_by_role("link", name=view).tap()
        expect(page.locator(f".lab[data-view={view.lower()}]:only-of-type")).to_be_visible()
        expect(page).to_have_url(re.compile(rf"#/lab/{view.lower()}\?v=1"))
        page.get_by_role("button", name="Share").scroll_into_view_if_needed()
        lab.expect_stage_and_transport_on_screen()
        for control in lab.transport.locator("button, input, select").all():
            box = control.bounding_box()
            assert min(box["width"], box["height"]) >= 44


@pytest.mark.parametrize("view", ["build", "search", "check", "dungeon"])
def test_typed_options_are_treated_alike(visit, view):
    page = visit(f"#/lab/{view}?seed=a")
    size, seed = (page.get_by_role("textbox", name=name) for name in ("Size", "Seed"))
    complaints, before = page.locator("#alerts p"), size.input_value()
    for wrong in "0", "huge":
        size.fill(wrong)
        size.press("Enter")
        expect(complaints).to_have_text([re.compile(f"Size.*'{wrong}'")])
        expect(size).to_have_value(before)

    size.fill("".join(chr(ord(letter) + 0xFEE0) for letter in "44x22"))  # at full width
    seed.evaluate(
        """(seed) => {
            seed.focus();
            seed.value = "half typed";
            seed.dispatchEvent(new Event("input"));
        }"""
    )
    expect(page).to_have_url(re.compile("size=44x22"))
    expect(complaints).to_have_count(0)
    expect(seed).to_have_value("half typed")

    seed.fill("")
    seed.press("Enter")
    expect(page).to_have_url(re.compile(r"seed=\w{2,}"))


def test_the_keys_do_what_the_panel_says_whatever_was_clicked(visit):
    page = visit("#/lab/build?speed=1")
    lab = LabDriver(page)
    lab.enter("check")
    lab.enter("search")
    page.get_by_label("Speed").select_option("2")
    page.get_by_role("button", name="Look").click()
    slider, menu = page.get_by_role("slider"), page.get_by_role("combobox", name="Race against")

    def use_menu():
        menu.click()
        page.keyboard.press("Escape")

    board = page.locator("canvas").first
    for use in slider.click, lambda: lab.press("forward"), board.click, use_menu, slider.focus:
        for key, moved in ("ArrowRight", 1), ("Shift+ArrowLeft", -10), ("Space", 0):
            lab.scrub_to(12)
            use()
            before = lab.step
            page.keyboard.press(key)
            if moved:
                lab.expect_at(max(0, before + moved))
            else:
                expect(lab.transport).to_have_attribute("data-playing", "true")
