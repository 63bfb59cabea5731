import shutil
import subprocess
from importlib import import_module

import pytest

from sitebuild.declarations import write_declarations
from sitebuild.tools import PACKAGES, WEB, BuildError

BRIDGE = """
from array import array
from typing import Literal, NamedTuple, NotRequired, TypedDict

from meiro.bridge.by_name import ByName
from meiro.slices import Work

__all__ = ["begin", "restart"]

class Size(NamedTuple):
    columns: int
    rows: int

class Game(TypedDict):
    par: int
    state: Literal["ready", "won"]
    row: Size
    size: ByName[Size]
    steps: "array[int]"
    rival: NotRequired[str | None]

def begin(address: str, level: int = 1) -> Work[Game]: ...
def restart() -> None: ...
"""

PAGE = """/** @param {import("./calls.js").Caller} call */
export async function mount(call) {
  const game = await call("game.begin", { address: "#/" });
  await call("game.restart");
  %s
}
"""
RIGHT = "return game.par + game.row[1] + game.size.rows + game.steps.byteLength;"
WRONG = {
    "misspelt-call": 'call("game.began", { address: "#/" });',
    "misspelt-keyword": 'call("game.begin", { address: "#/", levle: 2 });',
    "wrong-keyword": 'call("game.begin", { address: 1 });',
    "missing-keyword": 'call("game.begin");',
    "needless-keyword": 'call("game.restart", { hard: true });',
    "impossible-value": 'return game.state === "lost";',
    "absent-field": "return game.rival.length;",
    "past-the-row": "return game.row[2];",
}


@pytest.fixture
def declare(tmp_path, monkeypatch):
    """Writes the declarations of a bridge that has one module, `game`."""

    def write(name, source):
        package = tmp_path / name
        package.mkdir()
        (package / "__init__.py").touch()
        (package / "game.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)
        write_declarations(import_module(name), tmp_path / "types")

    return write


def refused_by_tsc(folder, lines):
    """Which of some lines of a page fail, under the page's own settings."""
    (folder / "src").mkdir(exist_ok=True)
    shutil.copy(WEB / "tsconfig.json", folder)
    shutil.copy(WEB / "src/engine/calls.d.ts", folder / "src")
    for name, line in lines.items():
        (folder / f"src/{name}.js").write_text(PAGE % line)
    command = ["node", PACKAGES / "typescript/bin/tsc"]
    output = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout
    return {name for name in lines if f"src/{name}.js(" in output}


def test_a_page_that_disagrees_with_the_bridge_fails_tsc(declare, tmp_path):
    declare("first_bridge", BRIDGE)
    assert refused_by_tsc(tmp_path, {"right": RIGHT, **WRONG}) == set(WRONG)

    declare("renamed_bridge", BRIDGE.replace("par:", "fewest:"))
    mended = RIGHT.replace("par", "fewest")
    assert refused_by_tsc(tmp_path, {"right": RIGHT, "mended": mended}) == {"right"}


@pytest.mark.parametrize(
    ("name", "signature", "cause"),
    [
        ("bare_bridge", "(address) -> str", "address has no annotation"),
        ("any_bridge", "() -> dict[str, list[Any]]", "Any would go unchecked"),
        ("set_bridge", "() -> set[int]", r"set\[int\] cannot pass"),
    ],
)
def test_what_has_no_type_in_the_page_is_refused_by_name(declare, name, signature, cause):
    source = f"from typing import Any\n__all__ = ['begin']\ndef begin{signature}: ..."
    with pytest.raises(BuildError, match=f"game.begin: {cause}"):
        declare(name, source)
