"""What `#/today` says about the links and runs that the player has stored."""

from contextlib import suppress
from typing import TypedDict

from meiro.errors import MeiroError
from meiro.games.maze.difficulty import LEVELS
from meiro.games.maze.levels import GRADES
from meiro.games.maze.recording import Aid, Recording
from meiro.links import Link

__all__ = ["describe", "finishes"]


class Facts(TypedDict):
    """Of a link to any game. Each is empty if the link does not say."""

    route: str
    version: int
    stage: str
    date: str
    size: str
    level: str
    grid: str  # unless it is square
    shape: str
    twist: str
    isOwnMap: bool


class Finish(TypedDict):
    milliseconds: int
    steps: int
    aids: list[Aid]


def describe(links: list[str]) -> list[Facts | None]:
    """None for a link that cannot be read."""
    return list(map(_facts, links))


def _facts(address: str) -> Facts | None:
    with suppress(MeiroError):
        link = Link.parse(address)
        made_as = link.text("algorithm"), link.text("size")
        levels = {(it.algorithm, f"{it.columns}x{it.rows}"): name for name, it in LEVELS.items()}
        level = link.text("level", "" if "braid" in link.raw else levels.get(made_as, ""))
        is_newer = link.text("v", "1") != "1"
        grid = link.text("grid") if is_newer else ""
        return {
            "route": link.route,
            "version": link.number("v", 1, 1),
            "stage": link.text("stage") if link.route == "path" else "",
            "date": link.text("date"),
            "size": link.text("size").replace("x", "×"),
            "level": level if level in GRADES else "",
            "grid": grid if grid != "square" else "",
            "shape": link.text("shape") if is_newer else "",
            "twist": link.text("twist") if is_newer else "",
            "isOwnMap": "map" in link.raw,
        }
    return None


def finishes(codes: dict[str, str]) -> dict[str, Finish]:
    """Recorded runs, by the keys of their mazes, without those that are damaged."""
    found: dict[str, Finish] = {}
    for key, code in codes.items():
        with suppress(MeiroError, ValueError):
            run = Recording.decode(code, key, int(code[:1]))
            steps = len(run.times())
            found[key] = {
                "milliseconds": run.milliseconds,
                "steps": steps,
                "aids": sorted(run.aids),
            }
    return found
