"""Takes out of Pyodide the exports that nothing calls.

It exports over 8,000 symbols for compiled packages to link against, and the page loads none.
Each costs its name in the WebAssembly, four more in the script, and a wrapper at every start.
"""

import re
from collections.abc import Iterator

from sitebuild.tools import BuildError

_EXPORT_SECTION = 7
_HEADER = 8  # bytes, before the first section

_NAME = rb"[\w$]+"
# Emscripten's `var _a,_b;function assignWasmExports(e){_a=Module["_a"]=e["a"];…}`
_BINDINGS = re.compile(rb"(?<=\bvar )([\w$,]+);function assignWasmExports\(\w+\)\{([^}]+)\}")


def without_unused_exports(script: bytes, wasm: bytes) -> tuple[bytes, bytes]:
    """An export stays if the script has its name anywhere but where all of them are bound."""
    found = _BINDINGS.search(script)
    if not found:
        raise BuildError("this Pyodide binds its exports in a way that exports.py does not know")
    before, between = script[: found.start()], script[found.end(1) : found.start(2)]
    after = script[found.end(2) :]
    named = set(re.findall(_NAME, before + b" " + after))

    bindings = [line for line in found[2].split(b";") if named & _symbols(line)]
    named.update(*map(_symbols, bindings))
    variables = [name for name in found[1].split(b",") if name in named]
    script = before + b",".join(variables) + between + b";".join(bindings) + after
    return script, _exporting_only(named, wasm)


def _symbols(binding: bytes) -> set[bytes]:
    """The variable, and the names in quotes."""
    return {binding.partition(b"=")[0], *re.findall(rb'"(%b)"' % _NAME, binding)}


def _exporting_only(names: set[bytes], wasm: bytes) -> bytes:
    end = _HEADER
    while True:
        start = end
        size, body = _read_number(wasm, start + 1)
        end = body + size
        if wasm[start] == _EXPORT_SECTION:
            break
    kept = [entry for name, entry in _exports(wasm[body:end]) if name in names]
    section = _number(len(kept)) + b"".join(kept)
    return wasm[: start + 1] + _number(len(section)) + section + wasm[end:]


def _exports(section: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each name with its whole entry: the name's length, the name, a kind and an index."""
    count, start = _read_number(section, 0)
    for _ in range(count):
        length, name = _read_number(section, start)
        _, end = _read_number(section, name + length + 1)
        yield section[name : name + length], section[start:end]
        start = end


def _read_number(data: bytes, start: int) -> tuple[int, int]:
    """A LEB128 number, and where it ends: seven bits a byte, low first, until a top bit of 0."""
    end = start + 1
    while data[end - 1] & 0x80:
        end += 1
    return sum((byte & 0x7F) << 7 * place for place, byte in enumerate(data[start:end])), end


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)
