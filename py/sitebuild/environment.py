"""Virtual environments of the project's own, so that nothing is installed into the user's."""

import os
import sys
from pathlib import Path

from sitebuild.tools import CACHE, BuildError, run


class Environment:
    def __init__(self, purpose: str) -> None:
        self.folder = CACHE / f"{purpose}-py{sys.version_info.major}.{sys.version_info.minor}"
        self.programs = self.folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.program("python")

    def program(self, name: str) -> Path:
        return self.programs / (f"{name}.exe" if os.name == "nt" else name)

    def variables(self) -> dict[str, str]:
        """As if activated. When pip builds our wheel, its PYTHONPATH would hide our packages."""
        kept = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        return kept | {"PATH": f"{self.programs}{os.pathsep}{os.environ.get('PATH', '')}"}

    def install(self, *requirement: str, key: str = "") -> None:
        """Runs pip, unless it has already succeeded here with this requirement and `key`."""
        if not (self.python.exists() and self.program("pip").exists()):
            self._create()
        record = self.folder / "installed.txt"
        done = record.read_text("utf-8").splitlines() if record.exists() else []
        line = " ".join([*requirement, key])
        if line not in done:
            print(f"Installing {requirement[-1]} into {self.folder}...", flush=True)
            run(self.python, "-m", "pip", "install", "--quiet", *requirement, env=self.variables())
            record.write_text("\n".join([*done, line]), "utf-8")

    def _create(self) -> None:
        try:
            run(sys.executable, "-m", "venv", "--clear", self.folder, env=self.variables())
        except BuildError as error:
            raise BuildError(f"{error}\nOn Debian and Ubuntu, install python3-venv.") from None
