"""Lists the library files that are loaded by starting Python and importing `in/modules`."""

import sys

with open("in/modules") as file:
    for name in file.read().split():
        try:
            __import__(name)
        except ModuleNotFoundError:  # `from a import b` names a.b, which may be no module.
            continue

specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
origins = [spec.origin for spec in specs if spec and ".zip/" in (spec.origin or "")]
with open("out/files", "w") as file:
    file.write("\n".join(str(origin).partition(".zip/")[2] for origin in origins))
