"""What the lab's Code view needs to run a user's program. None of it is in the first download."""

import base64
import hashlib
import json
from pathlib import Path

from meiro import limits
from meiro.cli.site_server import POLICY
from sitebuild.bundle import bundle_script
from sitebuild.parts import further_part, packed
from sitebuild.runtime import add_asset
from sitebuild.tools import PACKAGES, WEB, BuildError, Files

# What a program may import. docs/lab.md lists them.
USUAL_MODULES = [
    *("array", "bisect", "collections", "copy", "dataclasses", "enum", "fractions", "functools"),
    *("heapq", "itertools", "json", "math", "operator", "pprint", "queue", "random", "re"),
    *("statistics", "string", "time", "typing"),
]

# A srcdoc frame is held to the page's policy as well, and its worker to both.
FRAME_POLICY = "default-src 'none'; script-src {} blob: 'wasm-unsafe-eval'; worker-src blob:"

_SOURCES = "src/modes/lab/code/sandbox"


def add_sandbox(assets: Files, sources: Files) -> dict[str, object]:
    """Adds the library, and returns the constants of sandbox/build.d.ts.

    They are given field by field: esbuild would put a whole object in the first download.
    """
    bounds: dict[str, object] = {
        "SANDBOX_LIMITS.memory": limits.CODE_MEMORY,
        "SANDBOX_LIMITS.answer": limits.CODE_ANSWER,
        "SANDBOX_LIMITS.output": limits.CODE_OUTPUT,
    }
    library = packed(further_part(sources, set(USUAL_MODULES)))
    return bounds | {
        "SANDBOX.frame": _frame(bundle_script(f"{_SOURCES}/frame.js", {}).strip()),
        "SANDBOX.guest": bundle_script(f"{_SOURCES}/guest.js", bounds).decode(),
        "SANDBOX.library": add_asset(assets, "usual", "bin", library),
    }


def _frame(script: bytes) -> str:
    source = f"'sha256-{base64.b64encode(hashlib.sha256(script).digest()).decode()}'"
    if source not in POLICY:
        raise BuildError(f"the sandbox's frame.js has changed: POLICY must now allow {source}")
    policy = f'<meta http-equiv="Content-Security-Policy" content="{FRAME_POLICY.format(source)}">'
    return f"<!doctype html>{policy}<script>{script.decode()}</script>"


def editor_licenses() -> dict[str, str]:
    """The licence of CodeMirror and of all that it depends on. Equal texts are given once."""
    wanted = [name for name in _dependencies(WEB) if name.startswith("@codemirror/")]
    for name in wanted:
        wanted += [more for more in _dependencies(PACKAGES / name) if more not in wanted]
    names_by_text: dict[str, list[str]] = {}
    for name in sorted(wanted):
        names_by_text.setdefault((PACKAGES / name / "LICENSE").read_text("utf-8"), []).append(name)
    return {", ".join(names): text for text, names in names_by_text.items()}


def _dependencies(package: Path) -> list[str]:
    return list(json.loads((package / "package.json").read_bytes()).get("dependencies", {}))
