"""Compiles Python for Pyodide, which otherwise compiles everything again on every visit."""

import io
import zipfile
from pathlib import Path

from sitebuild.cache import slot, write_atomically
from sitebuild.pyodide import SCRIPTS, run_script
from sitebuild.tools import Files


def compile_sources(sources: Files, *, optimize: int, library: Path | None = None) -> Files:
    """A `.pyc` for each `.py`. Only sources that were not seen before are compiled."""
    slots = {name: slot("bytecode", name, str(optimize), text) for name, text in sources.items()}
    new = {name: text for name, text in sources.items() if not slots[name].exists()}
    if new:
        inputs = new | {"optimize": b"%d" % optimize}
        compiled = run_script(SCRIPTS / "compile_sources.py", inputs, library)
        for name in new:
            write_atomically(slots[name], compiled[f"{name}c"])
    return {f"{name}c": path.read_bytes() for name, path in slots.items()}


def zip_files(files: Files) -> bytes:
    """Stored, not deflated: the browser inflates the whole archive faster than Python would."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name in sorted(files):
            writer.writestr(zipfile.ZipInfo(name), files[name])
    return archive.getvalue()


def unzip_files(path: Path) -> Files:
    with zipfile.ZipFile(path) as reader:
        return {name: reader.read(name) for name in reader.namelist()}
