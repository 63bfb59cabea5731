"""The files that `engine/client.js` loads: the worker, the interpreter and the bytecode."""

from pathlib import Path
from typing import Any

from sitebuild.bundle import bundle_script
from sitebuild.cache import cached, digest
from sitebuild.exports import without_unused_exports
from sitebuild.listings import listings
from sitebuild.parts import packed, split, zipped
from sitebuild.pyodide import runtime_info
from sitebuild.tools import PYODIDE, WEB, Files, read_files

DOWNLOADS = ("wasm", "library", "engine")


def add_asset(assets: Files, stem: str, suffix: str, data: bytes) -> str:
    name = f"assets/{stem}-{digest(data)[:10]}.{suffix}"
    assets[name] = data
    return name


def add_runtime(assets: Files, sources: Files) -> dict[str, Any]:
    """Adds the files, and returns the page's `RUNTIME` constant, which names them."""
    library, first, later = split(sources)
    script, wasm = without_unused_exports(_worker(), (PYODIDE / "pyodide.asm.wasm").read_bytes())
    urls = [
        add_asset(assets, "pyodide", "wasm", wasm),
        # Not ".gz": some hosts would inflate that on the way, and others would not.
        add_asset(assets, "library", "bin", zipped(library)),
        add_asset(assets, "engine", "bin", packed(first)),
    ]
    files = [{"url": url, "bytes": len(assets[url])} for url in urls]
    worker = add_asset(assets, "worker", "js", script)
    parts = {name: add_asset(assets, name, "bin", packed(part)) for name, part in later.items()}
    listed = add_asset(assets, "listings", "txt", listings(sources))
    return {
        "worker": worker,
        "snapshot": f"snapshot-{digest(worker, *urls)[:10]}",
        "parts": parts,
        "listings": listed,
        **dict(zip(DOWNLOADS, files, strict=True)),
    }


def _worker() -> bytes:
    def make() -> bytes:
        return bundle_script(
            "src/engine/worker.js",
            {"PYODIDE_INFO": runtime_info()},
            format="esm",
            external=["node:*", "ws"],  # what Pyodide imports only under Node
            # Pyodide is minified already, and depends on the names of its classes.
            minify=False,
            minifyWhitespace=True,
            logLevel="error",
        )

    sources = read_files(WEB / "src" / "engine") | read_files(Path(__file__).parent, "*.py")
    return cached(make, "worker", *sources.values())
