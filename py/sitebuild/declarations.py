"""The page's TypeScript declarations, written from the annotations of `meiro.bridge`.

`python -m sitebuild.declarations` fills `web/types/` with a file for each Python module, so that
the page imports a type from where Python has it:

    /** @import { Frame } from "meiro/bridge/crawl" */

`meiro/calls` has the keywords and the reply of every call, under the name that the page calls.
"""

import inspect
import json
import pkgutil
import shutil
import sys
from collections import abc, defaultdict
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import (
    Any,
    Generic,
    Literal,
    NotRequired,
    Required,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from meiro.bridge.by_name import ByName
from meiro.bridge.stroke_maps import StrokeMap
from meiro.bridge.twists import Standing, Twist
from sitebuild.tools import WEB, BuildError

_HEADING = "// Written by `python -m sitebuild.declarations`. Change the Python, not this.\n"
_Item = TypeVar("_Item")


class _Array(Generic[_Item]):
    """Stands in for `array.array`, which takes no `[int]` before Python 3.12."""


_PLAIN: dict[object, str] = {
    None: "null",
    NoneType: "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    object: "unknown",  # the side that receives it has to check it
    **dict.fromkeys([bytes, bytearray, memoryview], "Uint8Array<ArrayBuffer>"),
}


def write_declarations(package: ModuleType, folder: Path) -> None:
    """Replace `folder` with the declarations of every call that a package offers."""
    types = _Types()
    calls = []
    for prefix, source in _modules(package):
        for name in getattr(source, "__all__", ()):
            calls.append(types.call(f"{prefix}.{name}", getattr(source, name)))
        for kind in filter(is_typeddict, vars(source).values()):
            types.spell(kind)  # which may be only the base of a reply
    files = {"meiro.calls": [f"export interface Calls {_block(calls)}"], **types.by_module()}
    shutil.rmtree(folder, ignore_errors=True)
    for module, declarations in files.items():
        path = folder / f"{module.replace('.', '/')}.d.ts"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join([_HEADING, *declarations, ""]), "utf-8")


def _modules(package: ModuleType) -> Iterator[tuple[str, ModuleType]]:
    """Each module, with the name that the page knows it by."""
    prefix = f"{package.__name__}."
    for found in pkgutil.walk_packages(package.__path__, prefix):
        yield found.name.removeprefix(prefix), import_module(found.name)


class _Types:
    """Spells annotations as the values arrive through JSON, and collects the classes it meets."""

    def __init__(self) -> None:
        self._declared: dict[str, dict[str, str]] = defaultdict(dict)  # by module, then by name
        self._spelt: dict[object, str] = {}

    def call(self, name: str, function: Callable[..., object]) -> str:
        hints, parameters = _hints(function), inspect.signature(function).parameters
        try:
            if missing := [each for each in [*parameters, "return"] if each not in hints]:
                raise BuildError(f"{missing[0]} has no annotation")
            reply = hints.pop("return")
            if get_origin(reply) is abc.Generator:  # Work: its progress comes by another way
                reply = get_args(reply)[2]
            optional = [each.name for each in parameters.values() if each.default is not each.empty]
            keywords = _block(self._fields(hints, optional)) if hints else "Record<string, never>"
            return f'"{name}": ' + _block([f"keywords: {keywords}", f"reply: {self.spell(reply)}"])
        except BuildError as error:
            raise BuildError(f"{name}: {error}") from None

    def by_module(self) -> dict[str, list[str]]:
        """The classes, and the aliases such as `Point` that a call was seen to use."""
        files = {}
        for module, classes in self._declared.items():
            aliases = [
                f"export type {name} = {self._spelt[value]};"
                for name, value in vars(sys.modules[module]).items()
                if get_origin(value) and value in self._spelt
            ]
            files[module] = [*classes.values(), *aliases]
        return files

    def spell(self, hint: Any) -> str:
        self._spelt[hint] = self._spell(hint)
        return self._spelt[hint]

    def _spell(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if hint is Any:
            raise BuildError("Any would go unchecked: give a type, or `object` if it has none")
        if hint in _PLAIN:
            return _PLAIN[hint]
        if origin is _Array:
            return _PLAIN[bytes]
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.spell, arguments)))
        if origin in (list, abc.Sequence) or (origin is tuple and ... in arguments):
            return f"Array<{self.spell(arguments[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, arguments))}]"
        if origin in (dict, abc.Mapping):
            return f"Record<{', '.join(map(self.spell, arguments))}>"
        if origin is ByName:
            return self._declare(arguments[0], f"{arguments[0].__name__}ByName", self._object)
        if is_typeddict(hint):
            return self._declare(hint, hint.__name__, self._object)
        if hasattr(hint, "_fields"):
            return self._declare(hint, hint.__name__, self._row)
        raise BuildError(f"{hint} cannot pass between Python and the page")

    def _declare(self, kind: type, name: str, body: Callable[[type], str]) -> str:
        declared = self._declared[kind.__module__]
        if name not in declared:
            declared[name] = ""  # so that a type may hold itself
            comment = f"/** {kind.__doc__} */\n" if kind.__doc__ else ""
            declared[name] = f"{comment}export type {name} = {body(kind)};"
        return f'import("{kind.__module__.replace(".", "/")}").{name}'

    def _object(self, kind: type) -> str:
        return _block(self._fields(_hints(kind), getattr(kind, "__optional_keys__", ())))

    def _row(self, kind: type) -> str:
        return f"[{', '.join(self._fields(_hints(kind), ()))}]"

    def _fields(self, hints: dict[str, Any], optional: abc.Container[str]) -> Iterator[str]:
        for name, hint in hints.items():
            mark = "?" if name in optional or get_origin(hint) is NotRequired else ""
            value = get_args(hint)[0] if get_origin(hint) in (Required, NotRequired) else hint
            yield f"{name if name.isidentifier() else json.dumps(name)}{mark}: {self.spell(value)}"


def _hints(owner: object) -> dict[str, Any]:
    # A first maze names these, but must not import them.
    late = {kind.__name__: kind for kind in (StrokeMap, Standing, Twist)}
    return get_type_hints(owner, localns={"array": _Array, **late}, include_extras=True)


def _block(members: Iterable[str]) -> str:
    return "{" + "".join(f"\n{member};" for member in members).replace("\n", "\n  ") + "\n}"


if __name__ == "__main__":
    try:
        write_declarations(import_module("meiro.bridge"), WEB / "types")
    except BuildError as error:
        sys.exit(str(error))
