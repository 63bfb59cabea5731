import re
from pathlib import Path

import pytest

import meiro
from linked import maze_from_link
from maze_samples import MAZE, drawn
from meiro.bridge import files
from meiro.formats.mazes.writing import write_maze
from meiro.links import write_link
from meiro.slices import finish

PROJECT = Path(__file__).resolve().parents[2]


def test_a_files_link_means_the_same_maze():
    found = finish(files.read(drawn().encode(), {"wall": "", "goal": " 3, 1 "}))
    assert (found["startFrom"], found["goalFrom"], found["length"]) == ("openings", "options", 3)
    assert maze_from_link(found["links"]["play"]) == MAZE._replace(goals=((3, 1),))
    assert found["held"] is None


def test_a_big_map_gets_a_handle():
    maze = meiro.generate_maze(400, 400, seed=1)
    found = finish(files.read(str(maze).encode(), {}))
    assert found["links"]["play"] == f"#/maze?v=1&map={found['held']['handle']}"
    assert maze_from_link(found["links"]["play"]) == maze


@pytest.mark.parametrize(
    ("data", "choices"),
    [
        (b"###\n###\n", {}),
        (b"#." * 3000, {}),
        (drawn().encode(), {"tileSize": "big"}),
        (drawn().encode(), {"start": "1"}),
    ],
    ids=["solid", "too wide", "tile size", "start"],
)
def test_what_the_page_cannot_use_is_refused(data, choices):
    with pytest.raises(meiro.MeiroError):
        finish(files.read(data, choices))


def test_size_is_refused_before_the_file_is_loaded():
    with pytest.raises(meiro.MeiroError, match="limit"):
        files.admit(10**9, b"###")


@pytest.mark.parametrize(
    ("seed", "name"),
    [
        ("../../a b.exe", "meiro-eller-3x2-a-b-exe.svg"),
        ("迷路 🎲\u202e", "meiro-eller-3x2-迷路.svg"),
        ("?", "meiro-eller-3x2.svg"),
    ],
)
def test_a_seed_makes_a_safe_name(seed, name):
    saved = finish(files.export(write_link("maze", size="3x2", seed=seed), "svg", False))
    assert saved["name"] == name
    assert saved["data"] == write_maze(meiro.generate_maze(3, 2, seed=seed), "svg")


def test_every_error_code_has_its_japanese():
    sources = [*(PROJECT / "py/meiro/formats/readers").rglob("*.py"), Path(files.__file__)]
    sources += [PROJECT / "py/meiro/ends.py", PROJECT / "py/meiro/map_code.py"]
    text = "".join(path.read_text("utf-8") for path in sources)
    codes = set(re.findall(r'"((?:file|map)-[a-z-]+)"', text))
    codes |= {f"file-{code}" for code in re.findall(r'message, "(?!file-|map-)([a-z-]+)"', text)}
    japanese = (PROJECT / "web/src/maze-files/errors.js").read_text("utf-8")
    codes -= {
        "file-mazes",
        "file-off-maze",
        "file-ends",
        "file-no-grid",
    }  # worded by the page
    assert len(codes) > 30
    assert [code for code in codes if f'"{code}":' not in japanese] == []
