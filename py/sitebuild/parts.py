"""The Python that the page gets, in parts: a maze is played with the first, and each of the others
is fetched when a call fails to import from it.

The first holds all that a maze's calls may import, even lazily. So none of them stops for a
download halfway through changing the game, and a maze that is open needs no network.
"""

import gzip
import marshal
from typing import NamedTuple

from sitebuild.bytecode import compile_sources, zip_files
from sitebuild.cache import cached
from sitebuild.extras import EXTRAS, extra_sources
from sitebuild.imports import outside_imports, reached_from
from sitebuild.lean import lean
from sitebuild.library import survey
from sitebuild.pyodide import SCRIPTS
from sitebuild.tools import ROOT, Files, read_files

# The modules of the bridge that choose, open and play a maze.
FIRST_CALLED = [
    f"meiro.bridge.{name}"
    for name in ("dispatch", "app", "entry", "maze", "daily", "path", "today")
]

# No import statement of the engine's names these.
HIDDEN_IMPORTS = {
    "_pylong",  # converting and dividing very large integers
    "annotationlib",  # making a NamedTuple
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.unicode_escape",
}
HIDDEN_LATER = {"traceback", "warnings"}  # The interpreter has plainer forms of its own.

_NOT_IN_THE_PAGE = (
    *("cli/", "files.py", "__main__", "formats/fonts.py", "formats/notebook.py"),
    *("formats/readers/pictures/pillow.py", "formats/readers/pictures/svg.py"),
)


class Parts(NamedTuple):
    """Each is bytecode by path."""

    library: Files  # what Python starts from: the codecs, and the importer of the other parts
    first: Files
    later: dict[str, Files]  # "rest", and each extra by the name that is imported


def engine_sources() -> Files:
    sources = read_files(ROOT / "py" / "meiro", "*.py")
    return {
        f"meiro/{name}": text
        for name, text in sources.items()
        if not name.startswith(_NOT_IN_THE_PAGE)
    }


def split(sources: Files) -> Parts:
    engine = compile_sources({path: lean(text) for path, text in sources.items()}, optimize=0)
    whole = _compiled(_library_of(sources))
    # Python would take a codec that is yet to come for one that does not exist.
    library = {path: code for path, code in whole.items() if path.startswith("encodings/")}
    library |= _compiled({"_parts.py": (SCRIPTS / "_parts.py").read_bytes()})

    for_a_maze = reached_from(FIRST_CALLED, sources)
    loaded = survey(outside_imports(for_a_maze) | HIDDEN_IMPORTS).loaded
    first = _without(_compiled(loaded), library) | {f"{p}c": engine[f"{p}c"] for p in for_a_maze}
    later = {"rest": _without(whole | engine, library | first)}
    for module in EXTRAS:
        extra = extra_sources(module)
        later[module] = _compiled(extra) | further_part(sources, outside_imports(extra))
    return Parts(library, first, later)


def further_part(sources: Files, imports: set[str]) -> Files:
    """What those imports need of the standard library, beyond what the engine does."""
    return _compiled(_without(survey(imports).reached, _library_of(sources)))


def packed(part: Files) -> bytes:
    """In the form that `in_pyodide/_parts.py` installs."""
    by_stem = {path.removesuffix(".pyc"): part[path][16:] for path in sorted(part)}  # no header
    return _gzipped(marshal.dumps(by_stem, 2))  # Later versions record which objects are shared.


def zipped(library: Files) -> bytes:
    return _gzipped(zip_files(library))


def _library_of(sources: Files) -> Files:
    return survey(outside_imports(sources) | HIDDEN_IMPORTS | HIDDEN_LATER).reached


def _compiled(library: Files) -> Files:
    return compile_sources(library, optimize=2)


def _without(files: Files, others: Files) -> Files:
    return {path: data for path, data in files.items() if path not in others}


def _gzipped(archive: bytes) -> bytes:
    return cached(lambda: gzip.compress(archive, mtime=0), "gzip", archive)
