"""As much of Pyodide's standard library as some imports need."""

from functools import cache
from typing import NamedTuple

from sitebuild.bytecode import unzip_files
from sitebuild.cache import cached
from sitebuild.pyodide import SCRIPTS, run_script
from sitebuild.tools import PYODIDE, Files


class Survey(NamedTuple):
    loaded: Files  # by the imports themselves
    reached: Files  # those, and whatever their functions may import when they run


def survey(imports: set[str]) -> Survey:
    script, modules = SCRIPTS / "survey_imports.py", "\n".join(sorted(imports)).encode()
    lists = cached(
        lambda: run_script(script, {"modules": modules})["files"], script.read_bytes(), modules
    )
    lines = lists.decode().splitlines()
    return Survey(*({path: _stock()[path] for path in line.split()} for line in lines))


@cache
def _stock() -> Files:
    return unzip_files((PYODIDE / "python_stdlib.zip").read_bytes())
