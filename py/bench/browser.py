"""What the areas that run in Chromium share. A page has no CPU clock, so they use the wall's."""

import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from sitebuild.chromium import find_chromium
from sitebuild.static_host import HostHandler, StaticHost

WALL_CLOCK = "wall-clock time"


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
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.set_default_timeout(120_000)
    return page
