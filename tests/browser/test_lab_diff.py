import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.lab_driver import LabDriver
from meiro.diff.graph import graph_search, script_from_path
from meiro.links import write_link

OLD, NEW = "the fox winds a red thread to the door", "a fox winds the thread back to the old door"
LINK = write_link("lab/diff", v=1, by="words", old=OLD, new=NEW)

DROP = """(target, files) => {
    const dataTransfer = new DataTransfer();
    const contents = files.map((file) => (Array.isArray(file) ? Uint8Array.from(file) : file));
    for (const each of contents) dataTransfer.items.add(new File([each], "file.txt"));
    target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


def box(page, side):
    return page.get_by_label(f"{side} text", exact=True)


def spot(page, x, y):
    """Where a point of the edit graph is on the canvas."""
    frame = page.locator("canvas").get_attribute("data-frame")
    left, top, across, down = map(float, frame.split(","))
    return {"x": left + x * across, "y": top + y * down}


@pytest.mark.parametrize("phone", [False, True])
def test_the_animation_ends_at_the_engines_diff_and_each_side_points_at_the_other(
    visit, check_accessible, phone
):
    old, new = OLD.split(), NEW.split()
    search = graph_search(old, new)
    changes = [edit for edit in script_from_path(search.run()) if edit.tag != "equal"]
    page = visit(LINK, phone=phone, dark=phone, locale="ja-JP" if phone else "en-US")
    lab, canvas = LabDriver(page), page.locator("canvas")
    lab.play_to_end()
    assert lab.steps == lab.count("searched") == len(search.expanded)
    expect(page.locator("del")).to_have_text([w for _, a, b, _, _ in changes for w in old[a:b]])
    expect(page.locator("ins")).to_have_text([w for _, _, _, c, d in changes for w in new[c:d]])
    assert " ".join(page.locator(".diff-listing :is(span, ins)").all_inner_texts()) == NEW
    lab.expect_stage_and_transport_on_screen()

    def point(target, **where):
        (target.tap if phone else target.hover)(**where)

    point(page.locator("ins", has_text="back"))
    expect(canvas).to_have_attribute("data-picked", "6,5,6,6")
    point(canvas, position=spot(page, 1.5, 1.5))
    expect(page.locator(".picked")).to_have_text("fox")
    check_accessible(page)
    page.locator(".diff-listing").press("ArrowDown")
    expect(page.locator(".picked")).to_have_text("winds")
    expect(canvas).to_have_attribute("data-picked", "2,2,3,3")


def test_typed_texts_stay_text_and_survive_a_reload(visit):
    page = visit("#/lab/diff")
    lab = LabDriver(page)
    expect(page).to_have_url(re.compile(r"v=1&by=words&old=.+&new=."))
    first = box(page, "Old").input_value()
    page.get_by_role("button", name="Random problem").click()
    expect(box(page, "Old")).not_to_have_value(first)

    page.get_by_role("button", name="Lines").click()
    expect(page).to_have_url(re.compile("by=lines"))
    box(page, "Old").fill("same\n<img src=x>")
    box(page, "New").fill("same\n迷路 a&b=c#d")
    expect(page.locator("ins")).to_have_text("+ 迷路 a&b=c#d")
    expect(page).to_have_url(re.compile(r"%23d&step="))
    page.reload()
    expect(page.locator("del")).to_have_text("- <img src=x>")
    page.get_by_role("button", name="Swap the texts").click()
    expect(page.locator("ins")).to_have_text("+ <img src=x>")

    for text in "", "same":
        box(page, "Old").fill(text)
        box(page, "New").fill(text)
        expect(lab.counter("searched")).to_have_text("2" if text else "1")
        expect(lab.explanation).to_contain_text("The texts are the same")


def test_large_dropped_files_show_the_diff_and_a_zoomed_out_path(visit, check_accessible):
    old = [f"line {number}\r\n" for number in range(10_000)]
    new = [f"changed {n}\r\n" if n % 25 == 7 else line for n, line in enumerate(old)]
    page = visit(LINK)
    lab, canvas = LabDriver(page), page.locator("canvas")
    canvas.evaluate(DROP, ["".join(old), "".join(new)])
    expect(lab.counter("kept")).to_have_text("9,600")
    assert (lab.count("removed"), lab.count("added")) == (400, 400)
    expect(page.locator("del").first).to_have_text("- line 7␍")
    canvas.hover(position=spot(page, 9_008, 9_008))
    expect(page.locator(".picked")).to_contain_text(re.compile(r" (89|90)\d\d"))
    expect(page.locator(".picked")).to_be_in_viewport()
    lab.scrub_to(3)
    expect(page.locator("ins")).to_have_text("+ changed 7␍")
    check_accessible(page)

    with page.expect_download() as saved:
        page.get_by_role("button", name="Download the diff").click()
    patch = Path(saved.value.path()).read_bytes()
    assert patch.count(b"\r\n+changed ") == 400
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("alert")).to_contain_text("too large")

    box(page, "New").evaluate(DROP, ["\0"])
    expect(page.get_by_role("alert")).to_contain_text("binary")
    assert box(page, "New").input_value().startswith("line 0\n")
    box(page, "New").evaluate(DROP, ["".join(old[1:])])
    expect(lab.counter("kept")).to_have_text("9,999")
    expect(page).to_have_url(re.compile("held=1"))
    lab = LabDriver(visit(page.url))
    expect(lab.explanation).to_contain_text("this browser does not have them")


def test_files_keep_their_line_ends_and_shift_jis_is_named_and_read(visit):
    page = visit("#/lab/build")
    LabDriver(page).enter("diff")
    texts = "一\r\n吾輩は猫\r\n三\r\n", "一\r\n吾輩は犬\r\n三\r\n"
    page.locator("canvas").evaluate(DROP, [list(text.encode("cp932")) for text in texts])
    expect(page.get_by_role("alert")).to_contain_text("file.txt: not all of it is UTF-8")
    page.get_by_role("button", name="Read as Shift_JIS").click()
    expect(box(page, "New")).to_have_value("一\n吾輩は犬\n三\n")
    expect(page.locator("#alerts p")).to_have_count(0)
    for key in "Control+Home", "x", "Backspace", "End", "Enter", "y":
        box(page, "New").press(key)
    expect(page.locator("ins")).to_have_text(["+ y␍", "+ 吾輩は犬␍"])
    expect(page.locator("del")).to_have_text(["- 吾輩は猫␍"])
