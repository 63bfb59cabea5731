"""Books, as Poppler reads them."""

import io
import re
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image, ImageFont

from meiro.bridge import print as page
from meiro.cli import main
from meiro.games.maze.spec import MazeSpec
from meiro.links import Link
from meiro.printing.contents import Contents, parse_levels
from meiro.slices import finish

pytestmark = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="Poppler is not installed")
SITE = "https://example.org/meiro/"
EVERYTHING = ["--grid", "mixed", "--shape", "mixed", "--cover", "--pictures", "--name-line"]


def poppler(*command):
    done = subprocess.run(command, capture_output=True, check=True)
    assert b"Error" not in done.stderr
    return done.stdout


@pytest.fixture
def book(tmp_path):
    def book(*words):
        path = tmp_path / "book.pdf"
        assert main(["book", "--seed", "s", *words, "-o", str(path)]) == 0
        return path

    return book


def texts(pdf):
    return poppler("pdftotext", "-raw", pdf, "-").decode().split("\f")[:-1]


def picture(pdf, number, dpi=50):
    data = poppler("pdftoppm", "-r", str(dpi), "-f", str(number), "-l", str(number), pdf)
    return np.asarray(Image.open(io.BytesIO(data)))


def test_a_book_is_graded_numbered_through_and_keyed_six_to_a_page(book):
    pdf = book("--count", "9", "--title", "Zoë's (mazes) \\ 1")
    pages = texts(pdf)
    assert all(text.startswith("Zoë's (mazes) \\ 1") for text in pages)
    levels = ["Easy"] * 3 + ["Medium"] * 3 + ["Hard"] * 3
    assert re.findall(r"No\. (\d+) (\w+)", "".join(pages[:9])) == [
        (str(number), level) for number, level in enumerate(levels, 1)
    ]
    keys = ["".join(sorted(re.findall(r"Answer (\d)", text))) for text in pages[9:]]
    assert keys == ["123456", "789"]
    assert "seed" not in "".join(pages)
    assert len(poppler("pdfimages", "-list", pdf).splitlines()) == 2, "only its heading"
    assert (np.ptp(picture(pdf, 10), axis=2) == 0).all(), "no colour"


@pytest.mark.parametrize(("paper", "per_page"), [("a4", "1"), ("letter", "2"), ("a4", "6")])
def test_nothing_leaves_the_part_of_the_paper_that_a_printer_reaches(book, paper, per_page):
    words = ["--paper", paper, "--per-page", per_page, "--title", "WM " * 26, "--captions"]
    pdf = book("--count", "5", "--levels", "easy", "--site", SITE, *EVERYTHING, *words)
    size = {"a4": b"595.28 x 841.89", "letter": b"612 x 792"}[paper]
    assert size in poppler("pdfinfo", pdf)
    for number in range(1, len(texts(pdf)) + 1):
        inked = picture(pdf, number).min(2) < 255
        assert inked[19:-19, 19:-19].sum() == inked.sum() > 0.05 * inked.size


def test_each_code_holds_the_link_that_makes_its_maze(book):
    """The modules are read off the page, and compared with the library's for the same address."""
    from qrcodegen import QrCode, QrSegment

    pdf = book("--count", "2", "--grid", "hex", "--shape", "cat", "--site", SITE + "#/today")
    addresses = re.findall(r"http\S+", poppler("pdfinfo", "-url", pdf).decode())
    contents = Contents("s", 2, parse_levels("easy..hard"), ("hex",), ("cat",))
    assert len(addresses) == 2
    for number, address in enumerate(addresses, 1):
        assert address.startswith(SITE + "#/maze?v=2&")
        maze = finish(MazeSpec.from_link(Link.parse(address)).build_any())
        assert maze == finish(contents.maze(number))
        code = QrCode.encode_segments(
            [QrSegment.make_bytes(address.encode())], QrCode.Ecc.LOW, mask=2
        )
        side = range(code.get_size())
        middles = (np.array(side) + 0.5) * 0.36
        rows, columns = (((at + middles) * 10).astype(int) for at in (31, 195 - len(side) * 0.36))
        seen = picture(pdf, number, 254)[np.ix_(rows, columns)][:, :, 0] < 128
        assert seen.tolist() == [[code.get_module(x, y) for x in side] for y in side]


def test_the_page_and_the_command_bind_the_same_book(book):
    pdf = book("--count", "3", "--levels", "first..easy", "--site", SITE, *EVERYTHING)
    link = "#/print?v=2&levels=first..easy&grid=mixed&shape=mixed&count=3&seed=s"
    reader = {"site": SITE, "words": {}, "titles": {}}
    saved = finish(page.pdf(f"{link}&cover=1&pictures=1&name=1", reader, []))
    assert saved["data"] == pdf.read_bytes()


def test_heavier_lines_take_more_ink(book):
    inks = [
        (255 - picture(book("--count", "1", "--weight", weight), 1, 100)).sum()
        for weight in ("fine", "normal", "bold")
    ]
    assert 1.2 * inks[0] < inks[1] < inks[2] / 1.2


def test_a_title_that_the_pdfs_fonts_lack_goes_in_once_as_a_picture(book, tmp_path, capsys):
    (font := tmp_path / "font.ttf").write_bytes(ImageFont.load_default(10).font_bytes)
    assert main(["book", "--count", "1", "--title", "迷路", "--font", str(font), "-o", "-"]) == 2
    assert "no letter '迷'" in capsys.readouterr().err
    try:
        ImageFont.truetype("NotoSansCJK-Regular.ttc")
    except OSError:
        pytest.skip("no Japanese font is installed")
    pdf = book("--count", "2", "--title", "迷路の本")
    images = poppler("pdfimages", "-list", pdf).splitlines()[2:]
    assert (len(images), len({line.split()[10] for line in images})) == (3, 1)
    assert (picture(pdf, 1, 100)[60:90, 59:177] < 128).mean() > 0.2


def test_a_mixed_book_takes_its_turns_as_released():
    contents = Contents("s", 12, parse_levels("first..hard"), ("mixed",), ("mixed",))
    specs = [contents.spec(number) for number in range(1, 13)]
    assert " ".join(f"{spec.level}:{spec.grid}:{spec.shape}" for spec in specs) == (
        "first:square:star first:hex:diamond first:circle:"
        " easy:weave:moon easy:triangle:heart easy:square:cat"
        " medium:hex:rocket medium:circle: medium:weave:bear"
        " hard:triangle:butterfly hard:square:tree hard:hex:car"
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--count 0", "--count must be"),
        ("--count 301", "from 1 to 300"),
        ("--levels easy..brutal", "levels must be one of first"),
        ("--grid circle --shape cat", "takes no shape"),
        ("--shape cat,unicorn", "shape must be one of"),
        ("--shape cat --text Mia", "cannot go with"),
        ("--site example.org", "--site must look like"),
        ("--per-page 3", "invalid choice"),
        ("-o book.png", "extension"),
    ],
)
def test_bad_input_is_refused_and_writes_nothing(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["book", "-o", "book.pdf", *words.split()]) == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
