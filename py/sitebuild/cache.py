"""Results of slow steps, stored under a hash of their inputs. Builds may run side by side."""

import hashlib
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

from sitebuild.tools import CACHE, installed_version


def digest(*parts: str | bytes) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        data = part.encode() if isinstance(part, str) else part
        hasher.update(b"%d:%b" % (len(data), data))
    return hasher.hexdigest()


def slot(*inputs: str | bytes) -> Path:
    """Where the result for these inputs is, or will be."""
    return _folder() / digest(*inputs)[:32]


@cache
def _folder() -> Path:
    return (
        CACHE / "site" / "-".join(f"{installed_version(tool)}" for tool in ("pyodide", "esbuild"))
    )


def cached(make: Callable[[], bytes], *inputs: str | bytes) -> bytes:
    path = slot(*inputs)
    if not path.exists():
        write_atomically(path, make())
    return path.read_bytes()


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(data)
    draft.replace(path)
