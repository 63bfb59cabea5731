"""Getting from a link to a game, on good hosts and bad."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from browser.routes import EVERY_MODE, OPEN_MODE
from meiro import generate_maze
from sitebuild.static_host import HostHandler, StaticHost

LINK = "#/maze?size=9x9&seed=hello"
FINGERPRINT = generate_maze(9, 9, seed="hello").fingerprint
RUNTIME = ["pyodide-*.wasm", "library-*.bin", "engine-*.bin", "worker-*.js"]


class FaultyHandler(HostHandler):
    """Spoils the file named by the server's `victim`, in the manner named by its `fault`."""

    def do_GET(self):
        server = self.server
        file = self.site_file()
        server.asked.append(file)
        if not (server.victim and file and file.match(server.victim)):
            return super().do_GET()
        body = file.read_bytes()
        half = body[: len(body) // 2]
        self.close_connection = True
        if server.fault == "blocked":
            return None
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.send_header("Content-Length", str(len(half if server.fault == "short" else body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.write(half)
        if server.fault == "stalled":
            server.released.wait()
            self.wfile.write(body[len(half) :])
        return None


@pytest.fixture
def faulty_host(site_folder, host):
    server = StaticHost(site_folder, prefix="/a/b/")
    server.RequestHandlerClass = FaultyHandler
    server.asked, server.released = [], threading.Event()
    yield host(server)
    server.released.set()


def expect_the_maze(page):
    expect(page.locator("body")).to_have_attribute("data-state", "ready")
    expect(page.locator("[data-fingerprint]")).to_have_attribute("data-fingerprint", FINGERPRINT)


def expect_an_error_and_retry(page, server):
    expect(page.locator("body")).to_have_attribute("data-state", "error")
    expect(page.locator("main [role=alert]")).not_to_be_empty()
    server.victim = None
    server.released.set()
    page.get_by_role("button", name="Try again").click()
    expect_the_maze(page)


@pytest.mark.smoke
def test_every_mode_opens_under_a_sub_path_and_asks_nothing_of_other_origins(visit):
    page = visit(LINK)
    expect_the_maze(page)
    assert "/a/b/#" in page.url
    assert [page.evaluate(OPEN_MODE, link) for link in EVERY_MODE] == ["ready"] * len(EVERY_MODE)


def test_a_mode_is_fetched_only_when_it_is_opened(visit):
    scripts = []
    page = visit(LINK, before=lambda page: page.on("request", lambda r: scripts.append(r.url)))
    at_first = len(scripts)
    page.evaluate(OPEN_MODE, "#/dungeon?seed=a")
    assert any("/chunk-" in url for url in scripts[at_first:])


def test_the_page_paints_real_progress_before_the_runtime_arrives(new_page, faulty_host):
    faulty_host.victim, faulty_host.fault = "pyodide-*.wasm", "stalled"
    page = new_page(home=faulty_host.address)
    page.goto(faulty_host.address + LINK, wait_until="commit")
    page.wait_for_function("() => document.querySelector('progress')?.value > 0.4")
    page.wait_for_function("() => performance.getEntriesByName('first-contentful-paint').length")
    assert page.locator("progress").evaluate("(bar) => bar.value") < 0.7
    expect(page.locator("body")).to_have_attribute("data-state", "loading")
    faulty_host.released.set()
    expect_the_maze(page)
    assert [sum(file.match(name) for file in faulty_host.asked) for name in RUNTIME] == [1] * 4


def test_the_downloads_do_not_wait_for_the_script(new_page, faulty_host):
    faulty_host.victim, faulty_host.fault = "main-*.js", "stalled"
    page = new_page(home=faulty_host.address)
    with page.expect_request("**/*.wasm"), page.expect_request("**/library-*"):
        page.goto(faulty_host.address + LINK, wait_until="commit")
    faulty_host.released.set()
    expect_the_maze(page)


@pytest.mark.parametrize("victim", [*RUNTIME, "main-*.js"])
def test_a_spoilt_file_gives_an_error_and_a_retry(new_page, faulty_host, problems, victim):
    page = new_page(home=faulty_host.address)
    faulty_host.victim = victim
    # Refused; cut off midway; and last, short but whole to look at, so that the browser caches it.
    for fault in ["blocked", "cut", "short"]:
        faulty_host.fault = fault
        page.goto("about:blank")
        page.goto(faulty_host.address + LINK)
        expect(page.get_by_role("button", name="Try again")).to_be_visible()
    expect_an_error_and_retry(page, faulty_host)
    problems.clear()  # The browser logs the failed downloads.


@pytest.mark.parametrize("victim", ["pyodide-*.wasm", "worker-*.js"])
def test_a_stalled_file_gives_an_error_and_a_retry(new_page, faulty_host, victim):
    faulty_host.victim, faulty_host.fault = victim, "stalled"
    page = new_page(home=faulty_host.address)
    page.clock.install()
    page.goto(faulty_host.address + LINK, wait_until="commit")
    page.wait_for_function("() => document.querySelector('progress')?.value > 0.4")
    for _ in range(1000):  # Bytes that are still on their way set the watchdog again.
        page.clock.fast_forward(21_000)
        if page.locator("body").get_attribute("data-state") != "loading":
            break
    expect_an_error_and_retry(page, faulty_host)


def test_a_mode_whose_library_does_not_arrive_gives_an_error_and_a_retry(
    new_page, faulty_host, problems
):
    faulty_host.victim, faulty_host.fault = "png-*", "blocked"
    page = new_page(home=faulty_host.address)
    page.add_init_script("""// The first call of a first visit is made to need a library.
        const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
        const message = [new TextEncoder().encode('{"missing": "png"}')];
        Object.defineProperty(Worker.prototype, "onmessage", { set(receive) {
            set.call(this, ({ data }) => {
                receive({ data: sessionStorage.asked ? data : { ...data, message } });
                sessionStorage.asked = true;
            });
        }});""")
    page.goto(faulty_host.address + LINK)
    expect(page.get_by_role("heading", name="Meiro could not load")).to_be_visible()
    expect_an_error_and_retry(page, faulty_host)
    problems.clear()  # The browser logs the failed downloads.


def test_a_plain_host_that_does_not_know_wasm_will_do(visit, host, site_folder):
    class Plain(SimpleHTTPRequestHandler):
        extensions_map = {".wasm": "text/plain", ".js": "text/javascript"}  # noqa: RUF012

    server = host(ThreadingHTTPServer(("127.0.0.1", 0), partial(Plain, directory=site_folder)))
    expect_the_maze(visit(LINK, home=f"http://127.0.0.1:{server.server_port}/"))


@pytest.mark.parametrize(("locale", "words"), [("en-US", "from a file"), ("ja-JP", "ファイル")])
def test_from_a_file_the_page_says_how_to_serve_it(visit, site_folder, problems, locale, words):
    page = visit((site_folder / "index.html").as_uri(), locale=locale)
    expect(page.get_by_role("alert")).to_contain_text(words)
    expect(page.get_by_text("python -m http.server")).to_be_visible()
    problems.clear()  # The browser refuses the preloads.


def test_a_browser_without_webassembly_is_told_so(visit, check_accessible):
    page = visit(before=lambda page: page.add_init_script("delete globalThis.WebAssembly"))
    expect(page.get_by_role("alert")).to_contain_text("WebAssembly")
    check_accessible(page)


def test_the_page_carries_its_own_strict_policy(visit, problems):
    def drop_the_header(route):
        route.fulfill(body=route.fetch().body(), content_type="text/html")

    page = visit(LINK, before=lambda page: page.route("**/a/b/", drop_the_header))
    violations = page.evaluate("""() => new Promise((resolve) => {
        const seen = [];
        addEventListener("securitypolicyviolation", (event) => {
            if (seen.push(event.effectiveDirective) === 3) resolve(seen);
        });
        document.head.appendChild(document.createElement("script")).text = "window.ran = true";
        document.body.setAttribute("style", "color: red");
        fetch("data:,not-our-origin").catch(() => {});
    })""")
    assert sorted(violations) == ["connect-src", "script-src-elem", "style-src-attr"]
    assert page.evaluate("() => window.ran") is None
    problems.clear()
