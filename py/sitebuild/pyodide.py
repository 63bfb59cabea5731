"""Facts about the pinned Pyodide, and running a script inside it."""

import json
import tempfile
from pathlib import Path

from sitebuild.tools import PYODIDE, WEB, Files, read_files, run

SCRIPTS = Path(__file__).parent / "in_pyodide"


def runtime_info() -> dict[str, str]:
    info: dict[str, str] = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return info


def run_script(
    script: Path,
    inputs: Files,
    library: Path | None = None,
    variables: dict[str, str] | None = None,
) -> Files:
    """Run `script` with `inputs` in the folder `in`, and return what it leaves in `out`.

    `library` is a standard library to start from in place of Pyodide's own, and `variables`
    are its environment.
    """
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "out").mkdir()
        (folder / "script.py").write_bytes(script.read_bytes())
        for name, data in inputs.items():
            path = folder / "in" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        config = {"env": variables or {}} | ({"stdLibURL": str(library)} if library else {})
        run("node", WEB / "tools" / "python.js", folder, "script.py", json.dumps(config))
        return read_files(folder / "out")
