import random

import numpy as np
from PIL import Image, ImageOps
from playwright.sync_api import expect

from bench.drawn_mazes import drawn, photographed, saved, with_doors
from browser.fingers import Finger, tap_on
from browser.test_maze_files import LINK, drop, expect_playing
from meiro import generate_maze, solve
from meiro.formats.mazes.writing import write_maze
from picture_samples import at, not_mazes, round_maze

MAZE = with_doors(generate_maze(14, 9, seed=5), random.Random(1))
PAGE = ImageOps.expand(drawn(MAZE, 2, 14), 40, "white")
ROUTE = f"The shortest route is {solve(MAZE).length} tiles"


def on_screen(dialog, size, pixel):
    """Where a pixel of the picture is shown: it is centred, inside a margin of 14."""
    box = dialog.locator("canvas").bounding_box()
    scale = min((box["width"] - 28) / size[0], (box["height"] - 28) / size[1])
    return (
        box["x"] + box["width"] / 2 + scale * (pixel[0] - size[0] / 2),
        box["y"] + box["height"] / 2 + scale * (pixel[1] - size[1] / 2),
    )


def two_mazes():
    both = Image.new("RGB", (620, 230), "white")
    both.paste(PAGE)
    both.paste(drawn(generate_maze(14, 9, seed=1), 2, 14), (350, 40))
    return both


def test_every_format_is_read_and_an_svg_stays_inert(visit, check_accessible, tmp_path):
    page = visit(LINK)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    exif = Image.Exif()
    exif[0x0112] = 6
    pale = Image.new("RGBA", PAGE.size, "white")
    pale.putalpha(ImageOps.invert(PAGE.convert("L")))
    lure = f'<script>top.lured = 1</script><image href="{page.url.split("#")[0]}lure.png"/></svg>'
    photo = photographed(PAGE, [(110, 70), (800, 95), (850, 640), (50, 600)])
    files = {
        "a.gif": saved(PAGE, "GIF"),
        "a.webp": saved(PAGE, "WebP"),
        "a.bmp": saved(PAGE, "BMP"),
        "pale.png": saved(pale),
        "a.svg": write_maze(MAZE, "svg").replace(b"</svg>", lure.encode()),
    }
    for name, data in files.items():
        expect(drop(page, data, name)).to_contain_text(ROUTE, timeout=60_000)
    assert page.evaluate("window.lured") is None and not any("lure" in url for url in asked)
    dialog = drop(page, saved(not_mazes()["crossword"]), "crossword.png")
    expect(dialog.get_by_role("alert")).to_contain_text("not look like a maze", timeout=60_000)

    turned = photo.resize((2700, 2100)).rotate(90, expand=True)
    dialog = drop(page, saved(turned, "JPEG", exif=exif), "photo.jpg")
    expect(dialog).to_contain_text(ROUTE, timeout=60_000)
    check_accessible(page)
    dialog.get_by_role("button", name="Show route").click()
    with page.expect_download() as saving:
        dialog.get_by_role("button", name="Save picture").click()
    pixels = np.asarray(Image.open(saving.value.path()).convert("RGB"))
    assert (pixels == (217, 66, 35)).all(axis=2).sum() > 10_000
    dialog.get_by_role("button", name="Play").click()
    expect_playing(page, MAZE)


def test_cropping_by_keyboard(visit):
    page = visit(LINK, dark=True)
    dialog = drop(page, saved(two_mazes()), "two.png")
    expect(dialog.get_by_role("alert")).to_contain_text("more than one maze", timeout=60_000)
    dialog.get_by_role("button", name="Crop").press("Enter")
    for key in ["Enter", *["Shift+ArrowLeft"] * 14]:
        page.keyboard.press(key)
    page.keyboard.press("Enter")
    expect(dialog).to_contain_text(ROUTE, timeout=60_000)


def test_two_taps_and_a_crop_on_a_phone(visit, check_accessible):
    page = visit(LINK, phone=True, locale="ja-JP")
    closed, finger = round_maze(doors=()), Finger(page)
    dialog = drop(page, saved(closed), "round.png")
    expect(dialog).to_contain_text("スタートの位置をタップ", timeout=60_000)
    check_accessible(page)
    start = on_screen(dialog, closed.size, at(4.5, 20))
    finger.tap(start)
    finger.tap(start, after_ms=200)
    expect(dialog).to_contain_text("次に、ゴールをタップ")
    finger.tap(on_screen(dialog, closed.size, at(0, 0)))
    expect(dialog).to_contain_text("経路が見つかりました", timeout=60_000)

    dialog = drop(page, saved(two_mazes()), "two.png")
    expect(dialog.get_by_role("alert")).to_contain_text("迷路が2つ以上", timeout=60_000)
    tap_on(dialog.get_by_role("button", name="切り抜く"))
    expect(dialog).to_contain_text("四隅をドラッグ")
    for kind, pixel in ("touchStart", (615, 225)), ("touchMove", (310, 225)), ("touchEnd", None):
        spots = [on_screen(dialog, (620, 230), pixel)] if pixel else []
        points = [{"x": x, "y": y} for x, y in spots]
        finger.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    tap_on(dialog.get_by_role("button", name="この範囲を読む"))
    expect(dialog).to_contain_text("完全迷路です", timeout=60_000)
    tap_on(dialog.get_by_role("button", name="遊ぶ"))
    expect_playing(page, MAZE)
