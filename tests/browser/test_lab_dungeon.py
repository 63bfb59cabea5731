import io
import re
from hashlib import sha256
from urllib.parse import quote

from PIL import Image
from playwright.sync_api import expect

from bench.floor_measures import measure
from browser.lab_driver import LabDriver
from floors.golden import GOLDEN
from floors.golden_compact import COMPACT_GOLDEN
from meiro import generate_dungeon
from meiro.floors.scales import usual_size

FLOOR = generate_dungeon(seed="lab", depth=3)
LINK = "#/lab/dungeon?v=1&size=80x25&depth=3&seed=lab"
WATER = (0xB0, 0xD0, 0xE6)


def shown(lab):
    return lab.view.locator(".floor-text pre").text_content()


def picture(lab):
    """The canvas's own pixels, once it has drawn what is pending."""
    data = lab.view.locator("canvas").evaluate(
        """async (canvas) => {
            await new Promise(requestAnimationFrame);
            const blob = await new Promise((resolve) => canvas.toBlob(resolve));
            return [...new Uint8Array(await blob.arrayBuffer())];
        }"""
    )
    return Image.open(io.BytesIO(bytes(data))).convert("RGB")


def go_to_stage(lab, name):
    lab.view.get_by_role("button", name=name, exact=True).click()


def test_the_stages_lead_to_exactly_the_engines_floor(visit, check_accessible):
    page = visit(f"{LINK}&step=0")
    lab = LabDriver(page)
    go_to_stage(lab, "Cycle")
    assert not shown(lab).strip()
    assert len(picture(lab).getcolors(1 << 20)) > 3, "the cycle is drawn before any room"
    go_to_stage(lab, "Rooms")
    assert (lab.count("rooms"), lab.count("loops")) == (len(FLOOR.rooms), 1)
    assert set(shown(lab)) <= set("-|.+# \n")
    go_to_stage(lab, "Loops")
    assert lab.count("loops") == measure(FLOOR.rows).loops
    assert lab.count("corridors") == str(FLOOR).count("#") < lab.count("expanded")

    lab.play_to_end()
    assert shown(lab) == str(FLOOR)
    image = picture(lab)
    scale = (image.width - 16) / 80
    top = (image.height - 25 * scale) / 2
    tiles = [(x, y) for y in range(25) for x in range(80)]
    wet = {
        (x, y)
        for x, y in tiles
        if image.getpixel((8 + (x + 0.2) * scale, top + (y + 0.2) * scale)) == WATER
    }
    assert wet == {point for point in tiles if FLOOR.tile(*point) == "~"}
    check_accessible(page)

    lab.scrub_to(30)
    halfway, link = shown(lab), lab.paused_link()
    page.reload()
    lab.expect_at(30)
    assert (shown(lab), page.url) == (halfway, link)


def test_golden_floors_are_the_same_in_pyodide(visit):
    page = visit(f"{LINK}&step=0")
    lab = LabDriver(page)
    goldens = {(1, *recipe): mark for recipe, mark in GOLDEN.items()}
    for (seed, depth), mark in COMPACT_GOLDEN.items():
        goldens[2, *usual_size(depth, 2), seed, depth] = mark
    for (version, width, height, seed, depth), fingerprint in goldens.items():
        link = f"#/lab/dungeon?v={version}&size={width}x{height}&depth={depth}&seed={quote(seed)}"
        page.evaluate("link => { location.hash = link; }", f"{link}&step=999999")
        expect(page).to_have_url(re.compile(rf"{re.escape(link)}&step=\d{{1,5}}$"))
        assert sha256(shown(lab).encode()).hexdigest()[:16] == fingerprint


def test_the_options_change_the_floor_and_a_bad_one_loses_nothing(visit):
    page = visit(f"{LINK}&step=999")
    lab = LabDriver(page)
    play = page.get_by_role("link", name="Play this dungeon")
    expect(play).to_have_attribute("href", "#/dungeon?v=1&seed=lab")
    page.get_by_label("Depth").select_option("5")
    expect(page).to_have_url(re.compile("depth=5"))
    assert shown(lab) == str(generate_dungeon(seed="lab", depth=5))

    size = page.get_by_label("Size")
    size.fill("20x10")
    size.press("Enter")
    expect(page.get_by_role("alert").filter(has_text="40x20")).to_be_visible()
    expect(size).to_have_value("80x25")
    size.fill("60x30")
    size.press("Enter")
    expect(page).to_have_url(re.compile("size=60x30"))
    assert shown(lab) == str(generate_dungeon(60, 30, seed="lab", depth=5))
    expect(play).to_be_hidden()


def test_a_phone_gets_a_close_up_to_move_by_touch_or_keys(visit, touch, check_accessible):
    page = visit(f"{LINK}&step=0", phone=True, dark=True, locale="ja-JP")
    lab = LabDriver(page)
    lab.expect_stage_and_transport_on_screen()
    lab.view.get_by_role("button", name="完成").tap()
    lab.expect_at(lab.steps)
    expect(lab.explanation).to_contain_text("検査に合格")
    assert shown(lab) == str(FLOOR)

    canvas = lab.view.locator("canvas")
    box = canvas.bounding_box()

    def close_up():
        image = picture(lab)
        return image.crop((0, image.height // 2, image.width, image.height)).tobytes()

    def look_at(across):
        touch(page, [(box["x"] + across * box["width"], box["y"] + 60)])
        return close_up()

    west, east = look_at(0.1), look_at(0.9)
    assert west != east
    assert look_at(0.1) == west
    canvas.press("ArrowRight")
    assert close_up() != west
    lab.expect_at(lab.steps)
    check_accessible(page)
