"""The page's standard library is cut down. Nothing that the page can do may need what was cut.

The browser tests guard this too: an import that fails there is a console error.
"""

import ast
import gzip
import json
from pathlib import Path

import pytest

from sitebuild.bytecode import unzip_files, zip_files
from sitebuild.library import comes_first, engine_sources, library_imports, python_archives
from sitebuild.pyodide import run_script
from sitebuild.tools import PYODIDE, install_web_packages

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


def module_name(path):
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


@pytest.fixture(scope="module")
def archives():
    install_web_packages()
    library, first, rest = map(gzip.decompress, python_archives(engine_sources()))
    return unzip_files(library), unzip_files(first + rest)


def cut_but_needed(library, engine, folder):
    modules = [module_name(path) for path in engine]
    plan = {"modules": modules, "by_name": ARGUMENTS, "files": [file.hex() for file in FILES]}
    inputs = {"engine.zip": zip_files(engine), "plan.json": json.dumps(plan).encode()}
    (folder / "library.zip").write_bytes(zip_files(library))
    outputs = run_script(Path(__file__).with_name("tour.py"), inputs, folder / "library.zip")
    report = json.loads(outputs["report.json"])
    assert report["answered"] > 20
    stock = map(module_name, unzip_files((PYODIDE / "python_stdlib.zip").read_bytes()))
    return set(report["not_found"]) & set(stock)


def test_nothing_needs_a_module_that_was_cut(archives, tmp_path):
    assert cut_but_needed(*archives, tmp_path) == set()


def test_a_cut_module_would_be_noticed(archives, tmp_path):
    library, engine = archives
    cut = {"_pylong", "encodings.cp932"}
    smaller = {path: code for path, code in library.items() if module_name(path) not in cut}
    assert cut_but_needed(smaller, engine, tmp_path) == cut


def test_only_bytecode_is_shipped_and_little_of_it(archives):
    library, engine = archives
    assert all(path.endswith(".pyc") for path in library | engine)
    assert not {"asyncio", "argparse", "meiro.cli"} & set(map(module_name, library | engine))


def test_a_maze_needs_nothing_from_the_engines_second_part():
    """Or a call might stop for it after changing the game, and then be made twice."""
    sources = engine_sources()
    later = {module_name(path) for path in sources if not comes_first(path)}
    needing = {
        path
        for path in filter(comes_first, sources)
        for node in ast.walk(ast.parse(sources[path]))
        if isinstance(node, ast.ImportFrom)
        and later & {node.module, *(f"{node.module}.{item.name}" for item in node.names)}
    }
    assert needing == {"meiro/__init__.py"}  # only for a type checker


def test_imports_inside_functions_and_codecs_are_found():
    source = (
        b"def f(data):\n  import csv, meiro.maze\n  from os import path\n  data.decode('gb2312')"
    )
    found = set(library_imports({"f.py": source}))
    assert {"csv", "os.path", "encodings.gb2312"} <= found
    assert "meiro.maze" not in found
