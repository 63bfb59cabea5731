"""Compiles Python for Pyodide, which otherwise compiles everything again on every visit.

Bytecode is tied to Python's minor version. Where the host's is Pyodide's, pyodide-build compiles;
elsewhere Pyodide itself does, under Node. MEIRO_COMPILER=pyodide-build or node insists on one.
"""

import io
import os
import sys
import tempfile
import zipfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

from sitebuild.cache import slot, write_atomically
from sitebuild.environment import Environment
from sitebuild.pyodide import SCRIPTS, run_script, runtime_info
from sitebuild.tools import BuildError, Files, run

PYODIDE_BUILD = "pyodide-build==0.39.2"

# Columns serve only to underline source in a traceback, and none is shipped. Lines stay.
NO_COLUMNS = {"PYTHONNODEBUGRANGES": "1"}

Compiler = Callable[[Files, int], Files]


def compile_sources(sources: Files, *, optimize: int) -> Files:
    """A `.pyc` for each `.py`. Only sources that were not seen before are compiled."""
    compiler = chosen_compiler()
    settings = f"{compiler.__name__} -O{optimize} {NO_COLUMNS}"
    slots = {name: slot(settings, name, text) for name, text in sources.items()}
    if new := {name: text for name, text in sources.items() if not slots[name].exists()}:
        compiled = compiler(new, optimize)
        for name in new:
            pyc = compiled[f"{name}c"]
            # Blank the source's date: no source is shipped, and equal builds should hash alike.
            write_atomically(slots[name], pyc[:4] + bytes(12) + pyc[16:])
    return {f"{name}c": path.read_bytes() for name, path in slots.items()}


@cache
def chosen_compiler() -> Compiler:
    wanted = os.environ.get("MEIRO_COMPILER", "")
    if wanted not in ("", "node", "pyodide-build"):
        raise BuildError(f"MEIRO_COMPILER must be node or pyodide-build, not {wanted!r}")
    target = runtime_info()["python"].rpartition(".")[0]
    host_matches = sys.implementation.cache_tag == f"cpython-{target.replace('.', '')}"
    if wanted == "pyodide-build" and not host_matches:
        raise BuildError(f"pyodide-build can compile for this Pyodide only on Python {target}")
    if wanted == "node" or not host_matches:
        return _with_node
    try:
        Environment("compiler").install(PYODIDE_BUILD)
    except BuildError:
        if wanted:
            raise
        print("pyodide-build did not install; compiling under Node instead.", flush=True)
        return _with_node
    return _with_pyodide_build


def _with_node(sources: Files, optimize: int) -> Files:
    inputs = sources | {"optimize": b"%d" % optimize}
    return run_script(SCRIPTS / "compile_sources.py", inputs, variables=NO_COLUMNS)


def _with_pyodide_build(sources: Files, optimize: int) -> Files:
    environment = Environment("compiler")
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "sources.zip")
        archive.write_bytes(zip_files(sources))
        variables = environment.variables() | NO_COLUMNS | {"PYTHONOPTIMIZE": str(optimize)}
        run(environment.program("pyodide"), "py-compile", "--silent", archive, env=variables)
        return unzip_files(archive.read_bytes())


def zip_files(files: Files) -> bytes:
    """Stored, not deflated: the browser inflates the whole archive faster than Python would."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name in sorted(files):
            writer.writestr(zipfile.ZipInfo(name), files[name])
    return archive.getvalue()


def unzip_files(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as reader:
        return {name: reader.read(name) for name in reader.namelist()}
