"""Fixtures that drive the built site, with real Pyodide, in Chromium."""

import os
import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from sitebuild.chromium import find_chromium
from sitebuild.site import build_site
from sitebuild.static_host import StaticHost
from sitebuild.tools import PACKAGES

PATIENCE_MS = 60_000  # Tests wait on conditions, so this only bounds a failure.
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}

expect.set_options(timeout=PATIENCE_MS / 2)


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")


@contextmanager
def running(server):
    thread = threading.Thread(target=server.serve_forever, args=[0.05], daemon=True)
    thread.start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """A fresh build, or the one that MEIRO_SITE names."""
    if "MEIRO_SITE" in os.environ:
        return Path(os.environ["MEIRO_SITE"])
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    """The site's address. It lies under a sub-path, where an absolute address would be a 404."""
    with running(StaticHost(site_folder, prefix="/a/b/")) as server:
        yield server.address


@pytest.fixture
def host():
    """`host(server)` runs a server of the test's own until the test ends."""
    with ExitStack() as servers:
        yield lambda server: servers.enter_context(running(server))


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_chromium())
        yield chromium
        chromium.close()


@pytest.fixture
def problems():
    """What has gone wrong in the test's pages. A test that expects some checks and clears them."""
    found = []
    yield found
    assert not found


@pytest.fixture
def new_page(browser, site, problems):
    """Makes a blank page in a fresh profile that reports to `problems`."""
    contexts = []

    def new_page(phone=False, dark=False, locale="en-US", home=site, **options):
        settings = {
            "locale": locale,
            "color_scheme": "dark" if dark else "light",
            "service_workers": "block",
        }
        context = browser.new_context(**(PHONE if phone else DESKTOP) | settings | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)

        def check_request(request):
            if not request.url.startswith((home, "blob:", "data:")):
                problems.append(f"request outside the site: {request.url}")

        context.on("request", check_request)
        context.on("response", lambda r: r.status < 400 or problems.append(f"{r.status} {r.url}"))
        context.on("console", lambda line: line.type != "error" or problems.append(line.text))
        context.on("weberror", lambda event: problems.append(event.error.stack or str(event.error)))
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()


@pytest.fixture
def visit(new_page, site):
    """Opens a fragment or a whole address in a fresh profile, and waits until it has loaded.

    `before(page)` runs first, to fake the clock, say. Other options go to Playwright's context.
    """

    def visit(fragment="", phone=False, dark=False, locale="en-US", before=None, **options):
        page = new_page(phone, dark, locale, **options)
        if before:
            before(page)
        page.goto(fragment if "://" in fragment[:8] else options.get("home", site) + fragment)
        page.wait_for_selector("body[data-state]:not([data-state=loading])", state="attached")
        return page

    return visit


@pytest.fixture
def touch():
    """`touch(page, path, …)` moves one finger along each path of (x, y) points, all together."""

    def touch(page, *paths):
        session = page.context.new_cdp_session(page)
        for step, points in enumerate(zip(*paths, strict=True)):
            fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    return touch


@pytest.fixture
def swipe(touch):
    """`swipe(page, dx, dy)` flicks a finger, from the middle of the screen unless told where."""

    def swipe(page, dx, dy, start=None):
        x, y = start or (page.viewport_size["width"] / 2, page.viewport_size["height"] / 2)
        touch(page, [(x + dx * step / 3, y + dy * step / 3) for step in range(4)])

    return swipe


@pytest.fixture(scope="session")
def check_accessible():
    """`check_accessible(page)` fails on any axe-core violation."""
    axe = (PACKAGES / "axe-core" / "axe.min.js").read_text("utf-8")

    def check_accessible(page):
        page.evaluate(axe)
        violations = page.evaluate("async () => (await axe.run({preload: false})).violations")
        assert not [
            (violation["id"], node["target"], node["failureSummary"])
            for violation in violations
            for node in violation["nodes"]
        ]

    return check_accessible
