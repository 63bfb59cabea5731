import hashlib
import json
import re
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest

import meiro
from linked import maze_from_link
from meiro import limits
from meiro.bridge import print as sheets
from meiro.formats.readers.reading import read_bytes
from meiro.games.maze.difficulty import LEVELS, hardest, level_of
from meiro.games.maze.spec import MazeSpec
from meiro.links import Link
from meiro.map_code import encode_map
from meiro.slices import finish

READER = {"site": "https://example.org/", "words": {}, "titles": {}}
RELEASED = json.loads((Path(__file__).parent / "sheets-v1.json").read_text("utf-8"))


def draw(fields):
    return finish(sheets.draw(f"#/print?{fields}", READER))


def pages_of(fields):
    return [ElementTree.fromstring(svg) for svg in draw(fields)["pages"]]


def parts(page, name):
    return page.findall(f".//*[@data-part='{name}']")


def links(pages):
    return [link.get("href") for page in pages for link in page.findall(".//{*}a")]


def tiles_between(a, b):
    (left, right), (top, bottom) = sorted([a[0], b[0]]), sorted([a[1], b[1]])
    return {(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)}


def inked(walls):
    tiles = set()
    for x, y, way, length in re.findall(r"M(\d+) (\d+)([hv])(\d+)", walls):
        x, y, length = int(x), int(y), int(length)
        tiles |= tiles_between((x, y), (x + length, y) if way == "h" else (x, y + length))
    return tiles


def walls_of(maze):
    everywhere = tiles_between((0, 0), (maze.width - 1, maze.height - 1))
    return {tile for tile in everywhere if maze.is_wall(*tile)}


@pytest.mark.parametrize("fields", RELEASED)
def test_a_released_link_keeps_its_sheets(fields):
    """The sample has, for each page that the release drew, a digest of its walls and routes."""
    digests = []
    for page in pages_of(fields):
        paths = [part.get("d") for name in ("walls", "route") for part in parts(page, name)]
        digests.append(hashlib.sha256("".join(paths).encode()).hexdigest()[:12])
    assert digests == RELEASED[fields]["pages"]
    assert sheets.order(f"#/print?{fields}")["link"] == RELEASED[fields]["link"]


@pytest.mark.parametrize(
    "mazes", ["level=easy", "algorithm=dig&size=9x4&braid=50", "size=1x1", "size=1x7"]
)
@pytest.mark.parametrize("seed", ["a", "%E8%BF%B7" * limits.SEED_LENGTH], ids=["short", "longest"])
def test_each_figure_is_the_maze_of_its_link_with_two_doors_and_a_way_between(mazes, seed):
    *sheet, key, next_key = pages_of(f"{mazes}&seed={seed}&perpage=4&pages=2")
    walls = [part.get("d") for page in sheet for part in parts(page, "walls")]
    routes = [part.get("d") for page in (key, next_key) for part in parts(page, "route")]
    assert len(set(links(sheet))) == 8
    for link, drawn, route in zip(links(sheet), walls, routes, strict=True):
        maze = maze_from_link(link)
        doors = [(1, 0), (maze.width - 2, maze.height - 1)]
        assert inked(drawn) == walls_of(maze) - set(doors)
        turns = [(int(x), int(y)) for x, y in re.findall(r"(\d+) (\d+)", route)]
        tiles = set().union(*(tiles_between(*leg) for leg in pairwise(turns)))
        assert [turns[0], turns[-1]] == doors
        assert not tiles & inked(drawn)
        assert len(tiles) == meiro.solve(maze).length + 3


@pytest.mark.parametrize(
    "options",
    [
        {"algorithm": "wilson", "braid": 10},
        {"grid": "hex", "shape": "heart", "ends": "random"},
        {"ends": "farthest"},
    ],
)
def test_the_first_maze_is_the_one_that_the_link_names(options):
    fields = "".join(f"&{name}={value}" for name, value in options.items())
    first, _ = links(pages_of(f"v=2&size=12x11&seed=hello&count=2{fields}"))
    spec = MazeSpec.from_link(Link.parse(first))
    assert finish(spec.build_any()) == meiro.generate_maze(12, 11, seed="hello", **options)


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_gives_mazes_of_that_level(level):
    (link,) = links(pages_of(f"level={level}&seed=a"))
    maze = maze_from_link(link)
    assert (level_of(maze), maze) == (level, hardest(LEVELS[level], "a-1"))


@pytest.mark.parametrize("mazes", ["level=easy", "levels=first..easy&grid=mixed&shape=mixed"])
def test_the_layout_does_not_change_the_mazes(mazes):
    tall = pages_of(f"v=2&{mazes}&seed=a&count=6")
    wide = pages_of(f"v=2&{mazes}&seed=a&count=6&perpage=6&paper=letter&cover=1&keys=0")
    assert links(tall) == links(wide)
    assert (len(tall), len(wide)) == (7, 2)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("size", "per_page", "grid"),
    [("9x9", 2, (1, 2)), ("9x9", 4, (2, 2)), ("9x9", 6, (2, 3)), ("5x30", 2, (2, 1))],
)
def test_mazes_lie_so_that_they_come_out_largest(paper, size, per_page, grid):
    numbers = parts(pages_of(f"size={size}&perpage={per_page}&paper={paper}")[0], "number")
    assert tuple(len({number.get(axis) for number in numbers}) for axis in "xy") == grid


def test_passages_too_fine_for_a_pencil_are_reported():
    assert draw("size=60x60&perpage=6")["tooFine"]
    assert not draw("size=60x60")["tooFine"]


def test_a_map_is_copied_as_it_is_and_has_one_key():
    code = encode_map(read_bytes(b"######\n#S #G#\n#  # #\n######\n"))
    pages = pages_of(f"map={code}&perpage=2&pages=2")
    assert [len(parts(page, "walls")) for page in pages] == [2, 2, 1]
    assert [note.text for note in parts(pages[2], "note")] == ["From S to G", "there is no route"]


@pytest.mark.parametrize(
    ("address", "whole"),
    [
        (
            "title=+a%26b%0A%3Cc%3E&seed=x&grid=hex&cover=1",
            "v=1&level=medium&seed=x&perpage=1&pages=1&paper=letter&answers=1"
            "&title=a%26b%20%3Cc%3E",
        ),
        (
            "v=2&levels=hard,easy&grid=hex,circle&shape=cat&seed=x&count=7&perpage=2&name=1",
            "v=2&levels=easy%2Chard&grid=hex%2Ccircle&shape=cat&seed=x&count=7&perpage=2&keys=6"
            "&paper=letter&weight=normal&cover=0&name=1&pictures=0&captions=0&qr=1",
        ),
        (
            "v=2&grid=hex&shape=star&seed=x&size=12&keys=0",
            "v=2&grid=hex&shape=star&algorithm=backtracker&size=12x12&ends=farthest&seed=x&count=1"
            "&perpage=1&keys=0&paper=letter&weight=normal&cover=0&name=0&pictures=0&captions=0&qr=1",
        ),
    ],
)
def test_a_link_is_made_complete_and_then_stays_as_it_is(address, whole):
    link = sheets.order(f"#/print?{address}", paper="letter")["link"]
    assert link == f"#/print?{whole}"
    order = sheets.order(link)
    assert order["link"] == sheets.revise(order["fields"])["link"] == link


def test_half_a_character_in_the_form_is_replaced():
    assert sheets.revise({"title": "a\ud83c", "count": ""})["fields"]["title"] == "a?"


@pytest.mark.parametrize(
    "fields",
    [
        "v=3",
        "level=brutal",
        "level=first",
        "levels=easy..brutal&v=2",
        "grid=hex,mixed&v=2",
        "grid=circle&shape=cat&v=2",
        "shape=unicorn&v=2",
        "algorithm=eller&grid=square,hex&count=2&v=2",
        f"count={limits.BOOK_MAZES + 1}&v=2",
        "keys=3&v=2",
        "perpage=3",
        "pages=0",
        f"pages={limits.PRINT_PAGES + 1}",
        "paper=a3",
        "answers=yes",
        "title=%E8",
        f"title={'x' * 81}",
        "size=0x0",
        "size=1000x1000&perpage=4",
        "size=600x600&grid=hex&v=2",
    ],
)
def test_a_bad_link_is_refused_before_any_maze_is_made(fields):
    with pytest.raises(meiro.MeiroError, match="^" + fields.partition("=")[0]):
        sheets.order(f"#/print?{fields}")


def test_progress_only_rises():
    progress = list(sheets.draw("#/print?size=4x4&perpage=6&pages=10", READER))
    assert all(0 <= before <= after + 1e-9 <= 1.001 for before, after in pairwise(progress))
    assert len(progress) >= 60


@pytest.mark.parametrize("title", ["\u200b", "\x01</text>&", "W" * 80, "迷" * 80, "שלום 12", "{0}"])
def test_any_title_stays_text_on_the_cover_and_on_every_page(title):
    link = sheets.revise({"title": title, "size": "3", "cover": "1", "name": "1"})["link"]
    for page in pages_of(link.partition("?")[2]):
        shown = "".join(line.text for line in parts(page, "title"))
        assert shown == title.replace("\x01", "\ufffd")
