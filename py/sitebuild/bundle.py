"""Bundles the page's JavaScript and CSS with esbuild."""

import json
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sitebuild.tools import WEB, Files, run

OPTIONS = {
    "bundle": True,
    "minify": True,
    "charset": "utf8",
    "target": ["chrome123", "firefox124", "safari17.5"],
    "logLevel": "warning",
}


@dataclass(frozen=True)
class PageBundle:
    files: Files
    main: str
    stylesheet: str
    shared: list[str]  # the chunks that `main` imports at once


def bundle_page(constants: dict[str, object]) -> PageBundle:
    """`main.js` with a chunk for each lazy import, all named by their contents."""
    files, outputs = _esbuild(
        "src/main.js",
        constants,
        format="esm",
        splitting=True,
        entryNames="[name]-[hash]",
        chunkNames="chunk-[hash]",
    )
    main = next(name for name, out in outputs.items() if out.get("entryPoint") == "src/main.js")
    # The entry's stylesheet covers its lazy imports too, so the chunks' own are not needed.
    stylesheet = Path(outputs[main]["cssBundle"]).name
    files = {n: data for n, data in files.items() if n == stylesheet or not n.endswith(".css")}
    imports = outputs[main]["imports"]
    shared = [Path(item["path"]).name for item in imports if item["kind"] == "import-statement"]
    return PageBundle(files, main, stylesheet, shared)


def bundle_script(entry: str, constants: dict[str, object], **options: object) -> bytes:
    """One script with all of its imports inside it."""
    files, _ = _esbuild(entry, constants, **options)
    (script,) = files.values()
    return script


def _esbuild(
    entry: str, constants: dict[str, object], **options: object
) -> tuple[Files, dict[str, Any]]:
    with tempfile.TemporaryDirectory() as folder:
        define = {name: json.dumps(value) for name, value in constants.items()}
        settings = OPTIONS | {"entryPoints": [entry], "outdir": folder, "define": define} | options
        account = json.loads(run("node", "tools/bundle.js", json.dumps(settings), cwd=WEB))
        files = {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}
    return files, {Path(path).name: output for path, output in account.items()}
