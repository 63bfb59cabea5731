"""One run down the shaft. It has no clock: the caller says how much time has passed."""

from itertools import islice, takewhile

from meiro.games.descent import flood
from meiro.games.descent.shaft import CLIMB, ENTRANCE, WIDTH, passage_rows, spread
from meiro.games.walking import Wish, unwind, walk
from meiro.maze import Point
from meiro.passages import Tiles

# Every screen shows the same rows, so that scores compare.
VIEW_ROWS = 20
VIEW_ABOVE = 7  # of them, above the deepest row reached

# The rows that are kept: all that the view can reach, and a few for the picture to scroll into.
_KEPT_ABOVE = flood.LEASH + CLIMB + 5
_KEPT_BELOW = VIEW_ROWS - VIEW_ABOVE + 3
THREAD_CELLS = 120


class Descent:
    """Positions are tiles of the whole shaft. `depth` is the deepest row of cells reached.

    Only the tile rows from `top` to `bottom` are kept, as the bits of `passages` and `water`.
    Between surges the water stands in the doorways of the cells that it will fill next.
    """

    def __init__(self, seed: str, version: int = 1) -> None:
        self.seed, self.version = seed, version
        self.thread: list[Point] = [(ENTRANCE, 1)]  # its last cells, which end at the player
        self.cells = Tiles(self.is_wall)
        self._came_from: Point | None = None
        self.depth = 0
        self.started = False
        self.elapsed = 0  # milliseconds since the first move
        self.last_surge, self.next_surge = 0, flood.HEAD_START
        self.top, self.bottom = 0, -1
        self._rows = passage_rows(seed, version)
        self.passages = self.water = 0
        self.scroll_to(0)

    @property
    def player(self) -> Point:
        return self.thread[-1]

    @property
    def drowned(self) -> bool:
        return self.is_wet(*self.player)

    @property
    def view_top(self) -> int:
        """The first row of cells on screen. The longest climb that may be needed always shows."""
        return min(self.depth - VIEW_ABOVE, self.player[1] // 2 - CLIMB - 1)

    def is_wall(self, x: int, y: int) -> bool:
        return not self._bit(x, y) & self.passages

    def is_wet(self, x: int, y: int) -> bool:
        return bool(self._bit(x, y) & self.water)

    def flood_gap(self) -> int:
        """How many surges would drown a player who stood still."""
        water, player, surges = self.water, self._bit(*self.player), 0
        while not water & player and (risen := self._surged(water)) != water:
            water, surges = risen, surges + 1
        return surges

    @property
    def ways(self) -> list[str]:
        """The points of the compass toward which there is a dry cell to step to."""
        exits = self.cells.exits(self.player).items()
        return [self.cells.way(self.player, side) for side, to in exits if not self.is_wet(*to)]

    def act(self, wish: Wish) -> list[Point]:
        """Go where a wish leads, stopping short of the water. Returns the cells entered."""
        if self.drowned:
            return []
        wanted = walk(self.cells, self.player, wish, self._came_from)
        path = list(takewhile(lambda cell: not self.is_wet(*cell), wanted))
        if path:
            self.started = True
            self._came_from = [self.player, *path][-2]
            unwind(self.thread, path)
            del self.thread[:-THREAD_CELLS]
            self.scroll_to(max(self.depth, *(y // 2 for _, y in path)))
        return path

    def wait_until(self, elapsed: int) -> None:
        """Let the water run. Time stands still before the first move and after the last."""
        while self.started and not self.drowned and self.elapsed < elapsed:
            self.elapsed = min(elapsed, self.next_surge)
            if self.elapsed == self.next_surge:
                self.water = self._surged(self.water)
                self.last_surge, self.next_surge = self.elapsed, flood.surge_after(self.elapsed)

    def scroll_to(self, depth: int) -> None:
        """Keep the rows around a new depth, and drag the water along on its leash."""
        self.depth = depth
        for row in islice(self._rows, 2 * (depth + _KEPT_BELOW) - self.bottom):
            self.bottom += 1
            self.passages |= row << (self.bottom - self.top) * WIDTH
            if self.bottom - self.top > 2 * (_KEPT_ABOVE + _KEPT_BELOW):
                self.top += 1
                self.passages >>= WIDTH
                self.water >>= WIDTH
        sunk_rows = max(1, 2 * (depth - flood.LEASH) + 3 - self.top)
        self.water |= self.passages & ~(-1 << sunk_rows * WIDTH)

    def _surged(self, water: int) -> int:
        return spread(spread(water, self.passages), self.passages)

    def _bit(self, x: int, y: int) -> int:
        inside = 0 <= x < WIDTH and self.top <= y <= self.bottom
        return 1 << (y - self.top) * WIDTH + x if inside else 0
