"""The source that the lab shows beside an animation. The page fetches it only to show it."""

import ast
import json
import textwrap

from meiro.bridge.lab.tracing import source_name
from sitebuild.tools import Files

_FOLDERS = ("meiro/generate/", "meiro/search/", "meiro/bridge/lab/")
_ANIMATED = ("steps", "fills")


def listings(sources: Files) -> bytes:
    """JSON: each function that yields an algorithm's steps, with its file and first line."""
    found = {}
    for path, data in sources.items():
        if not path.startswith(_FOLDERS) or "/fast/" in path:
            continue
        module, lines = path.removesuffix(".py").replace("/", "."), data.decode().splitlines()
        for node in ast.walk(ast.parse(data)):
            if isinstance(node, ast.FunctionDef) and node.name.endswith(_ANIMATED):
                text = textwrap.dedent("\n".join(lines[node.lineno - 1 : node.end_lineno]))
                listing = {"path": path, "first": node.lineno, "text": text}
                found[source_name(module, node.lineno)] = listing
    return json.dumps(found, sort_keys=True).encode()
