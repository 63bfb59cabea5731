"""The Python that the page gets: the engine, and as much of the standard library as it imports."""

import ast
import codecs
import gzip
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from sitebuild.bytecode import compile_sources, unzip_files, zip_files, zip_in_two
from sitebuild.cache import cached
from sitebuild.extras import EXTRAS, extra_sources
from sitebuild.pyodide import SCRIPTS, run_script
from sitebuild.tools import PYODIDE, ROOT, Files, read_files

# Imported by the interpreter itself, so that no import statement names them.
HIDDEN_IMPORTS = {
    "_pylong",  # converting and dividing very large integers
    "encodings.ascii",
    "encodings.cp437",  # zipimport
    "encodings.latin_1",
    "encodings.unicode_escape",
    "traceback",
    "warnings",
}

_NOT_IN_THE_PAGE = (
    *("cli/", "files.py", "__main__", "formats/fonts.py", "formats/notebook.py"),
    *("formats/readers/pictures/pillow.py", "formats/readers/pictures/svg.py"),
)

# The engine comes in two parts, and a maze is played with the first. By the start of their paths:
_LATER = (
    *("exercises/", "floors/", "formats/", "printing/", "dungeon.py"),
    *("games/crawl/", "games/defence/", "games/descent/"),
    *("bridge/lab/", "bridge/crawl", "bridge/defence", "bridge/descent", "bridge/print"),
    *("bridge/files", "bridge/graph_files", "bridge/pictures", "bridge/shapes"),
)
_BUT_FIRST = (
    *("formats/__init__", "formats/mazes/__init__", "formats/vector/__init__"),
    *("formats/mazes/strokes", "formats/vector/paths"),
    *("formats/mazes/pieces", "formats/vector/marks", "formats/colours"),  # for the twists
)


def comes_first(path: str) -> bool:
    """Whether a file of the engine is in the first download."""
    inner = path.removeprefix("meiro/")
    return inner.startswith(_BUT_FIRST) or not inner.startswith(_LATER)


def python_archives(sources: Files) -> tuple[bytes, bytes, bytes]:
    """Gzipped zips of bytecode: the trimmed standard library, the engine's first part, and what
    is appended to that to make it whole.
    """
    library = compile_sources(_first_library(sources), optimize=2)
    # With its docstrings, or each dataclass would build one for itself, which is slow.
    engine = compile_sources(sources, optimize=0)
    first = {name: code for name, code in engine.items() if comes_first(name)}
    head, tail = zip_in_two(first, {name: engine[name] for name in engine.keys() - first.keys()})
    return _packed(library), _gzipped(head), _gzipped(tail)


def extra_archives(sources: Files) -> Files:
    """Each extra, with whatever it needs of the standard library that the engine does not."""
    first = _first_library(sources)
    archives = {}
    for module in EXTRAS:
        more = {name: text for name, text in _needed_by(module).items() if name not in first}
        archives[module] = _packed(compile_sources(extra_sources(module) | more, optimize=2))
    return archives


def further_archive(sources: Files, modules: list[str]) -> bytes:
    """What those modules need of the standard library, beyond what the engine does.

    A package cannot span two archives, so one that gains a file is here whole.
    """
    first = _first_library(sources)
    both = first | library_sources(sorted(modules))
    packages = {name.split("/")[0] for name in both.keys() - first.keys()}
    further = {name: text for name, text in both.items() if name.split("/")[0] in packages}
    return _packed(compile_sources(further, optimize=2))


def _first_library(sources: Files) -> Files:
    """A package cannot span two archives, so this also holds what the extras need of its own."""
    library = library_sources(library_imports(sources))
    packages = {name.split("/")[0] for name in library}
    for module in EXTRAS:
        needed = _needed_by(module)
        library |= {name: needed[name] for name in needed if name.split("/")[0] in packages}
    return library


@cache
def _needed_by(extra: str) -> Files:
    return library_sources(library_imports(extra_sources(extra)))


def _packed(files: Files) -> bytes:
    return _gzipped(zip_files(files))


def _gzipped(archive: bytes) -> bytes:
    return cached(lambda: gzip.compress(archive, mtime=0), "gzip", archive)


def engine_sources() -> Files:
    sources = read_files(ROOT / "py" / "meiro", "*.py")
    return {
        f"meiro/{name}": text
        for name, text in sources.items()
        if not name.startswith(_NOT_IN_THE_PAGE)
    }


def library_imports(sources: Files) -> list[str]:
    """Every outside module that the sources may import, inside functions too."""
    names = set(HIDDEN_IMPORTS)
    for filename, text in sources.items():
        names.update(_imports(ast.parse(text, filename)))
    return sorted(name for name in names if name.split(".")[0] != "meiro")


def _imports(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            # Capitals are classes and constants; leaving them out spares many a new survey.
            yield from (f"{node.module}.{item.name}" for item in node.names if item.name.islower())
        elif isinstance(node, ast.Attribute) and node.attr == "strptime":
            yield "_strptime"
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from _codec_module(node.value)


def _codec_module(text: str) -> Iterator[str]:
    """A codec is imported by its name, as in `data.decode("cp932")`."""
    if len(text) < 20 and text.isascii() and text[:1].isalpha():
        with suppress(LookupError, ValueError):
            yield codecs.lookup(text).incrementaldecoder.__module__


def library_sources(imports: list[str]) -> Files:
    """The files of Pyodide's standard library that those imports load."""
    script, modules = SCRIPTS / "survey_imports.py", "\n".join(imports).encode()
    survey = cached(
        lambda: run_script(script, {"modules": modules})["files"], script.read_bytes(), modules
    )
    stock = unzip_files((PYODIDE / "python_stdlib.zip").read_bytes())
    return {name: stock[name] for name in survey.decode().split()}
