"""What a source may import, read from its syntax: inside functions too, but not for types alone."""

import ast
import codecs
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache

from sitebuild.tools import Files


def module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def outside_imports(sources: Files) -> set[str]:
    """Every module but the engine's own that the sources may import."""
    names = {name for path, text in sources.items() for name in _imports(path, text)}
    return {name for name in names if name.split(".")[0] != "meiro"}


def reached_from(roots: Iterable[str], sources: Files) -> Files:
    """The sources of those modules, and of all that they may import in turn."""
    paths = {module_name(path): path for path in sources}
    reached: Files = {}
    wanted = set(roots)
    while wanted:
        name = wanted.pop()
        package, _, last = name.rpartition(".")
        if last == "*" and package != "meiro.bridge":  # The page chooses among those: see `roots`.
            wanted |= {other for other in paths if other.rpartition(".")[0] == package}
        elif (path := paths.get(name)) and path not in reached:
            reached[path] = sources[path]
            wanted |= {package, *_imports(path, sources[path])}
    return reached


@cache
def _imports(path: str, text: bytes) -> frozenset[str]:
    """`package.*` stands for a module of that package whose name is computed."""
    names: set[str] = set()
    for node in _running(ast.parse(text, path)):
        match node:
            case ast.Import():
                names |= {alias.name for alias in node.names}
            case ast.ImportFrom(module=str(module), level=0):
                # Capitals are classes and constants; leaving them out spares many a new survey.
                items = [item.name for item in node.names if item.name.islower()]
                names |= {module, *(f"{module}.{item}" for item in items)}
            case ast.Call(func=ast.Name("import_module"), args=[ast.JoinedStr() as computed]):
                start = ast.unparse(computed)[2:].replace("{__name__}", module_name(path))
                names.add(start.partition("{")[0] + "*")
            case ast.Attribute(attr="strptime"):
                names.add("_strptime")
            case ast.Constant(str(string)):
                names.update(_codec_module(string))
    return frozenset(names)


def _running(tree: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, without what is under `if TYPE_CHECKING`."""
    nodes = [tree]
    for node in nodes:
        match node:
            case ast.If(test=ast.Name("TYPE_CHECKING")):
                nodes += node.orelse
            case _:
                nodes += ast.iter_child_nodes(node)
                yield node


def _codec_module(text: str) -> Iterator[str]:
    """A codec is imported by its name, as in `data.decode("cp932")`."""
    if len(text) < 20 and text.isascii() and text[:1].isalpha():
        with suppress(LookupError, ValueError):
            yield codecs.lookup(text).incrementaldecoder.__module__
