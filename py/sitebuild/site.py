"""Puts the site together. Everything under `assets/` is named by its contents."""

from pathlib import Path
from string import Template

from meiro.cli.site_server import POLICY
from sitebuild.bundle import PageBundle, bundle_page, bundle_script
from sitebuild.cache import cached, digest, write_atomically
from sitebuild.library import python_archives
from sitebuild.pyodide import runtime_info
from sitebuild.tools import PYODIDE, WEB, Files, install_web_packages, read_files


def build_site(folder: Path) -> None:
    install_web_packages()
    write_site(site_files(), folder)


def site_files() -> Files:
    files: Files = {}

    def add(stem: str, suffix: str, data: bytes) -> str:
        name = f"assets/{stem}-{digest(data)[:10]}.{suffix}"
        files[name] = data
        return name

    library, engine = python_archives()
    downloads = {
        "wasm": add("pyodide", "wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        # Not ".gz": some hosts would inflate that on the way, and others would not.
        "library": add("library", "bin", library),
        "engine": add("engine", "bin", engine),
    }
    runtime = {key: {"url": url, "bytes": len(files[url])} for key, url in downloads.items()}
    page = bundle_page({"RUNTIME": runtime | {"worker": add("worker", "js", _worker())}})
    files |= {f"assets/{name}": data for name, data in page.files.items()}
    files["index.html"] = _index(page, list(downloads.values()))
    return files


def _worker() -> bytes:
    def make() -> bytes:
        constants: dict[str, object] = {"PYODIDE_INFO": runtime_info()}
        only_for_node = ["node:*", "ws"]
        return bundle_script(
            "src/engine/worker.js",
            constants,
            format="esm",
            external=only_for_node,
            # Pyodide is minified already, and depends on the names of its classes.
            minify=False,
            minifyWhitespace=True,
            logLevel="error",
        )

    return cached(make, "worker", *read_files(WEB / "src" / "engine").values()).read_bytes()


def _index(page: PageBundle, downloads: list[str]) -> bytes:
    preloads = [f'<link rel="modulepreload" href="assets/{name}">' for name in page.shared] + [
        f'<link rel="preload" href="{url}" as="fetch" crossorigin fetchpriority="low">'
        for url in downloads
    ]
    template = Template((WEB / "index.html").read_text("utf-8"))
    return template.substitute(
        policy=POLICY,
        stylesheet=f"assets/{page.stylesheet}",
        main=f"assets/{page.main}",
        preloads="\n    ".join(preloads),
        body=(WEB / "src" / "shell" / "body.html").read_text("utf-8").rstrip(),
    ).encode()


def write_site(files: Files, folder: Path) -> None:
    """Assets go first, so a page that is loaded meanwhile never names a file that is not there."""
    for name in sorted(files, key=lambda name: not name.startswith("assets/")):
        write_atomically(folder / name, files[name])
    for path in (folder / "assets").iterdir():
        if f"assets/{path.name}" not in files:
            path.unlink(missing_ok=True)
