"""Puts the site together. Everything under `assets/` is named by its contents."""

import base64
import hashlib
import html
import re
from pathlib import Path
from string import Template

from meiro.cli.site_server import POLICY
from sitebuild.bundle import bundle_page, bundle_script
from sitebuild.cache import digest, write_atomically
from sitebuild.extras import extra_licenses
from sitebuild.parts import engine_sources
from sitebuild.pyodide import runtime_info
from sitebuild.runtime import DOWNLOADS, add_asset, add_runtime
from sitebuild.sandbox import add_sandbox, editor_licenses
from sitebuild.tools import (
    ROOT,
    WEB,
    Files,
    install_web_packages,
    installed_version,
    read_files,
)

ASSET_NAME = re.compile(r"\w+-([0-9a-f]{10}|[0-9A-Z]{8})\.\w+")  # our hashes, and esbuild's


def build_site(folder: Path, address: str = "") -> None:
    """`address` is where the site will be published. Only link previews need it."""
    install_web_packages()
    write_site(site_files(address), folder)


def site_files(address: str = "") -> Files:
    assets: Files = {}
    sources = engine_sources()
    runtime = add_runtime(assets, sources)
    page = bundle_page({"RUNTIME": runtime, **add_sandbox(assets, sources)})
    assets |= {f"assets/{name}": data for name, data in page.files.items()}
    scripts = [f"assets/{name}" for name in [page.main, *page.shared]]
    downloads = [runtime[key]["url"] for key in DOWNLOADS]
    first: dict[str, object] = {"MAIN_SCRIPT": scripts[0], "DOWNLOADS": downloads}
    preflight = bundle_script("src/engine/preflight.js", first, target="es6")

    fields = {
        "address": html.escape(address and address.rstrip("/") + "/"),
        "policy": POLICY,
        "stylesheet": f"assets/{page.stylesheet}",
        "preflight": add_asset(assets, "preflight", "js", preflight),
        "preloads": "\n    ".join(f'<link rel="modulepreload" href="{url}">' for url in scripts),
        "body": (WEB / "src" / "app" / "body.html").read_text("utf-8").rstrip(),
    }
    others = read_files(WEB / "static") | {"licenses.txt": _licenses()}
    index = (WEB / "index.html").read_text("utf-8")
    build = digest(index, *fields.values(), *assets, *others.values())[:16]
    return {
        **assets,
        **others,
        "index.html": Template(index).substitute(fields, build=build).encode(),
        "service-worker.js": _service_worker(build, assets, others),
    }


def _licenses() -> bytes:
    folder = WEB / "licenses"
    paths = {
        "Meiro": ROOT / "LICENSE",
        "Pyodide": folder / "pyodide.txt",
        "Python": folder / "python.txt",
        "idb-keyval": folder / "idb-keyval.txt",
    }
    licenses = {name: path.read_text("utf-8") for name, path in paths.items()}
    licenses |= editor_licenses() | extra_licenses()
    texts = [f"{f' {name} ':#^80}\n\n{text}" for name, text in licenses.items()]
    notice = Template((folder / "notice.txt").read_text("utf-8"))
    versions = {"pyodide": installed_version("pyodide"), "python": runtime_info()["python"]}
    return notice.substitute(versions, licenses="\n".join(texts)).encode()


def _service_worker(build: str, assets: Files, others: Files) -> bytes:
    def integrity(data: bytes) -> str:
        return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()

    contents = {
        "id": build,
        "assets": {name: integrity(data) for name, data in assets.items()},
        "others": [name for name in others if name != "preview.png"],
    }
    return bundle_script("src/engine/service-worker.js", {"BUILD": contents})


def write_site(files: Files, folder: Path) -> None:
    """Assets go first, so a page that is loaded meanwhile never names a file that is not there."""
    for name in sorted(files, key=lambda name: not name.startswith("assets/")):
        write_atomically(folder / name, files[name])
    for path in (folder / "assets").iterdir():
        if f"assets/{path.name}" not in files and ASSET_NAME.fullmatch(path.name):
            path.unlink(missing_ok=True)
