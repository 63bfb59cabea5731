"""Takes out of the engine's source what the page never reads, and leaves every line where it was.

Python 3.14 compiles each function's annotations into a function of their own, and no option
drops them. Classes keep their annotations, which make fields, and their docstrings, or each
dataclass would build one for itself, which is slow.
"""

import ast
from collections.abc import Iterator
from itertools import accumulate

Cut = tuple[int, int, bytes]  # from, to, and what stands there instead

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def lean(source: bytes) -> bytes:
    """Without the annotations of functions, or the docstrings of functions and the module."""
    kept = bytearray(source)
    for start, end, instead in sorted(_cuts(source), reverse=True):
        kept[start:end] = instead + b"\\\n" * source.count(b"\n", start, end) + b" "
    return bytes(kept)


def _cuts(source: bytes) -> Iterator[Cut]:
    line_starts = [0, 0, *accumulate(map(len, source.splitlines(keepends=True)))]

    def span(node: ast.arg | ast.expr | ast.stmt) -> tuple[int, int]:
        assert node.end_lineno and node.end_col_offset is not None
        start = line_starts[node.lineno] + node.col_offset
        return start, line_starts[node.end_lineno] + node.end_col_offset

    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.arg) and node.annotation:
            yield *span(node), node.arg.encode()
        if isinstance(node, _FUNCTIONS) and node.returns:
            start, end = span(node.returns)
            yield source.rindex(b"->", 0, start), source.index(b":", end), b""
        if isinstance(node, (ast.Module, *_FUNCTIONS)) and ast.get_docstring(node):
            yield *span(node.body[0]), b'""'
