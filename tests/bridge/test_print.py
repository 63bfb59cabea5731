import re
from itertools import pairwise

import pytest

import meiro
from linked import maze_from_link
from meiro import limits
from meiro.bridge import print as sheets
from meiro.formats.readers.reading import read_bytes
from meiro.games.maze.difficulty import LEVELS, hardest, level_of
from meiro.map_code import encode_map
from meiro.slices import finish


def draw(fields):
    return finish(sheets.draw(f"#/print?{fields}"))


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


@pytest.mark.parametrize(
    "mazes", ["level=easy", "algorithm=dig&size=9x4&braid=50", "size=1x1", "size=1x7"]
)
@pytest.mark.parametrize("seed", ["a", "%E8%BF%B7" * limits.SEED_LENGTH], ids=["short", "longest"])
def test_each_figure_is_the_maze_of_its_link_with_two_doors_and_a_way_between(mazes, seed):
    mazes_drawn = draw(f"{mazes}&seed={seed}&perpage=4&pages=3")["mazes"]
    assert len({printed["link"] for printed in mazes_drawn}) == 12
    for printed in mazes_drawn:
        maze, figure = maze_from_link(printed["link"]), printed["figure"]
        doors = [(1, 0), (maze.width - 2, maze.height - 1)]
        assert inked(figure["walls"]) == walls_of(maze) - set(doors)
        turns = [(int(x), int(y)) for x, y in re.findall(r"(\d+) (\d+)", figure["route"])]
        route = set().union(*(tiles_between(*leg) for leg in pairwise(turns)))
        assert [turns[0], turns[-1]] == doors
        assert not route & inked(figure["walls"])
        assert len(route) == meiro.solve(maze).length + 3


def test_the_first_maze_is_the_one_that_the_link_names():
    first = draw("v=1&algorithm=wilson&size=7x5&seed=hello&braid=10&pages=2")["mazes"][0]
    maze = meiro.generate_maze(7, 5, algorithm="wilson", seed="hello", braid=10)
    assert maze_from_link(first["link"]) == maze


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_gives_mazes_of_that_level(level):
    (printed,) = draw(f"level={level}&seed=a")["mazes"]
    maze = maze_from_link(printed["link"])
    assert (level_of(maze), maze) == (level, hardest(LEVELS[level], "a-1"))


def test_the_layout_does_not_change_the_mazes():
    tall, wide = draw("size=5x5&seed=a&pages=6"), draw("size=5x5&seed=a&perpage=6&paper=letter")
    assert tall["mazes"] == wide["mazes"]
    assert (tall["pages"], wide["pages"]) == ([[n] for n in range(6)], [list(range(6))])


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("size", "per_page", "grid"),
    [("9x9", 2, (1, 2)), ("9x9", 4, (2, 2)), ("9x9", 6, (2, 3)), ("5x30", 2, (2, 1))],
)
def test_mazes_lie_so_that_they_come_out_largest(paper, size, per_page, grid):
    drawing = draw(f"size={size}&perpage={per_page}&paper={paper}")
    assert (drawing["across"], drawing["down"]) == grid
    assert not drawing["tooFine"]


def test_passages_too_fine_for_a_pencil_are_reported():
    assert draw("size=60x60&perpage=6")["tooFine"]
    assert not draw("size=60x60")["tooFine"]


def test_a_map_is_copied_as_it_is_and_has_one_key():
    code = encode_map(read_bytes(b"######\n#S #G#\n#  # #\n######\n"))
    drawing = draw(f"map={code}&perpage=2&pages=2")
    (printed,) = drawing["mazes"]
    figure = printed["figure"]
    assert (drawing["pages"], drawing["keyPages"]) == ([[0, 0], [0, 0]], [[0]])
    assert (figure["start"], figure["goals"], figure["doors"]) == ((1, 1), ((4, 1),), False)
    assert figure["route"] == ""


def test_a_link_is_made_complete_and_then_stays_as_it_is():
    link = sheets.order("#/print?title=+a%26b%0A%3Cc%3E&seed=x", paper="letter")["link"]
    assert link == (
        "#/print?v=1&level=medium&seed=x&perpage=1&pages=1&paper=letter&answers=1"
        "&title=a%26b%20%3Cc%3E"
    )
    order = sheets.order(link)
    assert order["link"] == sheets.revise(order["fields"])["link"] == link


def test_half_a_character_in_the_form_is_replaced():
    assert sheets.revise({"title": "a\ud83c", "pages": ""})["fields"]["title"] == "a?"


@pytest.mark.parametrize(
    "fields",
    [
        "v=2",
        "level=brutal",
        "perpage=3",
        "pages=0",
        f"pages={limits.PRINT_PAGES + 1}",
        "paper=a3",
        "answers=yes",
        "title=%E8",
        f"title={'x' * 81}",
        "size=0x0",
        "size=1000x1000&perpage=4",
    ],
)
def test_a_bad_link_is_refused_before_any_maze_is_made(fields):
    with pytest.raises(meiro.MeiroError, match="^" + fields.partition("=")[0]):
        sheets.order(f"#/print?{fields}")


def test_progress_only_rises():
    progress = list(sheets.draw(f"#/print?size=4x4&perpage=6&pages={limits.PRINT_PAGES}"))
    assert all(0 <= before <= after + 1e-9 <= 1.001 for before, after in pairwise(progress))
    assert len(progress) >= 6 * limits.PRINT_PAGES
