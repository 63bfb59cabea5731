"""A version 2 link gives the same maze in Pyodide as in CPython, which checks the same file."""

import json
from pathlib import Path

import pytest

from meiro.cli.site_server import SiteServer
from sitebuild.probe import build_probe

TESTS = Path(__file__).parents[1]
GOLDENS = "generate/golden_grids", "games/maze/twists/golden", "games/maze/golden_fixed"

BRIDGE = """
from meiro.games.maze.spec import MazeSpec
from meiro.links import Link

__all__ = ["make"]

def make(link):
    maze = yield from MazeSpec.from_link(Link.parse(link)).build_any()
    return [maze.fingerprint, str(maze.start), str(maze.goal)]
"""


@pytest.mark.smoke
def test_every_golden_maze_on_a_grid_is_the_same_in_pyodide(new_page, host, tmp_path):
    build_probe(tmp_path, BRIDGE)
    address = host(SiteServer(tmp_path)).address
    page = new_page(home=address)
    page.goto(address)
    grids, twists, fixed = (json.loads((TESTS / f"{it}.json").read_bytes()) for it in GOLDENS)
    for link, golden in (grids | twists | fixed).items():
        assert page.evaluate("link => client.engine.call('probe.make', { link })", link) == golden
