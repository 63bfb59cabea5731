"""Pure-Python libraries that the page fetches only when a call imports one.

To add one, give it a row here and a place among the dependencies in pyproject.toml.
"""

import re
from functools import cache
from importlib.metadata import Distribution, distributions

from sitebuild.environment import Environment
from sitebuild.tools import BuildError, Files

# By the name that is imported. What a library depends on needs a row of its own.
EXTRAS = {
    "png": "pypng==0.20220715.0",
    "pydyf": "pydyf==0.13.0",
    "qrcodegen": "qrcodegen==1.8.0",
}


def extra_sources(module: str) -> Files:
    return {
        path.as_posix(): path.read_binary()
        for path in _installed(EXTRAS[module]).files or []
        if path.suffix == ".py" and path.parts[0] in (module, f"{module}.py")
    }


def extra_licenses() -> dict[str, str]:
    """The text of each one's licence, under its name and version."""
    return {pin.replace("==", " "): _license(module) for module, pin in EXTRAS.items()}


def _license(module: str) -> str:
    """A library may give its authors or licence only in comments, which bytecode leaves out."""
    code = b"\n".join(extra_sources(module).values()).decode()
    authors = dict.fromkeys(re.findall(r"(?m)^#.*?(Copyright .*)", code))
    files, names = _installed(EXTRAS[module]).files or [], ("LICENSE", "LICENCE", "COPYING")
    texts = [path.read_text("utf-8") for path in files if path.name.upper().startswith(names)]
    texts = texts or re.findall(r"(?s)# Permission is hereby granted.*?\n\n", code)[:1]
    if not texts:
        raise BuildError(f"{EXTRAS[module]} comes with no licence to publish beside it")
    return "\n".join([*authors, *texts])


@cache
def _installed(pin: str) -> Distribution:
    """This Python's own copy if it is the pinned version, or else one in the project's cache."""
    name, version = pin.split("==")
    for library in distributions(name=name):
        if library.version == version and library.files:
            return library
    environment = Environment("extras")
    folder = str(environment.folder / f"{name}-{version}")
    environment.install("--no-deps", "--only-binary=:all:", "--target", folder, pin)
    (library,) = distributions(name=name, path=[folder])
    return library
