"""Eller's algorithm in the page's own worker, against rot.js in a worker of the same browser."""

import base64
import shutil
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from bench.browser import WALL_CLOCK, chromium, desktop_page, hosted
from bench.harness import Contender, Row, at_least, race, speed_up
from bench.mazes import SIDE, is_perfect
from sitebuild.probe import build_probe
from sitebuild.tools import PACKAGES

TILES = 2 * SIDE + 1

_BRIDGE = f"""
from time import perf_counter
from meiro.generate import generate_maze

__all__ = ["eller"]

def eller():
    began = perf_counter()
    maze = generate_maze({SIDE}, {SIDE}, seed="bench")
    return perf_counter() - began, maze.tiles()
"""

# rot.js gets the cheapest callback that keeps the maze.
_ROT_WORKER = f"""
importScripts("rot.min.js");
onmessage = () => {{
  ROT.RNG.setSeed(1);
  const began = performance.now();
  const tiles = new Uint8Array({TILES} * {TILES});
  const keep = (x, y, wall) => {{ tiles[y * {TILES} + x] = wall; }};
  new ROT.Map.EllerMaze({TILES}, {TILES}).create(keep);
  postMessage([(performance.now() - began) / 1000, tiles]);
}};
"""

_OURS = 'client.engine.call("probe.eller")'
_ROT = """new Promise((resolve) => {
  window.rot ??= new Worker("rot-worker.js");
  rot.onmessage = ({ data }) => resolve(data);
  rot.postMessage(null);
})"""
_AS_TEXT = """.then(([seconds, tiles]) =>
  [seconds, btoa(new TextDecoder().decode(tiles))])"""


def _build(folder: Path) -> None:
    build_probe(folder, _BRIDGE)
    shutil.copy(PACKAGES / "rot-js" / "dist" / "rot.min.js", folder)
    (folder / "rot-worker.js").write_text(_ROT_WORKER)


def _is_perfect(text: str) -> bool:
    tiles = np.frombuffer(base64.b64decode(text), np.uint8)
    return is_perfect(tiles.reshape(TILES, TILES), SIDE, SIDE)


def rows() -> Iterator[Row]:
    with hosted(_build) as server, chromium() as browser:
        page = desktop_page(browser)
        page.goto(server.address)
        timings = race(
            Contender("Meiro in Pyodide", lambda: page.evaluate(_OURS + _AS_TEXT), _is_perfect),
            Contender("rot.js", lambda: page.evaluate(_ROT + _AS_TEXT), _is_perfect),
            seconds=20,
            rounds=(8, 25),
        )
    row = speed_up("Eller 1024x1024 in Chromium", *timings, must=at_least(1), aim=at_least(2))
    yield row._replace(note=WALL_CLOCK)
