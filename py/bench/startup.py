"""From following a link to a playable maze, against stock Pyodide booting and doing nothing."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path
from typing import Any

from bench.browser import (
    WALL_CLOCK,
    MeteredServer,
    chromium,
    desktop_page,
    hosted,
    page_with_profile,
    slowed,
)
from bench.harness import Contender, Row, Timing, at_least, at_most, figure, race, time_ratio
from meiro import generate_maze
from sitebuild.site import build_site
from sitebuild.tools import PYODIDE

LINK = "#/maze?v=1&algorithm=eller&size=20x20&seed=hello"

_STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,">
<script type="module" src="boot.js"></script><body data-state="loading">"""
_STOCK_SCRIPT = """import { loadPyodide } from "./pyodide.mjs";
document.body.dataset.version = (await loadPyodide()).version;
document.body.dataset.state = "ready";"""

# The clock stops in the frame after the page says that it is ready.
_STOPWATCH = """window.started = new Promise((resolve) => {
  const stop = () => requestAnimationFrame(() => resolve({
    milliseconds: performance.now(),
    fingerprint: document.querySelector("[data-fingerprint]")?.dataset.fingerprint,
    version: document.body.dataset.version,
    paint: performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
  }));
  new MutationObserver(() => document.body.dataset.state === "loading" || stop())
    .observe(document, { subtree: true, attributeFilter: ["data-state"] });
});"""

# Waits for it, and gives its cache's name, its address and its seal.
STORED_SNAPSHOT = """async () => {
  for (let tries = 0; tries < 1200; tries++) {
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      const found = (await cache.keys()).find(({ url }) => url.includes("/snapshot-"));
      if (found) return [name, found.url, (await cache.match(found)).headers.get("Seal")];
    }
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error("no snapshot was stored");
}"""

_BUSY_LOOP = """() => {
  const began = performance.now();
  let sum = 0;
  for (let step = 0; step < 2e7; step++) sum += Math.sqrt(step);
  return [(performance.now() - began) / 1000, sum];
}"""

_SLOWING = 4
_SETTLE_SECONDS = 1  # for a new browser to finish its own start
_NARROW_LINE = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 2.5e6,
    "uploadThroughput": -1,
}


def _build_stock(folder: Path) -> None:
    shutil.copytree(PYODIDE, folder, dirs_exist_ok=True)
    (folder / "index.html").write_text(_STOCK_PAGE)
    (folder / "boot.js").write_text(_STOCK_SCRIPT)


def _visit(address: str, profile: Path, slowing: int = 1) -> tuple[float, dict[str, Any]]:
    with page_with_profile(profile) as page:
        page.add_init_script(_STOPWATCH)
        time.sleep(_SETTLE_SECONDS)
        with slowed(page, slowing):
            page.goto(address, wait_until="commit")
            outcome = page.evaluate("started")
    return outcome["milliseconds"] / 1000, outcome


def _cold_visit(address: str, slowing: int = 1) -> tuple[float, dict[str, Any]]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        return _visit(address, Path(profile), slowing)


def _first_visit(address: str, profile: Path) -> list[Timing]:
    """Leaves the game stored. Returns a loop's time in the engine's worker, slowed and not."""
    with page_with_profile(profile) as page:
        page.goto(address)
        page.evaluate(STORED_SNAPSHOT)

        def loop(slowing: int) -> tuple[float, float]:
            with slowed(page, slowing):
                seconds, total = page.workers[0].evaluate(_BUSY_LOOP)
            return seconds, total

        return race(
            Contender("slowed", lambda: loop(_SLOWING), bool),
            Contender("at full speed", lambda: loop(1), bool),
            seconds=3,
        )


def _start_times(address: str, stock: str) -> Iterator[Row]:
    fingerprint = generate_maze(20, 20, seed="hello").fingerprint

    def is_the_maze(outcome: dict[str, Any]) -> bool:
        return bool(outcome["fingerprint"] == fingerprint)

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        profile = Path(folder)
        loops = _first_visit(address, profile)

        def visits(slowing: int) -> list[Contender]:
            return [
                Contender("return", lambda: _visit(address, profile, slowing), is_the_maze),
                Contender("cold start", lambda: _cold_visit(address, slowing), is_the_maze),
            ]

        boot = Contender("stock Pyodide", lambda: _cold_visit(stock), itemgetter("version"))
        back, cold, peer = race(*visits(1), boot, seconds=50, rounds=(5, 12))
        slow = race(*visits(_SLOWING), seconds=25, rounds=(3, 5))

    yield time_ratio(
        "cold start to a playable maze", cold, peer, must=at_most(0.35), aim=at_most(0.25)
    )
    yield time_ratio("a return visit, against the cold start", back, cold, aim=at_most(0.5))
    yield time_ratio(f"the same, with the processor slowed {_SLOWING}x", *slow, aim=at_most(0.5))
    yield time_ratio("that slowing, as the worker feels it", *loops, must=at_least(3))


def _megabytes(server: MeteredServer, finished: str) -> float:
    """Of one cold visit. It also has the server compress every file before any is timed."""
    with chromium() as browser:
        page = desktop_page(browser)
        page.goto(server.address + LINK)
        page.wait_for_function(finished)
    return server.bytes_sent / 1e6


def _first_megabytes(server: MeteredServer) -> float:
    """With no service worker, which would go on to fetch the other modes."""
    with chromium() as browser:
        page = browser.new_context(service_workers="block").new_page()
        page.goto(server.address)
        page.wait_for_selector("[data-fingerprint]")
    sent, server.bytes_sent = server.bytes_sent, 0
    return sent / 1e6


def _paint_and_runtime(address: str) -> tuple[float, float]:
    """When each came, in ms. On loopback the runtime arrives at once, so slow the line."""
    with chromium() as browser:
        page = desktop_page(browser)
        page.add_init_script(_STOPWATCH)
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", _NARROW_LINE)
        page.goto(address, wait_until="commit")
        paint = page.evaluate("started")["paint"]
        return paint, page.evaluate("""() => performance.getEntriesByType("resource")
            .find(({ name }) => name.endsWith(".wasm")).responseEnd""")


def rows() -> Iterator[Row]:
    with hosted(build_site) as site, hosted(_build_stock) as stock:
        first = _first_megabytes(site)
        yield figure(
            "before the first maze is playable", first, "MB", must=at_most(4.6), aim=at_most(4.3)
        )
        ours = _megabytes(site, "() => navigator.serviceWorker.controller")
        theirs = _megabytes(stock, "() => document.body.dataset.version")
        note = f"with every mode stored for offline use; stock Pyodide {theirs:.2f} MB"
        yield figure("first visit, transferred with gzip", ours, "MB", must=at_most(6.5), note=note)

        for row in _start_times(site.address + LINK, stock.address):
            yield row._replace(note=WALL_CLOCK)

        paint, runtime = _paint_and_runtime(site.address + LINK)
        yield figure(
            "first paint at 20 Mbit/s, against the runtime's arrival",
            paint / runtime,
            "x the time",
            must=at_most(1),
            note=f"{paint:.0f} ms and {runtime:.0f} ms",
        )
