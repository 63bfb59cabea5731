"""A link gives the same maze in Pyodide as in CPython, where the same file is checked."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.maze_player import SMALL, canvas, go_to
from meiro.links import write_link

GOLDEN = Path(__file__).parents[1] / "generate" / "golden.json"


@pytest.mark.smoke
def test_every_golden_maze_is_the_same_in_the_page(visit):
    page = visit(SMALL)
    for golden in json.loads(GOLDEN.read_text("utf-8"))["mazes"]:
        fields = {name: golden[name] for name in ("algorithm", "seed", "braid")}
        size = "{}x{}".format(*golden["size"])
        go_to(page, write_link("maze", v=golden["version"], size=size, **fields))
        expect(canvas(page)).to_have_attribute("data-fingerprint", golden["fingerprint"])
