import re
import unicodedata
from urllib.parse import parse_qs

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import meiro
from linked import maze_from_link
from meiro import MeiroError
from meiro.games.maze.spec import MazeSpec
from meiro.links import Link, write_link


def spec(address):
    return MazeSpec.from_link(Link.parse(address), today="2027-01-31")


@given(st.text(max_size=40))
@example("<img src=x>")
@example("迷路 🎲")
@example("a&b=c#d+e%20.")
def test_any_seed_survives_a_link(seed):
    link = write_link("maze", seed=seed)
    assert re.fullmatch(r"#/maze\?seed=[\w%-]*", link, re.ASCII)
    assert parse_qs(link.partition("?")[2], keep_blank_values=True) == {"seed": [seed]}
    assert Link.parse(f"https://example.org/a/{link}").seed() == unicodedata.normalize("NFC", seed)


@pytest.mark.parametrize(
    ("address", "complete"),
    [
        ("#/maze?seed=hello", "#/maze?v=1&algorithm=eller&size=20x20&seed=hello"),
        ("#/maze/?size=7&seed=a+b&utm=%", "#/maze?v=1&algorithm=eller&size=7x7&seed=a%20b"),
        ("#?braid=30&seed=&algorithm=dig", "#/maze?v=1&algorithm=dig&size=20x20&seed=&braid=30"),
        ("#/daily", "#/daily?v=2&date=2027-01-31"),
        ("#/daily?utm=x", "#/daily?v=1&date=2027-01-31"),
        ("#/path?stage=7", "#/path?v=1&stage=7"),
    ],
)
def test_missing_fields_take_their_defaults(address, complete):
    assert spec(address).link == complete == spec(complete).link


def test_a_missing_seed_is_drawn():
    assert spec("").link != spec("").link


@pytest.mark.parametrize(
    ("address", "field"),
    [
        ("#/maze?size=0", "size"),
        ("#/maze?size=99999x99999", "size"),
        ("#/maze?size=3x", "size"),
        ("#/maze?algorithm=nope", "algorithm"),
        ("#/maze?seed=%E8%BF", "seed"),
        ("#/maze?seed=%zz", "seed"),
        ("#/maze?seed=" + "x" * 201, "seed"),
        ("#/maze?braid=101", "braid"),
        ("#/maze?v=3&size=hexagonal", "v=3"),
        ("#/maze?v=0", "v"),
        ("#/daily?v=3", "v=3"),
        ("#/path?stage=41", "stage"),
        ("#/daily?date=2027-02-30", "date"),
        ("#/daily?date=20270131", "date"),
        ("#/descent", "route"),
        ("#/maze?x=" + "x" * 200_000, "link"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_names_its_field(address, field):
    with pytest.raises(MeiroError, match=f"^{field} "):
        spec(address)


def test_a_link_gives_the_librarys_maze():
    maze = meiro.generate_maze(9, 4, algorithm="prim", seed="迷路", braid=40)
    assert maze_from_link("https://example.org/" + MazeSpec.of(maze).link) == maze
