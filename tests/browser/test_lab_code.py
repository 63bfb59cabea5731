"""The lab's Code view, as a learner uses it. test_lab_sandbox.py has what a stranger might try."""

import re

import pytest
from playwright.sync_api import expect

from browser.code_driver import CodeDriver
from exercises.solutions import SOLUTIONS
from meiro import limits
from meiro.bridge.lab.code import begin, with_code
from meiro.exercises import starters
from sitebuild.sandbox import USUAL_MODULES
from sitebuild.tools import ROOT

MANUAL = ROOT / "docs" / "lab.md"
GENERATOR = "#/lab/code?v=1&task=generator&grid=square&size=6x5&seed=a"

# As it is typed: the editor indents after a colon.
BINARY_TREE = """def generate(grid, dice):
for cell in grid.cells[1:]:
earlier = [c for c in grid.neighbours(cell) if c < cell]
yield cell, dice.choice(earlier)"""


@pytest.fixture
def lab(visit):
    return CodeDriver(visit(GENERATOR))


def test_a_right_a_wrong_and_an_endless_program(lab):
    page, keys = lab.page, lab.page.keyboard
    lab.editor.click()
    keys.press("Control+a")
    keys.type(BINARY_TREE)
    keys.press("Control+Enter")
    assert lab.faults() == []
    expect(lab.verdict).to_contain_text("A perfect maze")
    lab.scrub_to(5)
    expect(lab.editor.locator(".lit")).to_contain_text("yield cell")
    lab.play_to_end()
    assert (lab.steps, lab.count("loops"), lab.count("sealed")) == (29, 0, 0)

    for grid, pairs in (
        ("hex", 119),
        ("circle", len(begin("#/lab/code?grid=circle")["film"]["seenAt"]) - 1),
    ):
        page.get_by_label("Grid").select_option(grid)
        expect(lab.transport).to_have_attribute("data-steps", str(pairs))
        assert lab.faults() == []

    lab.editor.focus()
    keys.press("Control+End")
    keys.type("\nyield cell, earlier[0]")
    assert lab.run() == ["loop"]
    expect(lab.verdict).to_contain_text(f"Step {lab.step} closes a loop")
    expect(lab.editor.locator(".wrong")).to_contain_text("earlier[0]")

    lab.editor.focus()
    keys.type('\nprint("stuck", end="")\nwhile True: pass')
    lab.run_button.dblclick()
    expect(lab.output).to_have_text("stuck")
    with page.workers[-1].expect_event("close"):
        lab.stop_button.click()
        expect(lab.verdict).to_have_text("Stopped.")
    assert lab.run(starters.BACKTRACKER) == []


def test_a_block_is_indented_however_slow_the_device(lab):
    lab.page.evaluate("() => { let now = Date.now(); Date.now = () => (now += 30) }")
    lab.paste("def generate(grid, dice):\n    cells = grid.cells\n    for cell in cells:")
    lab.page.keyboard.type("\npass")
    assert lab.editor.locator(".cm-line").last.text_content() == "        pass"


def test_errors_and_floods_get_a_message_and_the_page_lives(lab):
    page = lab.page
    assert lab.run("def generate(grid, dice):\n    print('迷路', 1)\n    yield grids\n") == [
        "error"
    ]
    expect(lab.output).to_have_text("迷路 1")
    expect(lab.verdict).to_contain_text("NameError: name 'grids' is not defined. Did you mean")
    page.get_by_role("button", name="Line 3").click()
    page.keyboard.type(".cells")
    expect(lab.editor).to_contain_text("yield grids.cells")

    assert lab.run("hoard = []\nwhile True:\n    hoard.append([0] * 9999)") == ["memory"]
    expect(lab.editor.locator(".wrong")).to_contain_text("hoard.append")

    lab.paste("while True:\n    print('flood')")
    lab.run_button.click()
    expect(lab.view.get_by_text("Too much output")).to_be_visible()
    assert len(lab.output.text_content()) == limits.CODE_OUTPUT
    lab.stop_button.click()

    listed = MANUAL.read_text("utf-8").partition("may import")[2].partition(". It has")[0]
    assert re.findall(r"`(\w+)`", listed) == USUAL_MODULES
    usual = f"""import {", ".join(USUAL_MODULES)}
@dataclasses.dataclass(order=True)
class Entry:
    cost: "int"
line = queue.PriorityQueue()
line.put(Entry(random.randrange(1)))
pprint.pprint([line.get(), collections.Counter("aab").most_common(1), statistics.mean([1, 2])])
import numpy"""
    assert lab.run(usual) == ["no-module"]
    expect(lab.output).to_have_text("[Entry(cost=0), [('a', 2)], 1.5]")

    lab.paste("#" * (limits.CODE_LENGTH + 1))
    expect(page.locator("#alerts")).to_contain_text("at most 20,000 characters")
    expect(lab.editor).to_contain_text("import numpy")


def test_the_five_exercises_one_after_another(visit):
    lab = CodeDriver(visit("#/lab/code?task=no-loops", reduced_motion="reduce"))
    menu = lab.page.get_by_label("Task")
    for task, solution in SOLUTIONS.items():
        expect(menu).to_have_value(task)
        if task == "mud":
            assert lab.run() == ["longer"]
            assert lab.count("cost") > lab.count("best")
        assert lab.run(solution) == []
        if task != "good-guess":
            lab.page.get_by_role("button", name="Next exercise").click()
    assert lab.count("looks") == lab.count("astar")
    lab.page.reload()
    expect(menu.locator("option", has_text="✓")).to_have_count(5)


def test_code_survives_a_reload_a_second_tab_and_a_strangers_link(lab, visit, site):
    page = lab.page
    lab.paste("# one")
    lab.link_with("# one")
    page.keyboard.type(" two")
    page.reload()  # before the address has caught up
    lab.expect_code("# one two")
    expect(lab.warning).to_be_hidden()

    friend = CodeDriver(visit(lab.link_with("# one two")))
    friend.expect_code("# one two")
    expect(friend.warning).to_be_visible()

    other = CodeDriver(page.context.new_page())
    other.page.goto(site + with_code(GENERATOR, "# theirs"))
    expect(other.warning).to_be_visible()
    other.paste("# theirs, changed")
    lab.paste("# three")
    page.get_by_role("button", name="Start again").click()
    versions = page.get_by_role("button", name=re.compile("From yours"))
    expect(versions).to_have_count(2)
    page.get_by_role("button", name="From the starter").click()
    lab.expect_code(starters.BACKTRACKER)
    for code in "# one two", "# theirs, changed", "# three":  # The oldest is listed last.
        page.get_by_role("button", name="Start again").click()
        versions.last.click()
        lab.expect_code(code)


def test_the_keyboard_gets_into_the_editor_and_out_again(lab):
    page, keys = lab.page, lab.page.keyboard
    page.get_by_text("What your function is given").focus()
    keys.press("Tab")
    expect(lab.editor).to_be_focused()
    keys.press("Tab")
    expect(lab.run_button).to_be_focused()
    keys.press("Shift+Tab")
    keys.press("Control+a")
    keys.type("a [ ] ")
    keys.press("Tab")
    assert lab.editor.text_content() == "    a [ ] "
    expect(lab.transport.get_by_role("combobox")).to_have_value("100")
    keys.press("Escape")
    keys.press("Tab")
    expect(lab.run_button).to_be_focused()


def test_on_a_small_phone_in_japanese_and_the_dark(visit, check_accessible):
    screen = {"viewport": {"width": 320, "height": 568}}
    page = visit("#/lab/code?task=shortest", True, True, "ja-JP", **screen)
    lab = CodeDriver(page)
    lab.run_button.tap()
    assert lab.faults() == ["longer"]
    expect(lab.verdict).to_contain_text("最善は")
    page.get_by_role("button", name="図で見る").tap()
    expect(lab.view.locator(".lab-stage")).to_be_in_viewport(ratio=0.99)
    check_accessible(page)

    lab.editor.tap()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text("f")
    for name in "()", "[]", "字下げ", ":":
        page.get_by_role("button", name=name, exact=True).tap()
    expect(lab.editor).to_be_focused()
    assert lab.editor.text_content() == "    f([:])"
    assert lab.view.evaluate("(view) => view.scrollWidth <= view.clientWidth")


def test_nothing_of_it_is_fetched_until_it_is_opened_and_then_it_needs_no_network(
    visit, site_folder
):
    assets = site_folder / "assets"
    (editor,) = (path.name for path in assets.glob("*.js") if b"cm-content" in path.read_bytes())
    (library,) = (path.name for path in assets.glob("usual-*"))
    assert b"exercises.running" in (assets / editor).read_bytes()  # the sandbox's worker
    fetched = set()

    def note(page):
        page.on("requestfinished", lambda request: fetched.add(request.url.split("/")[-1]))

    page = visit("#/lab/build", before=note)
    assert not {editor, library} & fetched
    page.get_by_role("link", name="Code", exact=True).click()
    lab = CodeDriver(page)
    assert lab.run() == []
    assert {editor, library} <= fetched
    page.context.set_offline(True)
    assert lab.run("import random\n" + starters.BACKTRACKER) == []
