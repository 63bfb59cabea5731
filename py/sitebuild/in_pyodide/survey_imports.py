"""Lists the library files that are loaded by starting Pyodide and importing `in/modules`."""

import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

for name in Path("in/modules").read_text().split():
    with suppress(ModuleNotFoundError):  # `from a import b` names a.b, which may be no module.
        import_module(name)

origins = [getattr(module.__spec__, "origin", None) or "" for module in sys.modules.values()]
files = {origin.partition(".zip/")[2] for origin in origins if ".zip/" in origin}
Path("out/files").write_text("\n".join(sorted(files)))
