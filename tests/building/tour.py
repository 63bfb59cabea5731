"""Runs inside Pyodide: imports the modules and makes the calls of a plan, and lists the imports
that failed.

They are noted where they happen, because a caller may swallow one: a codec that was cut looks
just like text in some other encoding.
"""

import marshal
import sys

import _parts


class Witness:
    """The last finder: it is asked only for what all the others have failed to find."""

    def find_spec(self, name, _path, _target=None):
        not_found.add(name)


def read(name):
    with open(f"in/{name}", "rb") as file:
        return file.read()


modules, calls = marshal.loads(read("plan"))
not_found, answered = set(), 0
_parts.install([read("part")])
sys.meta_path.append(Witness())
suppress = __import__("contextlib").suppress  # It is in the part.

for module in modules:
    with suppress(ImportError):
        __import__(module)
for module, name, keywords in calls:
    with suppress(Exception):
        result = getattr(sys.modules[module], name)(**keywords)
        if hasattr(result, "send"):
            list(result)
        answered += 1

# What the interpreter imports by itself: for huge numbers, and to write a traceback.
with suppress(ImportError):
    divmod(1 << 400_000, 3**100_000)

order = b'{"name": "app.route", "keywords": {"adress": 0}}'
(bug,) = sys.modules["meiro.bridge.dispatch"].answer([order])

with open("out/report", "wb") as file:
    file.write(repr((not_found, answered, bug)).encode())
