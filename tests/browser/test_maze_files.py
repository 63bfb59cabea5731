import base64
import io

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from maze_samples import MAZE, drawn
from meiro import generate_maze, read_maze, solve
from meiro.formats.mazes.writing import write_maze
from meiro.map_code import encode_map, hold_code

LINK = "#/maze?v=1&algorithm=eller&size=8x6&seed=a%2Fb"


def drop(page, data, name="maze.txt"):
    page.evaluate(
        """([encoded, name]) => {
            const dataTransfer = new DataTransfer();
            const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
            dataTransfer.items.add(new File([bytes], name));
            const options = {dataTransfer, bubbles: true, cancelable: true};
            document.querySelector("main").dispatchEvent(new DragEvent("drop", options));
        }""",
        [base64.b64encode(data).decode(), name],
    )
    return page.get_by_role("dialog", name=name)


def expect_playing(page, maze):
    canvas = page.locator(f'canvas[data-fingerprint="{maze.fingerprint}"]')
    expect(canvas).to_have_attribute("data-player", "{},{}".format(*maze.start))


def open_drawer(page):
    page.get_by_role("button", name="Menu").click()


def test_a_pasted_maze_is_shared_and_played(visit, check_accessible):
    page = visit(LINK, permissions=["clipboard-read", "clipboard-write"])
    page.evaluate("(text) => navigator.clipboard.writeText(text)", "My maze\n" + drawn())
    page.keyboard.press("Control+V")
    dialog = page.get_by_role("dialog", name="Pasted maze")
    expect(dialog).to_contain_text(f"A perfect maze. The shortest route is {solve(MAZE).length}")
    expect(dialog).to_contain_text("Skipped line 1. Start 1,0, from an opening in the border.")
    check_accessible(page)
    dialog.get_by_role("button", name="Share").click()
    expect(page.get_by_text("Link copied.")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    dialog.get_by_role("button", name="Play").press("Enter")
    expect_playing(page, MAZE)
    expect_playing(visit(link), MAZE)


def test_pasting_into_a_field_is_left_alone(visit):
    page = visit(LINK, permissions=["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('S.#G')")
    open_drawer(page)
    seed = page.get_by_role("textbox", name="Seed")
    seed.fill("")
    seed.press("Control+V")
    expect(seed).to_have_value("S.#G")
    expect(page.get_by_role("dialog")).to_have_count(1)


def test_an_ambiguous_file_is_settled_on_a_phone_in_japanese(visit, check_accessible):
    page = visit(LINK, phone=True, dark=True, locale="ja-JP")
    dialog = drop(page, drawn("0", "1", ",").encode(), "<img src=x>.csv")
    expect(dialog.get_by_role("alert")).to_contain_text("1行目：外周が「0」")
    check_accessible(page)
    dialog.get_by_role("checkbox", name="0").tap()
    dialog.get_by_role("button", name="読み直す").tap()
    dialog.get_by_role("button", name="遊ぶ").tap()
    expect_playing(page, MAZE)


def test_encodings_images_and_bad_files(visit):
    page = visit(LINK)
    clear = np.zeros((MAZE.height, MAZE.width, 4), np.uint8)
    clear[..., 3] = 255 * np.asarray(MAZE)
    Image.fromarray(clear.repeat(40, 0).repeat(40, 1)).save(picture := io.BytesIO(), "PNG")
    wide = "迷路\n" + drawn("■", "\u3000")
    good = {
        name: wide.encode(name) for name in ("cp932", "euc_jp", "utf-16", "utf-16-be", "utf-32")
    }
    good |= {"dos": drawn("█").encode("cp437"), "clear.png": picture.getvalue()}
    good |= {f"ours.{format}": write_maze(MAZE, format, solve(MAZE)) for format in ("png", "json")}
    for name, data in good.items():
        expect(drop(page, data, name)).to_contain_text("11×7 tiles")
        expect(page.get_by_role("dialog")).to_contain_text("A perfect maze.")
    expect(drop(page, picture.getvalue()[:40], "cut.png").get_by_role("alert")).to_contain_text(
        "damaged"
    )
    for name, data in ("letter", b"Dear all,\nsee you soon.\n"), ("csv", b"team,score\nred,9\n"):
        dialog = drop(page, data, name)
        expect(dialog.get_by_role("alert")).to_contain_text("does not look like a maze")
        expect(dialog.get_by_role("checkbox")).to_have_count(0)
    expect(drop(page, b"", "empty").get_by_role("alert")).to_have_text("The file is empty.")
    page.keyboard.press("Escape")
    expect_playing(page, generate_maze(8, 6, seed="a/b"))


def test_a_map_too_big_for_a_link_is_played_checked_and_solved(visit):
    maze = generate_maze(330, 330, seed=1)
    page = visit(LINK)
    for use, route in ("Check", "lab/check"), ("Solve", "lab/search"), ("Play", "maze"):
        dialog = drop(page, write_maze(maze, "png"), "big.png")
        expect(dialog).to_contain_text("too big for a link")
        expect(dialog.get_by_role("button", name="Share")).to_have_count(0)
        dialog.get_by_role("button", name=use).click()
        page.wait_for_url(f"**/#/{route}?*map=0*")
        expect(page.locator("main > .view:not([inert]) canvas").first).to_be_visible()
        expect(page.locator("body")).to_have_attribute("data-state", "ready")
    page.reload()
    expect_playing(page, maze)
    expect(visit(page.url).get_by_role("alert").filter(has_text="open its file")).to_be_visible()


def test_a_map_that_the_first_release_held_still_opens(visit):
    code = encode_map(MAZE)
    held = {"handle": hold_code(code), "code": code}
    page = visit(LINK)
    page.evaluate(
        """(held) => new Promise((resolve) => {
            const opening = indexedDB.open("meiro-maps", 1);
            opening.onupgradeneeded = () => {
                opening.result.createObjectStore("held").put([held], "latest");
            };
            opening.onsuccess = () => resolve(opening.result.close());
        })""",
        held,
    )
    page.evaluate("(link) => { location.hash = link; }", f"#/maze?v=1&map={held['handle']}")
    page.reload()
    expect_playing(page, MAZE)


def test_a_png_whose_library_did_not_arrive_says_so_and_can_be_tried_again(visit):
    page = visit(LINK)
    page.route("**/assets/png-*", lambda route: route.fulfill(body="cut short"))
    open_drawer(page)
    page.get_by_role("button", name="PNG").click()
    expect(page.get_by_role("alert").filter(has_text="connection")).to_be_visible()
    page.unroute("**/assets/png-*")
    open_drawer(page)
    with page.expect_download() as saving:
        page.get_by_role("button", name="PNG").click()
    assert read_maze(saving.value.path()) == generate_maze(8, 6, seed="a/b")


def test_downloads_are_the_engines_own_and_open_again(visit):
    page = visit(LINK)
    maze = generate_maze(8, 6, seed="a/b")
    fetched = "() => performance.getEntries().some(({name}) => name.includes('assets/png-'))"
    for label, format, extension in ("SVG", "svg", "svg"), ("Text", "text", "txt"), ("PNG",) * 3:
        open_drawer(page)
        with page.expect_download() as saving:
            page.get_by_role("button", name=label).click()
        assert saving.value.suggested_filename == f"meiro-eller-8x6-a-b.{extension.lower()}"
        assert page.evaluate(fetched) == (label == "PNG")
        if label == "PNG":
            assert read_maze(saving.value.path()) == maze
        else:
            assert saving.value.path().read_bytes() == write_maze(maze, format)
    open_drawer(page)
    with page.expect_file_chooser() as choosing:
        page.get_by_role("button", name="Open a maze file").click()
    choosing.value.set_files(saving.value.path())
    expect(page.get_by_role("dialog")).to_contain_text("Read as an image, 17×13 tiles.")
