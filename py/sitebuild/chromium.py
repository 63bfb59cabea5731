"""Finds, or gets, the Chromium that the browser tests and the benchmark drive."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from sitebuild.environment import Environment
from sitebuild.tools import BuildError, run

# The headless shell is the same engine without the windows, and far cheaper for each page.
COMMANDS = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
]
PLACES = [
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"%PROGRAMFILES%\Google\Chrome\Application\chrome.exe",
    r"%PROGRAMFILES(X86)%\Google\Chrome\Application\chrome.exe",
    r"%LOCALAPPDATA%\Google\Chrome\Application\chrome.exe",
]

_LAUNCH = """
import sys
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch(executable_path=sys.argv[1] or None).close()
"""

_ADVICE = """\
the browser tests need Chromium or Chrome, and none here would start or could be installed.
Do one of these, and run this again:
  - install Chrome, or your system's package (Debian: sudo apt-get install chromium)
  - run `{python} -m playwright install --with-deps chromium`
  - set MEIRO_CHROMIUM to the browser's executable"""


def find_chromium() -> str | None:
    """The browser named by MEIRO_CHROMIUM, or an installed one. None leaves it to Playwright."""
    commands = (shutil.which(command) for command in COMMANDS)
    places = (place for place in map(os.path.expandvars, PLACES) if Path(place).is_file())
    return os.environ.get("MEIRO_CHROMIUM") or next(filter(None, commands), next(places, None))


def ensure_chromium(environment: Environment) -> None:
    """Tries one that is here, then Playwright's download, then the system's package."""

    def starts() -> bool:
        with suppress(BuildError):
            run(environment.python, "-c", _LAUNCH, find_chromium() or "")
            return True
        return False

    if starts():
        return
    if not find_chromium():
        print("Getting Chromium...", flush=True)
        with suppress(BuildError):
            run(environment.python, "-m", "playwright", "install", "chromium")
        if starts():
            return
        # Only as root: a test command should not ask for anyone's password.
        if shutil.which("apt-get") and os.geteuid() == 0:
            unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
            with suppress(BuildError):
                run("apt-get", "update")
                run("apt-get", "install", "--yes", "chromium", env=unattended)
            if starts():
                return
    raise BuildError(_ADVICE.format(python=environment.python))
