"""Runs inside Pyodide: imports the engine, calls all of its bridge with good and bad input, and
lists the imports that failed.

They are noted where they happen, because a caller may swallow one: a codec that was cut looks
just like text in some other encoding.
"""

import json
import sys
from contextlib import suppress
from itertools import product
from types import GeneratorType


class Witness:
    """The last finder: it is asked only for what all the others have failed to find."""

    def find_spec(self, name, _path, _target=None):
        not_found.add(name)


def arguments_to_try(function):
    plain = {str: "a", int: 1, float: 1.0, bool: True, list[str]: [], dict[str, str]: {}}
    code = function.__code__
    required = code.co_varnames[: code.co_argcount - len(function.__defaults__ or ())]
    kinds = {name: function.__annotations__[name] for name in required}
    files = [bytes.fromhex(file) for file in plan["files"]]
    choices = [
        files if kind is bytes else plan["by_name"].get(name, [plain.get(kind)])
        for name, kind in kinds.items()
    ]
    return (dict(zip(kinds, values, strict=True)) for values in product(*choices))


def attempt(function, keywords):
    global answered
    with suppress(Exception):
        result = function(**keywords)
        if isinstance(result, GeneratorType):
            list(result)
        answered += 1


with open("in/plan.json") as file:
    plan = json.load(file)
not_found, answered = set(), 0
sys.meta_path.append(Witness())
sys.path.insert(0, "/folder/in/engine.zip")

for module in plan["modules"]:
    with suppress(ImportError):
        __import__(module)
for name, module in list(sys.modules.items()):
    if name.startswith("meiro.bridge."):
        for function in (getattr(module, export) for export in getattr(module, "__all__", [])):
            for keywords in arguments_to_try(function):
                attempt(function, keywords)

# What the interpreter imports by itself: for huge numbers, and to write a traceback.
with suppress(ImportError):
    divmod(1 << 400_000, 3**100_000)

sys.modules["meiro.bridge.dispatch"].answer([b'{"name": "app.route", "keywords": {"adress": 0}}'])

with open("out/report.json", "w") as file:
    json.dump({"not_found": sorted(not_found), "answered": answered}, file)
