"""`build.py check`, `build.py test` and `build.py bench`."""

import os
import subprocess
import tempfile
import tomllib
from pathlib import Path

from sitebuild.cache import digest
from sitebuild.chromium import ensure_chromium
from sitebuild.environment import Environment
from sitebuild.site import build_site
from sitebuild.tools import PACKAGES, ROOT, WEB, BuildError, install_web_packages

Command = list[str | Path]
Checks = dict[str, tuple[Path, Command]]  # by name: the folder to run in, and what to run

MOST_TEST_PROCESSES = 4  # Each has a browser of its own.


def run_tests(pytest_arguments: list[str]) -> int:
    """Every check, or only pytest if it is given arguments."""
    environment = _prepared_environment()
    ensure_chromium(environment)
    if pytest_arguments:
        pytest: Command = [environment.python, "-m", "pytest", *pytest_arguments]
        return _run_all(environment, {"pytest": (Path.cwd(), pytest)})
    return _run_all(environment, _lint_and_types(environment) | _tests(environment))


def run_quick_checks() -> int:
    """Lint, types and the tests that need no browser."""
    environment = _prepared_environment()
    tests = _tests(environment, "-m", "not browser and not slow")
    return _run_all(environment, _lint_and_types(environment) | tests)


def _lint_and_types(environment: Environment) -> Checks:
    python, biome = environment.python, PACKAGES / "@biomejs/biome/bin/biome"
    return {
        "ruff check": (ROOT, [python, "-m", "ruff", "check"]),
        "ruff format": (ROOT, [python, "-m", "ruff", "format", "--check"]),
        "mypy": (ROOT, [python, "-m", "mypy"]),
        "import-linter": (ROOT, [environment.program("lint-imports")]),
        "Biome": (WEB, ["node", biome, "ci", "--error-on-warnings"]),
        "declarations": (ROOT / "py", [python, "-m", "sitebuild.declarations"]),
        "tsc": (WEB, ["node", PACKAGES / "typescript/bin/tsc"]),
    }


def _tests(environment: Environment, *selection: str) -> Checks:
    processes = str(min(os.cpu_count() or 1, MOST_TEST_PROCESSES))
    options = ["-q", "-n", processes, "--dist", "worksteal", "-rfEs", *selection]
    return {"pytest": (ROOT, [environment.python, "-m", "pytest", *options])}


def _run_all(environment: Environment, checks: Checks) -> int:
    """Runs every check, even after one has failed, and sums them up."""
    failed = []
    with tempfile.TemporaryDirectory() as site:
        build_site(Path(site))
        variables = environment.variables() | {"MEIRO_SITE": site}
        for name, (folder, command) in checks.items():
            print(f"\n== {name}", flush=True)
            if subprocess.run(command, cwd=folder, env=variables).returncode:
                failed.append(name)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nEvery check passed.")
    return 1 if failed else 0


def run_benchmark(arguments: list[str]) -> int:
    """Whatever cannot be installed costs only its own rows, where it is reported as missing."""
    environment = _prepared_environment()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for peer in project["optional-dependencies"]["bench"]:
        try:
            environment.install(peer)
        except BuildError as error:
            print(f"{peer} did not install: {str(error).splitlines()[-1]}", flush=True)
    try:
        ensure_chromium(environment)
    except BuildError as error:
        print(error, flush=True)
    variables = environment.variables() | {"PYTHONPATH": str(ROOT / "py")}
    return subprocess.run([environment.python, "-m", "bench", *arguments], env=variables).returncode


def _prepared_environment() -> Environment:
    install_web_packages(for_development=True)
    environment = Environment("checks")
    environment.install("-e", f"{ROOT}[test]", key=digest((ROOT / "pyproject.toml").read_bytes()))
    return environment
