"""Pyodide without the exports that nothing calls. The browser tests run on the real result."""

import json

import pytest

from sitebuild.exports import without_unused_exports
from sitebuild.tools import PYODIDE, BuildError, install_web_packages, run

LIST_EXPORTS = """const bytes = require("fs").readFileSync(process.argv[1]);
console.log(JSON.stringify(WebAssembly.Module.exports(new WebAssembly.Module(bytes))));"""

SCRIPT = (
    b"var _malloc2,_free,_sbrk,_environ;function assignWasmExports(e){"
    b'_malloc2=Module["_malloc"]=e["malloc"];_free=Module["_free"]=e["free"];'
    b'_sbrk=Module["_sbrk"]=e["sbrk"];_environ=Module["_environ"]=e["environ"].value>>>0}'
    b'_malloc2(1);c._sbrk(0);exports["memory"]'
)


def test_only_what_the_script_names_is_bound_and_exported(tmp_path):
    install_web_packages()
    script, wasm = without_unused_exports(SCRIPT, (PYODIDE / "pyodide.asm.wasm").read_bytes())
    assert script.startswith(b"var _malloc2,_sbrk;function assignWasmExports(e){_malloc2=")
    assert b"free" not in script
    assert script.endswith(b'e["sbrk"]}_malloc2(1);c._sbrk(0);exports["memory"]')
    (tmp_path / "cut.wasm").write_bytes(wasm)
    exports = json.loads(run("node", "-e", LIST_EXPORTS, tmp_path / "cut.wasm"))
    assert {export["name"] for export in exports} == {"malloc", "sbrk", "memory"}


def test_a_pyodide_that_is_put_together_differently_stops_the_build():
    with pytest.raises(BuildError, match="binds its exports"):
        without_unused_exports(b"var _free = exports.free;", b"")
