"""The print mode, and the PDFs that Chromium makes of it, as Poppler reads them."""

import re
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from browser.maze_player import expect_maze, expect_state, press
from browser.routes import OPEN_MODE
from meiro import generate_maze, limits
from meiro.bridge import print as sheets
from meiro.formats.readers.reading import read_bytes
from meiro.grids.shapes import SHAPES
from meiro.map_code import encode_map
from meiro.slices import finish

POINTS = {"a4": (595, 842), "letter": (612, 792)}
needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="Poppler is not installed")


def poppler(*command):
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def print_to_pdf(page, path):
    """The text of each page."""
    page.pdf(path=path, prefer_css_page_size=True, print_background=True)
    return poppler("pdftotext", "-raw", path, "-").split("\f")[:-1]


def open_link(page, fields):
    assert page.evaluate(OPEN_MODE, f"#/print?{fields}") == "ready"


def control(page, label):
    return page.locator(".view:not([inert])").get_by_label(label, exact=True)


def expect_summary(page, text):
    expect(page.locator(".play-title [role=status]")).to_have_text(text)


def walls_on_show(page):
    return page.locator(".sheet [data-part=walls]").evaluate_all(
        "paths => paths.map((path) => path.getAttribute('d'))"
    )


def walls_in_cpython(page):
    drawing = finish(sheets.draw(page.url, {"site": "", "words": {}, "titles": {}}))
    return re.findall(r'data-part="walls" d="(.*?)"', "".join(drawing["pages"]))


@needs_poppler
@pytest.mark.parametrize("paper", POINTS)
def test_every_layout_fills_its_pages_in_black_vectors_on_white(visit, tmp_path, paper):
    page = visit("#/print", dark=paper == "a4")
    layouts = [(1, "20x20"), (2, "12x12"), (4, "12x12"), (6, "9x9"), (1, "4x60"), (2, "5x30")]
    for per_page, size in layouts:
        open_link(page, f"size={size}&seed=s&perpage={per_page}&pages=2&paper={paper}&title=3B")
        pdf = tmp_path / f"{per_page}-{size}.pdf"
        texts = print_to_pdf(page, pdf)
        assert len(texts) == 4
        for number, text in enumerate(texts):
            mazes = range(number % 2 * per_page + 1, (number % 2 + 1) * per_page + 1)
            seeds = ["s" if maze == 1 else f"s-{maze}" for maze in mazes]
            assert text.startswith("3B")
            assert ("Answers" in text) == (number >= 2)
            assert re.findall(r"seed\s(\S+)", text) == seeds
            assert text.count("Start") == text.count("Goal") == per_page
        sizes = re.findall(r"size: +([\d.]+) x ([\d.]+)", poppler("pdfinfo", "-l", "4", pdf))
        assert {(round(float(w)), round(float(h))) for w, h in sizes} == {POINTS[paper]}
        assert len(poppler("pdfimages", "-list", pdf).splitlines()) == 2, "only its heading"

        poppler("pdftoppm", "-r", "50", pdf, pdf.with_suffix(""))
        for number in range(1, 5):
            pixels = np.asarray(Image.open(tmp_path / f"{pdf.stem}-{number}.ppm"))
            assert (pixels == pixels[:, :, :1]).all(), "no colour"
            assert 0.8 < (pixels == 255).mean() < 0.99
            inside = pixels[19:-19, 19:-19]  # printers cannot reach the outer centimetre
            assert (inside < 255).sum() == (pixels < 255).sum()
            assert (pixels[-45:] < 255).any(), "the sheet reaches the foot of the paper"


@needs_poppler
def test_the_most_pages_that_can_be_asked_for(visit, tmp_path):
    page = visit(f"#/print?size=5x5&seed=a&perpage=6&pages={limits.PRINT_PAGES}", phone=True)
    texts = print_to_pdf(page, tmp_path / "book.pdf")
    assert [text.count("Start") for text in texts] == [6] * 2 * limits.PRINT_PAGES


@pytest.mark.parametrize("phone", [False, True])
def test_the_form_the_link_and_the_preview_agree(visit, check_accessible, phone):
    page = visit("#/print?seed=a", phone=phone, dark=phone)
    expect_summary(page, "1 maze, 2 pages in all")
    title = "<img src=x> 3年B組 & co"
    control(page, "Difficulty").select_option("easy")
    control(page, "Per page").select_option("4")
    control(page, "Mazes").fill("12")
    if phone:
        page.get_by_text("Title, keys and look").tap()
    control(page, "Paper").select_option("letter")
    control(page, "Answer keys").select_option("None")
    control(page, "Title").press_sequentially(title)
    expect(page.locator(".sheet [data-part=title]")).to_have_text([title] * 3)
    expect_summary(page, "12 mazes, 3 pages in all")
    expect(control(page, "Title")).to_be_focused()
    expect(page.locator(".sheet").first).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_role("button", name="Print")).to_be_in_viewport(ratio=1)
    assert "v=2&levels=easy&seed=a&count=12&perpage=4&keys=0&paper=letter" in page.url
    walls = walls_in_cpython(page)
    assert len(walls) == 12
    assert walls_on_show(page) == walls
    check_accessible(page)

    page.reload()
    expect(control(page, "Title")).to_have_value(title)
    assert walls_on_show(page) == walls
    press(page, "New mazes")
    expect(control(page, "Seed")).to_have_value(re.compile(r"^\w{7}$"))
    assert not set(walls_on_show(page)) & set(walls)
    open_link(page, "seed=b")
    expect(control(page, "Paper")).to_have_value("letter")


def test_print_takes_what_was_just_typed_and_a_bad_field_stops_it(visit):
    page = visit("#/print?size=6x6&seed=a")
    page.evaluate("() => { window.print = () => { window.printed = location.hash } }")
    walls, link = walls_on_show(page), page.url
    control(page, "Size").fill("6x0")
    press(page, "Print")
    expect(page.locator(".print-problem")).to_contain_text("Size must look like")
    assert (walls_on_show(page), page.url) == (walls, link)
    assert page.evaluate("() => window.printed") is None
    control(page, "Size").fill("150x150")
    press(page, "Print")
    page.wait_for_function("() => window.printed?.includes('150x150')")
    expect(page.locator(".print-problem")).to_contain_text("too fine")


def test_long_work_shows_its_progress_and_can_be_cancelled(visit):
    page = visit("#/print?level=expert&seed=a&perpage=6")
    link = page.url
    control(page, "Mazes").fill(str(limits.BOOK_MAZES))
    page.wait_for_function("() => document.querySelector('.working progress')?.value > 0")
    press(page, "Cancel")
    expect(page.locator(".print-problem")).to_contain_text("Cancelled")
    expect_summary(page, "6 mazes, 2 pages in all")
    assert page.url == link


def test_a_maze_goes_to_paper_and_its_caption_leads_back(visit):
    page = visit("#/maze?v=1&algorithm=wilson&size=9x7&seed=a%26b&braid=30")
    press(page, "Menu")
    press(page, "Print")
    control(page, "Captions").check()
    caption = page.get_by_role("link", name="Wilson · 9×7 · loops 30% · seed a&b")
    caption.click()
    expect_maze(page, generate_maze(9, 7, algorithm="wilson", seed="a&b", braid=30))


def test_a_map_from_a_file_is_marked_at_its_ends_in_japanese(visit):
    code = encode_map(read_bytes(b"######\n#S  G#\n#  # #\n######\n"))
    page = visit(f"#/print?v=1&map={code}", locale="ja")
    expect(page.locator("[data-part=number], [data-part=note]")).to_have_text(
        ["第1問", "SからGまで", "第1問の答え", "SからGまで"]
    )
    expect(page.locator("[data-part=figure] text")).to_have_text(["S", "G", "S", "G"])
    control(page, "問題数").fill("6")
    control(page, "1枚あたり").select_option("6")
    expect_summary(page, "迷路6問・全2ページ")
    assert f"map={code}&count=6&perpage=6" in page.url
    page.evaluate(OPEN_MODE, "#/print?perpage=3")
    expect_state(page, "error")
    expect(page.locator("main [role=alert]")).to_contain_text("perpage は 1, 2, 4, 6")


@needs_poppler
def test_a_book_in_a_childs_name_comes_down_as_a_pdf_on_a_phone(visit, tmp_path):
    page = visit("#/print", phone=True, locale="ja")
    page.evaluate("() => { window.print = () => { throw new Error('a print dialog') } }")
    expect_summary(page, "迷路6問・全8ページ")
    control(page, "形").select_option("picture")
    wrong = {"name": "cat.png", "mimeType": "image/png", "buffer": b"no picture"}
    control(page, "シルエットの画像").set_input_files(wrong)
    expect(page.locator(".print-problem")).to_contain_text("画像として読めません")
    control(page, "マスの形").select_option("hex")
    control(page, "形").select_option("text")
    control(page, "名前やことば").fill("Mia")
    control(page, "問題数").fill("2")
    page.get_by_text("タイトル・答え・見た目").tap()
    control(page, "タイトル").fill("みあの迷路")
    with page.expect_download() as saving:
        page.get_by_role("button", name="PDFをダウンロード").tap()
    assert saving.value.suggested_filename == "meiro-みあの迷路.pdf"
    saving.value.save_as(pdf := tmp_path / "book.pdf")
    facts = poppler("pdfinfo", pdf)
    assert re.search(r"Title: +みあの迷路\n.*Pages: +4\n", facts, re.DOTALL)

    addresses = re.findall(r"http\S+", poppler("pdfinfo", "-url", pdf))
    assert len(addresses) == 2
    assert all("grid=hex" in address and "mask=" in address for address in addresses)
    poppler("pdftoppm", "-r", "50", "-gray", "-l", "1", "-singlefile", pdf, tmp_path / "cover")
    title = np.asarray(Image.open(tmp_path / "cover.pgm"))[60:115, 60:-60]
    assert 0.08 < (title < 128).mean() < 0.5

    walls = walls_on_show(page)
    page.reload()
    expect(control(page, "形")).to_have_value("mask")
    assert walls_on_show(page) == walls


@pytest.mark.smoke
def test_every_shape_has_the_same_cells_in_the_page(visit):
    mazes = f"grid=square,hex,triangle&shape={','.join(SHAPES)}&count={3 * len(SHAPES)}"
    page = visit(f"#/print?v=2&{mazes}&size=20x20&seed=a&perpage=6&keys=0&qr=0")
    assert walls_on_show(page) == walls_in_cpython(page)
    open_link(page, "v=2&levels=first..hard&grid=hex,weave&shape=mixed&count=8&seed=a&keys=0")
    assert walls_on_show(page) == walls_in_cpython(page)
