"""Installing as a user would, outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from sitebuild.tools import ROOT, run

SOURCES = ["py", "web", "pyproject.toml", "README.md", "LICENSE", ".gitignore"]
# The build tools and dependencies are already here, so pip needs no network.
PIP_OPTIONS = ["--quiet", "--no-deps", "--no-build-isolation", "--no-cache-dir"]
BARE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "clone"
    folder.mkdir()
    for name in SOURCES:
        if (ROOT / name).is_dir():
            ignore = shutil.ignore_patterns("node_modules", "__pycache__")
            shutil.copytree(ROOT / name, folder / name, ignore=ignore)
        else:
            shutil.copy(ROOT / name, folder)
    return folder


def pip(command, *arguments, **variables):
    run(sys.executable, "-m", "pip", command, *PIP_OPTIONS, *arguments, env=BARE | variables)


def start_meiro(installed, *arguments):
    """With no Node, nor anything else, on the PATH."""
    return subprocess.Popen(
        [sys.executable, "-m", "meiro", *arguments],
        cwd=installed,
        env=BARE | {"PATH": ""},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def test_a_wheel_built_from_a_git_url_serves_the_game(clone, tmp_path):
    run("git", "init", cwd=clone)
    run("git", "add", ".", cwd=clone)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    run("git", *identity, "commit", "--no-gpg-sign", "--message=Copy", cwd=clone)
    # One way of compiling is enough here, and this one installs nothing more.
    offline = {"npm_config_prefer_offline": "true", "MEIRO_COMPILER": "node"}
    pip("wheel", "--wheel-dir", tmp_path, f"git+{clone.as_uri()}", **offline)
    installed = tmp_path / "installed"
    pip("install", "--target", installed, *tmp_path.glob("meiro-*-py3-none-any.whl"))
    assert not (installed / "sitebuild").exists()

    fetch = build_opener(ProxyHandler({})).open
    with start_meiro(installed, "play", "--no-browser", "--port", "0") as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            page = fetch(address).read()
            assert page == (installed / "meiro" / "site" / "index.html").read_bytes()
            assets = set(
                re.findall(r"assets/[\w.-]+", fetch(address + "service-worker.js").read().decode())
            )
            assert sum(len(fetch(address + name).read()) for name in assets) > 10_000_000
        finally:
            server.terminate()


def test_without_node_the_library_installs_and_play_says_what_is_missing(clone, tmp_path):
    installed = tmp_path / "installed"
    pip("install", "--target", installed, clone, PATH=str(tmp_path))

    with start_meiro(installed, "maze", "--size", "1x1") as maze:
        assert maze.communicate()[0] == "###\n# #\n###\n"
    with start_meiro(installed, "play", "--no-browser") as play:
        (complaint,) = play.communicate()[1].splitlines()
    assert play.returncode == 2
    assert "install Node 20" in complaint
