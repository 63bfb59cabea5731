"""The client and the worker, on a blank page with a bridge module made for the purpose."""

import pytest

from meiro.cli.site_server import SiteServer
from sitebuild.probe import build_probe

pytestmark = pytest.mark.smoke

BRIDGE = """
import sys
from meiro.limits import whole_number

__all__ = ["echo", "hoard", "forever", "running", "refuse", "divide", "exhaust", "objects"]
kept, under_way = [], set()

def echo(value):
    return value

def hoard(megabytes):
    kept.append(bytes(megabytes << 20))
    return len(kept)

def forever(label):
    under_way.add(label)
    try:
        while True:
            yield 0.5
    finally:
        under_way.remove(label)

def running():
    return sorted(under_way)

def refuse():
    whole_number("size", 0, 1)

def divide():
    return 1 / 0

def exhaust():
    return [None] * (sys.maxsize // 2)

def objects():
    return sys.getallocatedblocks()
"""


@pytest.fixture(scope="module")
def probe_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("probe")
    build_probe(folder, BRIDGE)
    return folder


@pytest.fixture
def run(new_page, host, probe_folder):
    """Runs the body of an async function that has `engine` and `call`."""
    address = host(SiteServer(probe_folder)).address
    page = new_page(home=address)
    page.goto(address)
    return lambda body: page.evaluate(f"""async () => {{
        const {{ engine }} = client;
        const call = (name, ...rest) => engine.call(`probe.${{name}}`, ...rest);
        {body}
    }}""")


def test_progress_counts_the_real_bytes(run, probe_folder):
    seen = run("""
        const seen = [];
        engine.addEventListener("progress", ({ detail }) => seen.push(detail));
        await engine.start();
        return seen;
    """)
    assets = probe_folder / "assets"
    first = "pyodide-*", "library-*", "engine-*"
    size = sum(file.stat().st_size for name in first for file in assets.glob(name))
    loaded = [event["loaded"] for event in seen]
    assert len(loaded) >= 3
    assert loaded == sorted(loaded)
    assert seen[-1] == {"loaded": size, "total": size}


def test_bytes_are_copies_that_outlive_the_growth_of_the_heap(run):
    assert run("""
        const sent = Uint8Array.of(9, 1, 2, 3).subarray(1);
        const before = await call("echo", { value: { deep: [sent, "迷路 🎲"] } });
        await call("hoard", { megabytes: 100 });
        const after = await call("echo", { value: sent });
        const [bytes, text] = before.deep;
        return [[...sent], [...bytes], text, [...after], after.buffer.byteLength];
    """) == [[1, 2, 3], [1, 2, 3], "迷路 🎲", [1, 2, 3], 3]


def test_calls_keep_their_order_and_leave_nothing_behind(run):
    order, growth = run("""
        const many = () => Array.from({ length: 1000 }, (_, i) => [i, Uint8Array.of(1, 2)]);
        const order = [];
        const note = ([number]) => order.push(number);
        await Promise.all(many().map((value) => call("echo", { value }).then(note)));
        const before = await call("objects");
        for (const value of many()) await call("echo", { value });
        return [order, (await call("objects")) - before];
    """)
    assert order == list(range(1000))
    assert growth < 500


def test_long_work_lets_calls_in_and_can_be_cancelled(run):
    assert run("""
        const stop = new AbortController();
        let work;
        const progress = await new Promise((onProgress) => {
            work = call("forever", { label: "a" }, { signal: stop.signal, onProgress });
        });
        const during = await call("running");
        stop.abort();
        const late = call("forever", { label: "b" }, { signal: stop.signal });
        const errors = await Promise.all([work, late].map((p) => p.catch((error) => error.name)));
        return [progress, during, errors, await call("running")];
    """) == [0.5, ["a"], ["AbortError", "AbortError"], []]


def test_errors_carry_their_code_and_the_engine_goes_on(run, problems):
    assert run("""
        const refused = await call("refuse").catch((error) => error);
        const bug = await call("divide").catch((error) => error);
        return [refused instanceof client.EngineError, refused.code, refused.details.field,
                bug.code, bug.message, await call("echo", { value: 1 })];
    """) == [True, "range", "size", "bug", "ZeroDivisionError: division by zero", 1]
    assert 'File "meiro/bridge/probe.py"' in problems.pop()


def test_running_out_of_memory_fails_every_call_and_restarts(run):
    assert run("""
        const events = [];
        for (const type of ["crashed", "restarted"]) {
            engine.addEventListener(type, () => events.push(type));
        }
        const calls = [call("forever", { label: "a" }), call("exhaust")];
        const codes = await Promise.all(calls.map((p) => p.catch((error) => error.code)));
        return [codes, await call("hoard", { megabytes: 1 }), events];
    """) == [["crashed", "crashed"], 1, ["crashed", "restarted"]]
