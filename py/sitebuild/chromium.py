"""Finds the Chromium that the browser tests and the benchmark drive."""

import os
import shutil
from pathlib import Path

COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
PLACES = [
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"%PROGRAMFILES%\Google\Chrome\Application\chrome.exe",
    r"%PROGRAMFILES(X86)%\Google\Chrome\Application\chrome.exe",
    r"%LOCALAPPDATA%\Google\Chrome\Application\chrome.exe",
]


def find_chromium() -> str | None:
    """The browser named by MEIRO_CHROMIUM, or an installed one. None leaves it to Playwright."""
    commands = (shutil.which(command) for command in COMMANDS)
    places = (place for place in map(os.path.expandvars, PLACES) if Path(place).is_file())
    return os.environ.get("MEIRO_CHROMIUM") or next(filter(None, commands), next(places, None))
