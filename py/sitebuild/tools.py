"""Where things are, and running other programs."""

import json
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
PACKAGES = WEB / "node_modules"
PYODIDE = PACKAGES / "pyodide"
CACHE = ROOT / ".cache"

OLDEST_NODE = 20

Files = dict[str, bytes]  # by relative path, with forward slashes


class BuildError(Exception):
    """A step failed. The message says why, and what to do where that is known."""


class NodeMissingError(BuildError):
    """There is no Node that is new enough, or npm cannot get the packages."""


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> str:
    """What the command prints. If it fails, its output goes into the error."""
    done = subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        name = " ".join(Path(part).name[:40] for part in command[:2])
        raise BuildError(f"`{name}` failed:\n{done.stdout}{done.stderr}".rstrip())
    return done.stdout


def install_web_packages(*, for_development: bool = False) -> None:
    """Make sure of Node, and of the versions that package.json pins."""
    node, npm = shutil.which("node"), shutil.which("npm")
    advice = f"building the site needs Node {OLDEST_NODE} or newer, with npm (https://nodejs.org)"
    if not node or not npm:
        raise NodeMissingError(f"{advice}; it is not on the PATH")
    version = run(node, "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise NodeMissingError(f"{advice}; this is {version}")

    manifest = json.loads((WEB / "package.json").read_bytes())
    wanted = manifest["dependencies"] | (manifest["devDependencies"] if for_development else {})
    if any(installed_version(name) != pinned for name, pinned in wanted.items()):
        print("Installing the page's packages...", flush=True)
        scope = "--include=dev" if for_development else "--omit=dev"
        try:
            run(npm, "install", "--no-audit", "--no-fund", scope, cwd=WEB)
        except BuildError as error:
            raise NodeMissingError(str(error)) from None


def installed_version(package: str) -> str | None:
    manifest = PACKAGES / package / "package.json"
    return json.loads(manifest.read_bytes())["version"] if manifest.exists() else None


def read_files(folder: Path, pattern: str = "*") -> Files:
    paths = sorted(path for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
