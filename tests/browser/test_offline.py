"""The service worker: no network after one visit, and new builds without a mix of old and new."""

import shutil

import pytest
from playwright.sync_api import expect

from bench.startup import STORED_SNAPSHOT
from browser.code_driver import CodeDriver
from browser.release import released_site
from browser.routes import EVERY_KIND, OPEN_MODE
from browser.sample_picture import PICTURE, PICTURE_ROUTE
from browser.test_maze_files import drop
from sitebuild import site as builder
from sitebuild.static_host import HostHandler, StaticHost

LINK = "#/maze?algorithm=binary-tree&size=1x9&seed=hello"  # one corridor, straight down


class UnpluggableHandler(HostHandler):
    def do_GET(self):
        if self.server.is_unplugged:
            self.close_connection = True
        else:
            super().do_GET()

    def send_header(self, keyword, value):
        # Or the browser's own cache might stand in for the service worker's.
        super().send_header(keyword, "no-store" if keyword == "Cache-Control" else value)


@pytest.fixture
def server(host, site_folder, tmp_path):
    server = StaticHost(shutil.copytree(site_folder, tmp_path / "site"), prefix="/a/b/")
    server.RequestHandlerClass, server.is_unplugged = UnpluggableHandler, False
    return host(server)


@pytest.fixture
def page(visit, server):
    """After one visit, with a move made."""
    page = visit(LINK, home=server.address, service_workers="allow")
    page.keyboard.press("Shift+ArrowDown")
    expect_the_game(page)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return page


@pytest.fixture(scope="module")
def next_build():
    sources = builder.engine_sources() | {"meiro/novelty.py": b""}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(builder, "engine_sources", lambda: sources)
        return builder.site_files()


def expect_the_game(page):
    expect(page.locator("body")).to_have_attribute("data-state", "ready")
    expect(page.locator("[data-player]")).to_have_attribute("data-player", "1,3")


def assets_used(page):
    urls = page.evaluate("() => performance.getEntriesByType('resource').map(({ name }) => name)")
    return {url[url.index("assets/") :] for url in urls if "assets/" in url}


def look_for_an_update(page):
    page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")


def expect_only_its_own_build_stored(page):
    page.evaluate(
        """async () => {
            const build = document.querySelector("meta[name=meiro-build]").content;
            for (let tries = 0; tries < 600; tries++) {
                const names = await caches.keys();
                if (names.length === 1 && names[0].endsWith(build)) return;
                await new Promise((resolve) => setTimeout(resolve, 50));
            }
            throw new Error(await caches.keys());
        }"""
    )


def test_after_one_visit_every_mode_works_with_no_network(page, server):
    server.is_unplugged = True
    context = page.context
    page.close()
    page = context.new_page()
    page.goto(f"{server.address}index.html?from=chat{LINK}")
    expect_the_game(page)
    assert [page.evaluate(OPEN_MODE, link) for link in EVERY_KIND] == ["ready"] * len(EVERY_KIND)


def test_a_library_that_no_call_has_fetched_yet_is_there_with_no_network(page, server):
    server.is_unplugged = True
    page.get_by_role("button", name="Menu").click()
    with page.expect_download() as saving:
        page.get_by_role("button", name="PNG").click()
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_picture_is_read_and_a_book_is_made_with_no_network(page, server):
    server.is_unplugged = True
    expect(drop(page, PICTURE, "maze.jpg")).to_contain_text(PICTURE_ROUTE, timeout=60_000)
    assert page.evaluate(OPEN_MODE, "#/print?count=2&seed=a") == "ready"
    with page.expect_download() as saving:
        page.get_by_role("button", name="Download PDF").click()
    assert saving.value.path().read_bytes().startswith(b"%PDF")


def test_a_program_is_edited_and_run_with_no_network(page, server):
    server.is_unplugged = True
    assert page.evaluate(OPEN_MODE, "#/lab/code?task=estimate") == "ready"
    program = "import random\ndef estimate(cell, goal): return random.randrange(1)"
    assert CodeDriver(page).run(program) == []


def test_the_next_load_is_the_new_build_whole_and_it_too_works_offline(page, server, next_build):
    assert not assets_used(page) <= set(next_build)
    builder.write_site(next_build, server.folder)
    page.reload()
    expect_the_game(page)
    assert assets_used(page) <= set(next_build)

    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.evaluate("async () => (await navigator.serviceWorker.ready).update()")
    expect_only_its_own_build_stored(page)
    expect(page.get_by_role("button", name="Reload")).to_have_count(0)
    server.is_unplugged = True
    page.reload()
    expect_the_game(page)
    assert assets_used(page) <= set(next_build)


def test_an_open_page_stays_whole_and_is_offered_the_new_build(page, server, next_build):
    old_build = {f"assets/{path.name}" for path in (server.folder / "assets").iterdir()}
    builder.write_site(next_build, server.folder)
    look_for_an_update(page)
    offer = page.get_by_role("button", name="Reload")
    expect(offer).to_be_visible()

    other_tab = page.context.new_page()
    other_tab.goto(server.address + LINK)
    expect_the_game(other_tab)
    assert assets_used(other_tab) <= set(next_build)
    assert page.evaluate(OPEN_MODE, "#/dungeon?seed=a") == "ready"
    assert page.evaluate(OPEN_MODE, LINK) == "ready"
    assert assets_used(page) <= old_build
    other_tab.close()

    with page.expect_navigation():
        offer.click()
    expect_the_game(page)
    assert assets_used(page) <= set(next_build)
    expect_only_its_own_build_stored(page)


def test_a_half_published_build_is_not_taken(page, server, next_build, problems):
    (server.folder / "service-worker.js").write_bytes(next_build["service-worker.js"])
    outcome = page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        const settled = new Promise((resolve) => {
            registration.onupdatefound = () => {
                registration.installing.onstatechange = ({ target }) => resolve(target.state);
            };
        });
        registration.update().catch(() => {});
        return settled;
    }""")
    assert outcome == "redundant"
    server.is_unplugged = True
    page.reload()
    expect_the_game(page)
    page.context.close()
    absent = tuple(name for name in next_build if not (server.folder / name).exists())
    problems[:] = [problem for problem in problems if not problem.endswith(absent)]


def test_the_browser_accepts_the_manifest(page, server):
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == server.address


def note_how_python_starts(page):
    page.add_init_script("""window.starts = [];
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (order, transfer) {
            if (order.type === "boot") starts.push(order.snapshot ? "snapshot" : "afresh");
            postMessage.call(this, order, transfer);
        };""")


def reload_and_list_starts(page):
    page.reload()
    expect_the_game(page)
    return page.evaluate("() => starts")


@pytest.mark.smoke
def test_a_return_visit_carries_on_from_a_snapshot_in_every_mode(page, server):
    page.evaluate(STORED_SNAPSHOT)
    note_how_python_starts(page)
    server.is_unplugged = True
    first_mazes = set()
    for _ in range(2):
        assert reload_and_list_starts(page) == ["snapshot"]
        page.evaluate(OPEN_MODE, "#/maze")
        first_mazes.add(page.url)
        page.evaluate(OPEN_MODE, LINK)
    assert len(first_mazes) == 2
    assert [page.evaluate(OPEN_MODE, link) for link in EVERY_KIND] == ["ready"] * len(EVERY_KIND)
    assert page.evaluate("() => starts") == ["snapshot"]


DAMAGE = """async ([name, url]) => {
    const cache = await caches.open(name);
    const stored = await cache.match(url);
    const bytes = new Uint8Array(await stored.arrayBuffer());
    await cache.put(url, new Response(bytes.fill(255, 4e6), stored));
}"""
UPDATE_THE_BROWSER = "Object.defineProperty(navigator, 'userAgent', { value: 'a newer one' })"
# So that its replacement can be waited for.
REMOVE_ONCE_READ = """const { match } = CacheStorage.prototype;
    CacheStorage.prototype.match = async function (url) {
        const response = await match.call(this, url);
        for (const name of await caches.keys()) await (await caches.open(name)).delete(url);
        return response;
    };"""


@pytest.mark.parametrize("fault", ["damaged", "from an older browser"])
def test_a_snapshot_that_will_not_do_is_replaced_unnoticed(page, fault):
    where = page.evaluate(STORED_SNAPSHOT)
    if fault == "damaged":
        page.evaluate(DAMAGE, where)
    else:
        page.add_init_script(UPDATE_THE_BROWSER)
    note_how_python_starts(page)
    page.add_init_script(REMOVE_ONCE_READ)
    assert reload_and_list_starts(page) == ["afresh"]
    page.evaluate(STORED_SNAPSHOT)
    assert reload_and_list_starts(page) == ["snapshot"]


def test_the_first_releases_offline_copy_gives_way_to_this_build(visit, server, site_folder):
    shutil.copytree(released_site(), server.folder, dirs_exist_ok=True)
    page = visit(LINK, home=server.address, service_workers="allow")
    page.keyboard.press("Shift+ArrowDown")
    expect_the_game(page)
    page.wait_for_function("() => navigator.serviceWorker.controller")

    shutil.rmtree(server.folder)
    shutil.copytree(site_folder, server.folder)
    look_for_an_update(page)
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()
    expect_the_game(page)
    expect_only_its_own_build_stored(page)
    page.evaluate(STORED_SNAPSHOT)

    server.is_unplugged = True
    note_how_python_starts(page)
    assert reload_and_list_starts(page) == ["snapshot"]
    assert page.evaluate(OPEN_MODE, "#/dungeon?seed=a") == "ready"
