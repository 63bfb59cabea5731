"""Simulated players, which the Descent's flood is tuned against."""

from collections import deque
from collections.abc import Callable
from functools import partial
from random import Random

from meiro.games.descent import screen
from meiro.games.descent.run import VIEW_ROWS, Descent
from meiro.games.descent.shaft import WIDTH
from meiro.games.walking import Wish
from meiro.maze import Point
from meiro.passages import COMPASS, Tiles

# Given the tiles on screen and the player's place among them: a direction, and how many key
# presses' worth of time it took to choose.
Player = Callable[[bytes, Point, Random], tuple[str, int]]

HUMAN_PACE = 2  # key presses a second
_SLIPS = 0.1


def _is_blocked(tiles: bytes, x: int, y: int) -> bool:
    return (
        not (0 <= x < WIDTH and 0 <= y * WIDTH < len(tiles)) or tiles[y * WIDTH + x] != screen.DRY
    )


def _dry_cells(tiles: bytes) -> Tiles:
    return Tiles(partial(_is_blocked, tiles))


def way_to_deepest(tiles: bytes, place: Point) -> str:
    """The first step toward the lowest cell on screen that can be reached dry, if there is one."""
    first_step, frontier, cells = {place: ""}, deque([place]), _dry_cells(tiles)
    while frontier:
        here = frontier.popleft()
        for side, there in cells.exits(here).items():
            if there not in first_step:
                first_step[there] = first_step[here] or cells.way(here, side)
                frontier.append(there)
    return first_step[max(first_step, key=lambda cell: cell[1])]


def _any_way(tiles: bytes, place: Point, random: Random) -> str:
    cells = _dry_cells(tiles)
    return random.choice([cells.way(place, side) for side in cells.exits(place)] or ["S"])


def reader(tiles: bytes, place: Point, random: Random) -> tuple[str, int]:
    """Reads the way down off the screen. Now and then it hesitates, and turns at random."""
    way = way_to_deepest(tiles, place)
    return (way, 1) if way and random.random() >= _SLIPS else (_any_way(tiles, place, random), 2)


def random_walker(tiles: bytes, place: Point, random: Random) -> tuple[str, int]:
    """Takes any way that is open and dry."""
    return _any_way(tiles, place, random), 1


def play(player: Player, seed: str, pace: float = HUMAN_PACE) -> Descent:
    """A whole run at an uneven pace. The player is shown the screen and nothing else."""
    run, random = Descent(seed), Random(seed)
    while not run.drowned:
        (x, y), top = run.player, run.view_top
        way, presses = player(screen.tiles(run, top, VIEW_ROWS), (x, y - 2 * top), random)
        run.wait_until(run.elapsed + int(presses * random.uniform(500, 1500) / pace))
        run.act(Wish("run", COMPASS[way]))
    return run


def dive(rows: int, seed: str = "deep") -> Descent:
    """Go down `rows` rows with the clock stopped."""
    run = Descent(seed)
    while run.depth < rows:
        came_from, frontier = {run.player: run.player}, deque([run.player])
        while (here := frontier.popleft())[1] // 2 <= run.depth:
            for there in run.cells.exits(here).values():
                if there not in came_from and not run.is_wet(*there):
                    came_from[there] = here
                    frontier.append(there)
        route = [here]
        while came_from[route[-1]] != run.player:
            route.append(came_from[route[-1]])
        for x, y in reversed(route):
            run.act(Wish("trace", x=x, y=y))
    return run
