"""Lists the library files that starting Python and importing `in/modules` may ever load."""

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


with open("in/modules") as file:
    wanted = set(file.read().split())

files: set[str] = set()
while wanted:
    with suppress(ModuleNotFoundError):  # `from a import b` names a.b, which may be no module.
        __import__(wanted.pop())
    for module in list(sys.modules.values()):
        spec: Any = getattr(module, "__spec__", None)
        path = spec and (spec.origin or "").partition(".zip/")[2]
        if path and path not in files:
            files.add(path)
            # Its functions may import more when they run.
            wanted |= set(imports_of(spec.loader.get_source(spec.name))) - NEVER_REACHED

with open("out/files", "w") as file:
    file.write("\n".join(sorted(files)))
