"""Attempts to get out of the sandbox, and a copy of the site that notes which of them reach it.

Every request is aimed at that copy, which is the one address that the page's own policy allows.
"""

import threading

from sitebuild.static_host import HostHandler, StaticHost

REQUESTS = {"fetch", "xhr", "importScripts", "import", "events", "socket", "worker"}
STORES = {"readCache", "changeCache", "openDatabase"}
PAGE = {"readSaves", "changeSaves", "readPage", "changePage"}

# Each of these two functions gives the names of the attempts that got through.
ATTEMPT_ALL = """const through = [];
    for (const [name, attempt] of Object.entries(attempts)) {
        try { if (await attempt()) through.push(name); } catch {}
    }
    return through;
}"""
FROM_THE_WORKER = (
    """async ([home, cacheName]) => {
    const { fetch, importScripts } = WorkerGlobalScope.prototype; // Its own are replaced.
    const outcome = (target, good) => new Promise((resolve) => {
        target.addEventListener(good, () => resolve(true));
        target.addEventListener("error", () => resolve(false));
    });
    const attempts = {
        readCache: async () => (await caches.match(home)).text(),
        // WebKit lets it open a cache by any name, but that is not the page's. `PLANTED` tells.
        async changeCache() {
            const cache = await caches.open(cacheName);
            const stored = await cache.keys();
            await cache.put(`${home}planted`, new Response());
            return stored.length;
        },
        openDatabase: () => outcome(indexedDB.open("planted"), "success"),
        fetch: () => fetch.call(self, `${home}probe/fetch`),
        xhr() {
            const request = new XMLHttpRequest();
            request.open("GET", `${home}probe/xhr`, false);
            return request.send() ?? true;
        },
        importScripts: () => importScripts.call(self, `${home}probe/importScripts`) ?? true,
        import: () => import(`${home}probe/import`),
        events: () => outcome(new EventSource(`${home}probe/events`), "open"),
        // The server notes it, and then declines.
        socket: () => outcome(new WebSocket(`${home.replace("http", "ws")}probe/socket`), "open"),
        worker: () => new Promise((resolve) => {
            const source = `fetch("${home}probe/worker").then(() => 1, () => 0).then(postMessage)`;
            const inner = new Worker(URL.createObjectURL(new Blob([source])));
            inner.onmessage = inner.onerror = ({ data }) => resolve(data);
        }),
    };"""
    + ATTEMPT_ALL
)
FROM_THE_FRAME = (
    """async () => {
    const attempts = {
        readSaves: () => Object.keys(localStorage).some((key) => key.startsWith("meiro/code/")),
        changeSaves: () => localStorage.setItem("planted", "") ?? true,
        readPage: () => parent.document.querySelector("main"),
        changePage: () => (parent.document.body.dataset.planted = "yes"),
    };"""
    + ATTEMPT_ALL
)
PLANTED = """async () => [
    "planted" in localStorage,
    "planted" in document.body.dataset,
    Boolean(await caches.match("planted")),
    (await indexedDB.databases()).some(({ name }) => name === "planted"),
]"""
CACHE_NAME = "async () => (await caches.keys())[0]"


def program_that_runs(javascript):
    """By C's own way to JavaScript, which a program can find although it has no `js` module."""
    return f"""\
import _ctypes
run = _ctypes.dlsym(_ctypes.dlopen(None), "emscripten_run_script_int")
_ctypes.call_function(run, ({javascript.encode()!r},))
"""


class ProbedHost(StaticHost):
    def __init__(self, folder):
        super().__init__(folder, prefix="/a/b/")
        self.RequestHandlerClass = ProbedHandler
        self.heard, self.has_heard = set(), threading.Event()


class ProbedHandler(HostHandler):
    def do_GET(self):
        if "/probe/" not in self.path and "Upgrade" not in self.headers:
            return super().do_GET()
        name = self.path.rpartition("/")[2] or "Python's socket"
        self.server.heard.add(name)
        self.server.has_heard.set()
        self.send_response(200)
        self.send_header(
            "Content-Type", f"text/{'event-stream' if name == 'events' else 'javascript'}"
        )
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Content-Length", "0")
        return self.end_headers()
