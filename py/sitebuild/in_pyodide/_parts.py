"""Imports from the parts that the page has been given; see `sitebuild.parts`.

Unlike zips on `sys.path`, parts may share a package, and no file is read for an import.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec  # `importlib.machinery` is not frozen

TYPE_CHECKING = False  # `typing` is in a part
if TYPE_CHECKING:
    from types import ModuleType

_bytecode: dict[str, bytes] = {}  # by path, with no suffix


def install(parts: list[bytes]) -> list[bytes]:
    for part in parts:
        _bytecode.update(marshal.loads(part))
    return []


class Importer:
    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        for path in (stem := name.replace(".", "/"), f"{stem}/__init__"):
            if path in _bytecode:
                return ModuleSpec(name, self, origin=path, is_package=path != stem)  # type: ignore[arg-type]
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: "ModuleType") -> None:
        exec(marshal.loads(_bytecode[module.__spec__.origin]), vars(module))  # type: ignore[index, union-attr]


sys.meta_path.insert(-1, Importer())  # after built-in and frozen modules, and before `sys.path`
