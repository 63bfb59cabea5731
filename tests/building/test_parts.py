"""The page's Python is cut down, and comes in parts. Nothing that the page can do may need what
was cut, and nothing that a maze does may need a later part.

The browser tests guard this too: an import that fails there is a console error.
"""

import ast
import gzip
import marshal
from importlib import import_module
from inspect import signature
from itertools import product
from pathlib import Path

import pytest

from meiro.games.maze.twists import TWISTS
from meiro.grids import GRIDS
from sitebuild.bytecode import unzip_files, zip_files
from sitebuild.imports import module_name, outside_imports, reached_from
from sitebuild.lean import lean
from sitebuild.parts import FIRST_CALLED, engine_sources, packed, split
from sitebuild.pyodide import run_script
from sitebuild.tools import PYODIDE, install_web_packages

MAZES = [
    "#/maze?size=5x5&seed=a",
    "#/maze?v=2&shape=heart&seed=a",
    "#/path?stage=1",
    "#/daily?v=1&date=2027-01-31",
    *(f"#/maze?v=2&grid={grid}&seed=a" for grid in GRIDS),
    *(f"#/maze?v=2&twist={twist}&seed=a" for twist in TWISTS),
]
PLAY = {
    "light": {"on": True},
    "move": {"kind": "run", "at": 1, "angle": 90},
    "hint": {},
    "solution": {},
    "restart": {},
}
ADDRESSES = [
    "#/maze?size=0",
    "#/maze?size=" + "9" * 5000,
    "#/maze?v=99",
    "#/maze?seed=%E0%A4",
    "#/maze?map=AAAA",
    "#/daily?date=2027-02-30",
    "#/daily?date=2027-01-31",
    "#/daily?v=2&date=2027-01-31",
    "#/descent?seed=a",
    "#/dungeon?seed=a",
    "#/print?seed=a",
    *(f"#/lab/{lab}?seed=a" for lab in ["build", "search", "check", "dungeon", "diff"]),
    "#/maze?size=5x5&seed=%E8%BF%B7&braid=50",
]
ARGUMENTS = {
    "address": ADDRESSES,
    "link": ADDRESSES,
    "format": ["text", "svg", "png"],
    "today": ["2027-01-31"],
}
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp932", "euc-jp"]
FILES = [
    *("■■■\n■　■\n■■■\n".encode(encoding) for encoding in ENCODINGS),
    b"\x89PNG\r\n\x1a\n",
    b"\xff\xfe\xfd",
    b"{",
]
PLAIN = {str: "a", int: 1, float: 1.0, bool: True, list[str]: [], dict[str, str]: {}}


def calls_to_try(module):
    """Of each function that the page may call, with good and bad input."""
    for name in getattr(import_module(module), "__all__", []):
        choices = {
            key: FILES if p.annotation is bytes else ARGUMENTS.get(key, [PLAIN.get(p.annotation)])
            for key, p in signature(getattr(import_module(module), name)).parameters.items()
            if p.default is p.empty
        }
        for values in product(*choices.values()):
            yield module, name, dict(zip(choices, values, strict=True))


@pytest.fixture(scope="module")
def parts():
    install_web_packages()
    return split(engine_sources())


def tour(library, part, folder, calls=None):
    """The modules that were not found, how many calls were answered, and the reply to a bug."""
    modules = [module_name(path) for path in part if path.startswith("meiro/")]
    if calls is None:
        bridge = [module for module in modules if module.startswith("meiro.bridge.")]
        calls = [call for module in bridge for call in calls_to_try(module)]
    inputs = {"part": gzip.decompress(packed(part)), "plan": marshal.dumps((modules, calls), 2)}
    (folder / "library.zip").write_bytes(zip_files(library))
    outputs = run_script(Path(__file__).with_name("tour.py"), inputs, folder / "library.zip")
    return ast.literal_eval(outputs["report"].decode())


def cut_but_needed(library, part, folder):
    not_found, answered, _ = tour(library, part, folder)
    assert answered > 20
    stock = map(module_name, unzip_files((PYODIDE / "python_stdlib.zip").read_bytes()))
    return not_found & set(stock)


def test_nothing_needs_a_module_that_was_cut(parts, tmp_path):
    assert cut_but_needed(parts.library, parts.first | parts.later["rest"], tmp_path) == set()


def test_a_cut_module_would_be_noticed(parts, tmp_path):
    cut = {"_pylong", "encodings.cp932"}
    library, part = (
        {path: code for path, code in files.items() if module_name(path) not in cut}
        for files in (parts.library, parts.first | parts.later["rest"])
    )
    assert cut_but_needed(library, part, tmp_path) == cut


def test_only_bytecode_is_shipped_and_little_of_it(parts):
    paths = parts.library | parts.first | parts.later["rest"]
    assert all(path.endswith(".pyc") for path in paths)
    assert not {"asyncio", "argparse", "meiro.cli"} & set(map(module_name, paths))


def test_a_maze_is_played_and_a_bug_is_told_with_the_first_part_alone(parts, tmp_path):
    """Or a call might stop for a later one after changing the game, and then be made twice.

    A module named here is imported in a way that `sitebuild.imports` cannot see: import it
    plainly, or add it to `HIDDEN_IMPORTS`.
    """
    games = [
        ("meiro.bridge.maze", name, keywords)
        for address in MAZES
        for name, keywords in (
            {"begin": {"address": address, "today": "2027-01-31"}} | PLAY
        ).items()
    ]
    others = [call for module in FIRST_CALLED for call in calls_to_try(module)]
    not_found, answered, bug = tour(parts.library, parts.first, tmp_path, games + others)
    assert not_found & set(map(module_name, parts.later["rest"])) == {"traceback"}
    assert answered > len(games)
    assert b"meiro/bridge/dispatch.py" in bug
    assert b"TypeError: route() got an unexpected keyword argument" in bug


def test_the_other_modes_stay_out_of_the_first_part():
    others = ("meiro/games/crawl/", "meiro/games/defence/", "meiro/games/descent/")
    others += ("meiro/floors/", "meiro/printing/", "meiro/formats/readers/", "meiro/bridge/lab/")
    first = reached_from(FIRST_CALLED, engine_sources())
    assert [path for path in first if path.startswith(others)] == []


def test_imports_inside_functions_and_codecs_are_found():
    source = (
        b"def f(data):\n  import csv, meiro.maze\n  from os import path\n  data.decode('gb2312')"
    )
    found = outside_imports({"f.py": source})
    assert {"csv", "os.path", "encodings.gb2312"} <= found
    assert "meiro.maze" not in found


def test_lazy_and_computed_imports_are_followed_and_those_of_types_are_not():
    reached = {
        "a/__init__.py": b"if TYPE_CHECKING:\n  import a.typed\nelse:\n  import a.b",
        "a/b.py": b"def f():\n  from a.kinds import one",
        "a/kinds/__init__.py": b"import_module(f'{__name__}.{kind}')",
        "a/kinds/one.py": b"",
        "a/kinds/two.py": b"",
    }
    assert reached_from(["a"], reached | {"a/typed.py": b"", "a/unused.py": b""}) == reached


def outline(source):
    """A syntax tree with its lines, without what `lean` takes out."""
    nodes = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.FunctionDef | ast.Module) and ast.get_docstring(node):
            node.body[0].value.value = ""
        nodes.append(node)
    return ast.dump(nodes[0]), [
        node.lineno for node in ast.walk(nodes[0]) if "lineno" in vars(node)
    ]


def test_lean_source_is_the_same_program_on_the_same_lines():
    awkward = (
        'def f(\n 迷: "路" = "->", *a: list[\nint]\n) -> (\n int\n):\n """A\n b."""\n return 1\n'
    )
    assert b"int" not in lean(awkward.encode())
    for path, source in (engine_sources() | {"awkward": awkward.encode()}).items():
        assert outline(lean(source)) == outline(source), path
