"""Compiles each source in `in` to bytecode in `out`, at the level in `in/optimize`."""

import marshal
import os
from importlib.util import MAGIC_NUMBER

with open("in/optimize") as file:
    optimize = int(file.read())

for folder, _, names in os.walk("in"):
    os.makedirs(f"out{folder[2:]}", exist_ok=True)
    for path in (f"{folder}/{name}"[3:] for name in names if name.endswith(".py")):
        with open(f"in/{path}", "rb") as source, open(f"out/{path}c", "wb") as target:
            code = compile(source.read(), path, "exec", dont_inherit=True, optimize=optimize)
            target.write(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
