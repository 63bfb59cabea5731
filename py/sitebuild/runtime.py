"""The files that `engine/client.js` loads: the worker, the interpreter and the bytecode."""

from pathlib import Path
from typing import Any

from sitebuild.bundle import bundle_script
from sitebuild.cache import cached, digest
from sitebuild.library import extra_archives, python_archives
from sitebuild.listings import listings
from sitebuild.pyodide import runtime_info
from sitebuild.tools import PYODIDE, WEB, Files, read_files

DOWNLOADS = ("wasm", "library", "engine")


def add_asset(assets: Files, stem: str, suffix: str, data: bytes) -> str:
    name = f"assets/{stem}-{digest(data)[:10]}.{suffix}"
    assets[name] = data
    return name


def add_runtime(assets: Files, sources: Files) -> dict[str, Any]:
    """Adds the files, and returns the page's `RUNTIME` constant, which names them."""
    library, engine, rest = python_archives(sources)
    urls = [
        add_asset(assets, "pyodide", "wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        # Not ".gz": some hosts would inflate that on the way, and others would not.
        add_asset(assets, "library", "bin", library),
        add_asset(assets, "engine", "bin", engine),
    ]
    files = [{"url": url, "bytes": len(assets[url])} for url in urls]
    worker = add_asset(assets, "worker", "js", _worker())
    extras = {
        module: add_asset(assets, module, "bin", archive)
        for module, archive in extra_archives(sources).items()
    }
    listed = add_asset(assets, "listings", "txt", listings(sources))
    return {
        "worker": worker,
        "rest": add_asset(assets, "rest", "bin", rest),
        "extras": extras,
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
