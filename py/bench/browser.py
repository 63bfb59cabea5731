"""What the areas that run in Chromium share. A page has no CPU clock, so they use the wall's."""

import os
import signal
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from sitebuild.chromium import find_chromium
from sitebuild.static_host import HostHandler, StaticHost

WALL_CLOCK = "wall-clock time"

_DESKTOP: ViewportSize = {"width": 1280, "height": 800}
_PATIENCE_MS = 120_000
_BURST_SECONDS = 0.003  # for which a slowed browser runs between its stops


class MeteredServer(StaticHost):
    bytes_sent = 0


class _MeteredHandler(HostHandler):
    server: MeteredServer

    def send_header(self, keyword: str, value: str) -> None:
        if keyword == "Content-Length":
            self.server.bytes_sent += int(value)
        super().send_header(keyword, value)


@contextmanager
def hosted(build: Callable[[Path], None]) -> Iterator[MeteredServer]:
    """Serves, with gzip, the folder that `build` fills."""
    with tempfile.TemporaryDirectory() as folder, MeteredServer(Path(folder)) as server:
        build(Path(folder))
        server.RequestHandlerClass = _MeteredHandler
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    """A new process with an empty profile."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        try:
            yield browser
        finally:
            browser.close()


def desktop_page(browser: Browser) -> Page:
    page = browser.new_page(viewport=_DESKTOP)
    page.set_default_timeout(_PATIENCE_MS)
    return page


@contextmanager
def page_with_profile(folder: Path) -> Iterator[Page]:
    """In a new process, with whatever earlier ones left in the folder."""
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            folder, executable_path=find_chromium(), viewport=_DESKTOP
        )
        context.set_default_timeout(_PATIENCE_MS)
        try:
            yield context.pages[0]
        finally:
            context.close()


@contextmanager
def slowed(page: Page, times: int) -> Iterator[None]:
    """Keeps every process of the page's browser stopped for all but one part in `times`.

    DevTools' own throttling slows only the page's thread, and Python is in a worker.
    """
    assert page.context.browser
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    (group,) = (os.getpgid(each["id"]) for each in processes if each["type"] == "browser")
    assert group != os.getpgrp(), "Playwright starts a browser in a process group of its own"
    finished = threading.Event()

    def stop_and_go() -> None:
        began = time.monotonic()
        while times > 1 and not finished.wait(_BURST_SECONDS):
            os.killpg(group, signal.SIGSTOP)
            time.sleep((time.monotonic() - began) * (times - 1))
            began = time.monotonic()
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=stop_and_go)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()
