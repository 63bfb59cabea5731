"""Links that leave the choice of a maze to the page: the first screen, today's, the path's next."""

from math import sqrt

from meiro.games.maze.difficulty import Level, hardest
from meiro.games.maze.spec import MazeSpec
from meiro.links import Link
from meiro.randomness import fresh_seed

__all__ = ["resolve"]

WELCOME = "welcome-"  # begins the seed of a first screen, which so stays one in a link

_THUMB = 36  # pixels: the narrowest cell that a finger can follow
_MOST_CELLS = 190
_FEWEST_ACROSS, _MOST_ACROSS = 5, 24
_RIM = 0.5  # cells that the outer walls add
_MARGINS = 20  # pixels, on the two sides together


def resolve(address: str, today: str, room: tuple[float, float], passed: list[int]) -> str:
    """The link to open. `today` is the player's own date, and `room` is the board's in pixels."""
    link = Link.parse(address)
    if link.route == "maze" and not link.raw:
        return _first_maze(*room)
    if link.route == "path" and "stage" not in link.raw:
        from meiro.games.maze import path

        link.version(path.NEWEST_VERSION)
        return path.link_to(path.next_stage(passed) or 1)
    if link.route == "daily" and (spec := MazeSpec.from_link(link, today)).day_version > 1:
        return address if "date" in link.raw else spec.link
    return address


def _first_maze(width: float, height: float) -> str:
    width, height = max(1, width - _MARGINS), max(1, height - _MARGINS)
    columns = _cells_along(width, sqrt(width * height / _MOST_CELLS))
    rows = _cells_along(height, width / (columns + _RIM))
    return MazeSpec.of(hardest(Level("dig", columns, rows), WELCOME + fresh_seed())).link


def _cells_along(side: float, cell: float) -> int:
    """The number that come nearest that size, without being too small for a thumb."""
    count = min(round(side / cell - _RIM), int(side / _THUMB - _RIM), _MOST_ACROSS)
    return max(_FEWEST_ACROSS, count)
