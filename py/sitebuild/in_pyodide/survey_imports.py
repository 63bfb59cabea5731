"""Lists the library files that importing `in/modules` loads, then all that it may ever load."""

import ast
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

# What the library imports only for its own command lines and self-tests, for debugging, or as a
# fallback for a C module that Pyodide has.
NEVER_REACHED = {"_pydatetime", "argparse", "doctest", "getopt", "logging", "tracemalloc"}


def imports_of(source: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def load(names: set[str]) -> dict[str, Any]:
    """The spec of every file of the library that is now loaded, by its path."""
    for name in names:
        with suppress(ModuleNotFoundError):  # `from a import b` names a.b, which may be no module.
            __import__(name)
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    found = {(spec.origin or "").partition(".zip/")[2]: spec for spec in specs if spec}
    return {path: spec for path, spec in found.items() if path}


with open("in/modules") as file:
    loaded = load(set(file.read().split()))

reached: set[str] = set()
specs = loaded
while new := specs.keys() - reached:
    reached |= new
    # Their functions may import more when they run.
    sources = (specs[path].loader.get_source(specs[path].name) for path in new)
    specs = load({name for source in sources for name in imports_of(source)} - NEVER_REACHED)

with open("out/files", "w") as file:
    print(*sorted(loaded), file=file)
    print(*sorted(reached), file=file)
