"""Every mode in an installed Firefox, which Playwright cannot drive, over WebDriver BiDi."""

import itertools
import json
import shutil
import subprocess

import pytest
from websockets.sync.client import connect

from bench.startup import STORED_SNAPSHOT
from browser.routes import EVERY_MODE, OPEN_MODE
from meiro import generate_maze, solve

pytestmark = pytest.mark.browser

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
SHIFT = "\ue008"
ARROWS = {(-1, 0): "\ue012", (0, -1): "\ue013", (1, 0): "\ue014", (0, 1): "\ue015"}


class Firefox:
    def __init__(self, socket):
        self.socket, self.ids, self.errors = socket, itertools.count(), []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(timeout=90)))["type"] == "event":
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def evaluate(self, expression):
        target = {"context": self.tab}
        reply = self.send(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert reply["type"] == "success", reply
        return reply["result"].get("value")

    def wait_for(self, expression):
        return self.evaluate(f"""new Promise(function poll(resolve) {{
            const value = {expression};
            if (value) resolve(value); else setTimeout(poll, 20, resolve);
        }})""")

    def press(self, *chord):
        actions = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp") for key in chord]
        keyboard = {"type": "key", "id": "keyboard", "actions": actions}
        self.send("input.performActions", context=self.tab, actions=[keyboard])


@pytest.fixture
def firefox(tmp_path):
    if not FIREFOX:
        pytest.skip("Firefox is not installed")
    command = [FIREFOX, "--headless", "--no-remote", "--remote-debugging-port=0"]
    with subprocess.Popen(
        [*command, "--profile", tmp_path], stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            address = next(line.split()[-1] for line in process.stderr if "ws://" in line)
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


def test_firefox_wins_a_maze_and_opens_every_mode(firefox, site):
    maze = generate_maze(4, 4, seed="fox")
    link = f"{site}#/maze?size=4x4&seed=fox"
    firefox.send("browsingContext.navigate", context=firefox.tab, url=link, wait="interactive")
    state = "document.body.dataset.state"
    assert firefox.wait_for(f"{state} !== 'loading' && {state}") == "ready"
    board = "document.querySelector('[data-fingerprint]').dataset"
    assert firefox.evaluate(f"{board}.fingerprint") == maze.fingerprint

    for (x0, y0), (x, y) in itertools.pairwise(solve(maze).path[::2]):
        firefox.press(SHIFT, ARROWS[(x - x0) // 2, (y - y0) // 2])
        firefox.wait_for(f"{board}.player === '{x},{y}'")
    firefox.wait_for(f"{state} === 'won'")

    snapshot = firefox.evaluate(f"({STORED_SNAPSHOT})().then(String)")
    firefox.send("browsingContext.reload", context=firefox.tab, wait="interactive")
    firefox.wait_for(f"{state} !== 'loading'")
    assert firefox.evaluate(f"{board}.fingerprint") == maze.fingerprint
    for link in EVERY_MODE:
        assert firefox.evaluate(f"({OPEN_MODE})('{link}')") == "ready", link
    # Had the return visit started Python afresh, it would have stored another.
    assert firefox.evaluate(f"({STORED_SNAPSHOT})().then(String)") == snapshot
    assert firefox.errors == []
