"""Compiles each source in `in` to bytecode in `out`, at the level in `in/optimize`."""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# The flags and the source's date and size: only checked against a source, and none is shipped.
HEADER = MAGIC_NUMBER + bytes(12)

optimize = int(Path("in/optimize").read_text())
for source in Path("in").rglob("*.py"):
    name = source.relative_to("in")
    code = compile(source.read_bytes(), str(name), "exec", dont_inherit=True, optimize=optimize)
    target = Path("out", name).with_suffix(".pyc")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(HEADER + marshal.dumps(code))
