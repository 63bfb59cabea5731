"""How the maze mode feels: the answer to a key, panning, and memory over a long sitting."""

import json
import math
import statistics
from collections.abc import Iterator
from itertools import cycle, islice

from playwright.sync_api import Browser, CDPSession, Page

from bench.browser import chromium, desktop_page, hosted
from bench.harness import Row, at_least, at_most, figure
from meiro import generate_maze, limits, solve
from sitebuild.site import build_site

KEY_PRESSES = 200
PAN_FRAMES = 120
PAN_ROUNDS = 5
WARM_UP_MAZES, MAZES = 300, 500

HEART = "&v=2&grid=hex&shape=heart"
ARROWS = {(2, 0): "ArrowRight", (-2, 0): "ArrowLeft", (0, 2): "ArrowDown", (0, -2): "ArrowUp"}

# Counts the frames from a key to the first whose pixels differ. The look comes in a task after
# each frame, so it sees whatever that frame drew.
_WATCH_NEXT_KEY = """async () => {
  const canvas = document.querySelector("[data-player]");
  const copy = new OffscreenCanvas(canvas.width / 4, canvas.height / 4)
    .getContext("2d", { willReadFrequently: true });
  const afterFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const look = () => {
    copy.reset();
    copy.drawImage(canvas, 0, 0, copy.canvas.width, copy.canvas.height);
    const { data } = copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height);
    return new Uint32Array(data.buffer);
  };
  let before = look();
  const hasChanged = () => {
    const [last, now] = [before, look()];
    before = now;
    return now.some((pixel, i) => pixel !== last[i]);
  };
  for (let still = 0; still < 3; still = hasChanged() ? 0 : still + 1) await afterFrame();
  window.frameCount = new Promise((resolve) => {
    addEventListener("keydown", async () => {
      let frames = 0;
      do await afterFrame();
      while (++frames < 60 && !hasChanged());
      resolve(frames);
    }, { once: true, capture: true });
  });
}"""

# Drags the view a step in every frame, out and back, and gives the frames per second.
_PAN = """async (frames) => {
  const canvas = document.querySelector("[data-player]");
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const send = (type, reach) => canvas.dispatchEvent(new PointerEvent(type, {
    pointerId: 1, pointerType: "mouse", isPrimary: true, bubbles: true, buttons: 1,
    clientX: left + width * 0.7 - reach, clientY: top + height * 0.6 - reach,
  }));
  const nextFrame = () => new Promise(requestAnimationFrame);
  const before = canvas.toDataURL();
  send("pointerdown", 0);
  const began = await nextFrame();
  let now;
  for (let frame = 1; frame <= frames; frame++) {
    send("pointermove", 20 * Math.min(frame, frames - frame / 1.1));
    now = await nextFrame();
  }
  const moved = canvas.toDataURL() !== before;
  send("pointermove", 0);
  send("pointerup", 0);
  if (!moved) throw new Error("the view did not move");
  return (1000 * frames) / (now - began);
}"""

_OPEN_MAZES = """async ([first, count]) => {
  for (let seed = first; seed < first + count; seed++) {
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (document.body.dataset.state !== "ready") return;
        observer.disconnect();
        requestAnimationFrame(resolve);
      });
      observer.observe(document.body, { attributeFilter: ["data-state"] });
      location.hash = `#/maze?size=20x20&seed=${seed}`;
    });
  }
}"""

# Python's heap is the WebAssembly memory, which the worker asks to grow and never gives back.
_COUNT_GROWTH = """() => {
  self.grownBytes = 0;
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    self.grownBytes += Number(pages) * 65536;
    return grow.call(this, pages);
  };
}"""


def _open(browser: Browser, address: str, side: int, more: str = "") -> Page:
    page = desktop_page(browser)
    page.goto(f"{address}#/maze?size={side}x{side}&seed=bench{more}")
    page.wait_for_selector("body[data-state=ready]")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return page


def _key_latency(browser: Browser, address: str) -> Row:
    """Walks up and down the solution, stopping short of the goal."""
    cells = (solve(generate_maze(20, 20, seed="bench")).path or [])[:-2:2]
    walk = cycle(cells[1:] + cells[-2::-1])
    page, (x0, y0), frames = _open(browser, address, 20), cells[0], []
    page.keyboard.down("Shift")
    for x, y in islice(walk, KEY_PRESSES):
        page.evaluate(_WATCH_NEXT_KEY)
        page.keyboard.press(ARROWS[x - x0, y - y0])
        frames.append(page.evaluate("frameCount"))
        x0, y0 = x, y
    page.close()
    return figure(
        "key press to the first changed frame, 95th percentile",
        sorted(frames)[math.ceil(0.95 * len(frames)) - 1],
        "frames",
        must=at_most(2),
        note=f"median {statistics.median(frames):g}, worst {max(frames)}, of {len(frames)}",
    )


def _panning(browser: Browser, address: str, what: str, side: int, more: str = "") -> Row:
    small, large = (_open(browser, address, each, more) for each in (20, side))
    for _ in range(3):  # A maze that fits the screen does not pan.
        small.keyboard.press("+")
    rates = [
        [page.evaluate(_PAN, PAN_FRAMES) for page in (small, large)] for _ in range(PAN_ROUNDS)
    ]
    small_rate, large_rate = map(max, zip(*rates, strict=True))
    small.close()
    large.close()
    return figure(
        f"panning {what}{side}x{side}, against 20x20",
        large_rate / small_rate,
        "x the frame rate",
        must=at_least(0.8),
        note=f"best of {PAN_ROUNDS}: {large_rate:.1f} and {small_rate:.1f} frames a second",
    )


def _data_megabytes(session: CDPSession) -> float:
    """The page's live objects, strings and buffers.

    Compiled code and the browser's own records are left out: they grow for a long while, by
    about 1 KB a maze, as functions are optimised and slow frames are logged.
    """
    chunks: list[str] = []
    session.on("HeapProfiler.addHeapSnapshotChunk", lambda event: chunks.append(event["chunk"]))
    for _ in range(3):  # What one collection frees may let the next free more.
        session.send("HeapProfiler.collectGarbage")
    session.send("HeapProfiler.takeHeapSnapshot")
    snapshot = json.loads("".join(chunks))
    meta = snapshot["snapshot"]["meta"]
    fields, kind_names = meta["node_fields"], meta["node_types"][0]
    kinds, sizes = (
        snapshot["nodes"][fields.index(f) :: len(fields)] for f in ("type", "self_size")
    )
    data = sum(
        size
        for kind, size in zip(kinds, sizes, strict=True)
        if kind_names[kind] not in ("code", "native")
    )
    return float(data + session.send("Runtime.getHeapUsage")["backingStorageSize"]) / 1e6


def _heap_growth(browser: Browser, address: str) -> Iterator[Row]:
    page = _open(browser, address, 20)
    session = page.context.new_cdp_session(page)

    def parts() -> int:
        counters = session.send("Memory.getDOMCounters")
        return int(counters["nodes"] + counters["jsEventListeners"])

    page.evaluate(_OPEN_MAZES, [0, WARM_UP_MAZES])
    before, parts_before = _data_megabytes(session), parts()
    page.workers[0].evaluate(_COUNT_GROWTH)
    page.evaluate(_OPEN_MAZES, [WARM_UP_MAZES, MAZES])
    yield figure(
        f"growth of the page's data over {MAZES} new mazes",
        _data_megabytes(session) - before,
        "MB",
        must=at_most(0.1),  # Keeping each maze's tiles would cost 0.8.
        note=f"from {before:.1f} MB, after {WARM_UP_MAZES} to warm up",
    )
    yield figure("growth in elements and listeners", parts() - parts_before, must=at_most(0))
    grown = page.workers[0].evaluate("grownBytes") / 1e6
    yield figure(f"growth of Python's heap over {MAZES} new mazes", grown, "MB", must=at_most(0))


def rows() -> Iterator[Row]:
    with hosted(build_site) as server, chromium() as browser:
        yield _key_latency(browser, server.address)
        yield _panning(browser, server.address, "", 1024)
        side = math.isqrt(limits.PAGE_GRID_CELLS)
        yield _panning(browser, server.address, "a heart of hexagons in ", side, HEART)
        yield from _heap_growth(browser, server.address)
