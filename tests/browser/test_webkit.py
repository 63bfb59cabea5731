"""Safari's engine, as WebKitGTK, which Playwright cannot drive, over plain WebDriver."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from itertools import pairwise

import pytest

from bench.startup import STORED_SNAPSHOT
from browser import maze_player, probes
from browser.games import GAMES, STANDING
from browser.routes import EVERY_KIND, OPEN_MODE
from browser.sample_picture import PICTURE, PICTURE_ROUTE
from meiro import generate_maze, save_maze, solve
from meiro.bridge.lab.code import with_code
from sitebuild.static_host import HostHandler, StaticHost

pytestmark = [
    pytest.mark.browser,
    pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK's driver is for Linux"),
]

ENTER, SHIFT, CONTROL = "\ue007", "\ue008", "\ue009"
ARROWS = {(-1, 0): "\ue012", (0, -1): "\ue013", (1, 0): "\ue014", (0, 1): "\ue015"}
NAMED_KEYS = {"Enter": ENTER, "Escape": "\ue00c", "Space": " "} | {
    name: ARROWS[way] for way, name in maze_player.ARROWS.items()
}
PATIENCE = 120  # seconds


class WebKit:
    def __init__(self, port):
        self.port, self.session = port, "/session"
        wanted = {"timeouts": {"script": PATIENCE * 1000}}
        self.session += "/" + self.send("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def send(self, path, method="POST", **body):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE + 10)) as driver:
            driver.request(method, self.session + path, json.dumps(body))
            reply = driver.getresponse()
            value = json.load(reply)["value"]
        assert reply.status == 200, value
        return value

    def evaluate(self, expression):
        return self.send("/execute/sync", script=f"return {expression}", args=[])

    def wait_for(self, expression):
        return self.evaluate(f"""new Promise(function poll(resolve) {{
            const value = {expression};
            if (value) resolve(value); else setTimeout(poll, 20, resolve);
        }})""")

    def element(self, expression):
        (name,) = self.wait_for(expression).values()
        return f"/element/{name}"

    def click(self, words):
        found = f"(each) => (each.ariaLabel ?? each.textContent) === '{words}'"
        shown = "[...document.querySelectorAll('button')].filter((each) => each.checkVisibility())"
        self.send(self.element(f"{shown}.find({found})") + "/click")

    def press(self, *chord):
        actions = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp") for key in chord]
        self.send("/actions", actions=[{"type": "key", "id": "keyboard", "actions": actions}])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture
def webkit(tmp_path):
    for program, package in ("WebKitWebDriver", "webkit2gtk-driver"), ("Xvfb", "xvfb"):
        assert shutil.which(program), f"{program} is missing: sudo apt-get install {package}"
    with ExitStack() as running:

        def start(*command, **options):
            process = running.enter_context(subprocess.Popen(command, **options))
            running.callback(process.terminate)
            return process

        screen = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE)
        display = f":{int(screen.stdout.readline())}"
        settings = {"DISPLAY": display, "HOME": str(tmp_path), "LANG": "C.UTF-8"}
        port = free_port()
        driver = start("WebKitWebDriver", f"--port={port}", env=settings | {"PATH": os.defpath})
        while True:
            assert driver.poll() is None
            with suppress(ConnectionRefusedError):
                browser = WebKit(port)
                break
            time.sleep(0.05)
        running.callback(browser.send, "", "DELETE")
        yield browser


class CountingHandler(HostHandler):
    def do_GET(self):
        self.server.asked.append(self.path.rpartition("/")[2])
        super().do_GET()


def test_webkit_wins_a_maze_reads_files_and_plays_every_mode(webkit, host, site_folder, tmp_path):
    server = StaticHost(site_folder, prefix="/a/b/")
    server.RequestHandlerClass, server.asked = CountingHandler, []
    maze = generate_maze(4, 4, seed="kit")
    webkit.send("/url", url=f"{host(server).address}#/maze?size=4x4&seed=kit")
    state = "document.body.dataset.state"
    assert webkit.wait_for(f"{state} !== 'loading' && {state}") == "ready"
    webkit.evaluate("""void (window.errors = [], onerror = (text) => errors.push(text),
        onunhandledrejection = (event) => errors.push(String(event.reason)))""")
    board = "document.querySelector('[data-fingerprint]').dataset"
    assert webkit.evaluate(f"{board}.fingerprint") == maze.fingerprint

    for (x0, y0), (x, y) in pairwise(solve(maze).path[::2]):
        webkit.press(SHIFT, ARROWS[(x - x0) // 2, (y - y0) // 2])
        webkit.wait_for(f"{board}.player === '{x},{y}'")
    webkit.wait_for(f"{state} === 'won'")

    # The driver would cancel the picker at once, so it is held open, as by someone choosing.
    webkit.evaluate("""addEventListener("click", (event) => {
        if (event.target.type === "file") event.preventDefault();
    })""")
    save_maze(generate_maze(5, 3, seed="file"), tmp_path / "mine.txt")
    webkit.click("Menu")
    webkit.click("Open a maze file")
    picker = webkit.element("document.querySelector('[type=file]')")
    webkit.send(f"{picker}/value", text=str(tmp_path / "mine.txt"))
    webkit.wait_for("document.querySelector('dialog[aria-label=\"mine.txt\"] .primary')")

    webkit.evaluate(f"({OPEN_MODE})('#/today')")
    (tmp_path / "mine.jpg").write_bytes(PICTURE)
    webkit.click("Solve a photo of a maze")
    picker = webkit.element("document.querySelector('[type=file]')")
    webkit.send(f"{picker}/value", text=str(tmp_path / "mine.jpg"))
    webkit.wait_for(f"document.querySelector('dialog')?.textContent.includes('{PICTURE_ROUTE}')")

    for game in GAMES:
        webkit.evaluate(f"({OPEN_MODE})('{game.link}')")
        before = webkit.evaluate(f"({STANDING})()")
        for key in game.keys:
            webkit.press(NAMED_KEYS.get(key, key))
        webkit.wait_for(f"({STANDING})() !== '{before}'")

    for link in EVERY_KIND:
        assert webkit.evaluate(f"({OPEN_MODE})('{link}')") == "ready", link
    assert webkit.evaluate("errors") == []

    webkit.wait_for("navigator.serviceWorker.controller?.state")
    # A driven WebKit has no HTTP cache, from which the service worker would take its copies.
    by_the_page = server.asked[: server.asked.index("service-worker.js")]
    for name in "pyodide-", "library-", "engine-":
        assert sum(asked.startswith(name) for asked in by_the_page) == 1, by_the_page

    # A return visit that started Python afresh would store another snapshot.
    snapshot = webkit.evaluate(f"({STORED_SNAPSHOT})()")
    webkit.send("/refresh")
    assert webkit.wait_for(f"{state} !== 'loading' && {state}") == "ready"
    assert webkit.evaluate(f"({OPEN_MODE})('#/dungeon?seed=a')") == "ready"
    assert webkit.evaluate(f"({STORED_SNAPSHOT})()") == snapshot


def test_webkit_runs_stops_and_contains_a_typed_program(webkit, host, site_folder):
    server = host(probes.ProbedHost(site_folder))
    request = (
        f"r = new XMLHttpRequest(); r.open('GET', '{server.address}probe/script', 0); r.send()"
    )
    link = with_code("#/lab/code?task=estimate&seed=a", probes.program_that_runs(request))
    webkit.send("/url", url=server.address + link)
    webkit.wait_for("document.body.dataset.state === 'ready'")
    verdict = "document.querySelector('.code-verdict').dataset.verdict"

    def run(typed=None):
        if typed:
            editor = "document.querySelector('.code-editor').shadowRoot"
            webkit.evaluate(f"{editor}.querySelector('.cm-content').focus()")
            webkit.press(CONTROL, "a")
            for key in typed.replace("\n", ENTER):
                webkit.press(key)
        webkit.click("Run")

    run()
    assert webkit.wait_for(f"{verdict} !== 'running' && {verdict}") == "wrong"
    run("print(6 * 7)\nwhile 1: pass")
    printed = webkit.wait_for("document.querySelector('.code-report pre').textContent")
    assert printed.strip() == "42"
    webkit.click("Stop")
    run("def estimate(cell, goal):\nreturn 0")
    assert webkit.wait_for(f"{verdict} !== 'running' && {verdict}") == "right"

    # The driver cannot enter a worker, so the frame starts one as it does for a program.
    webkit.wait_for("navigator.serviceWorker.controller?.state")
    targets = [server.address, webkit.evaluate(f"({probes.CACHE_NAME})()")]
    source = f"({probes.FROM_THE_WORKER})({json.dumps(targets)}).then(postMessage)"
    from_a_worker = f"""new Promise((resolve) => {{
        window.probe = new Worker(URL.createObjectURL(new Blob([{json.dumps(source)}])));
        probe.onmessage = ({{ data }}) => resolve(data);
    }})"""
    from_the_frame = f"({probes.FROM_THE_FRAME})()"
    webkit.send("/frame", id=webkit.wait_for("document.querySelector('iframe')"))
    assert webkit.evaluate(from_a_worker) + webkit.evaluate(from_the_frame) == []
    assert server.heard == set()
    webkit.send("/frame", id=None)
    assert webkit.evaluate(f"({probes.PLANTED})()") == [False] * 4

    # From the page itself, the same attempts get through.
    through = {*webkit.evaluate(from_a_worker), *webkit.evaluate(from_the_frame)}
    assert through >= probes.PAGE | probes.STORES and server.heard >= {"fetch", "xhr", "import"}
    assert webkit.evaluate(f"({probes.PLANTED})()") == [True] * 4
