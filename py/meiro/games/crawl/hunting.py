"""How monsters get about."""

from collections.abc import Callable, Iterator

from meiro.floors import tiles
from meiro.games.crawl.effects import put
from meiro.games.crawl.ground import OPEN_DOOR, WALKABLE, beside, distance
from meiro.games.crawl.state import Game, Monster
from meiro.maze import Point
from meiro.search.best_first import Search

# A comrade in the way is worth a detour of this many steps, which is how a pack surrounds.
_CROWD_COST = 7
_FIRE_COST = 9
_SAFE_DISTANCE = 10


def _footing(monster: Monster) -> str:
    return WALKABLE + tiles.CHASM if monster.breed.flies else WALKABLE


def can_enter(game: Game, monster: Monster, at: Point) -> bool:
    level = game.level
    return level.tile(at) in _footing(monster) and at not in level.fire and not game.occupied(at)


def step(game: Game, monster: Monster, to: Point) -> bool:
    """Move to a neighbouring tile, if it is free."""
    if not can_enter(game, monster, to):
        return False
    if game.level.tile(to) == tiles.DOOR:
        game.level.terrain[to] = OPEN_DOOR
        game.look()
    put(game, monster, to)
    return True


def _moves(game: Game, monster: Monster) -> Callable[[Point], Iterator[tuple[Point, int]]]:
    terrain, footing = game.level.terrain, _footing(monster)
    costs = dict.fromkeys(game.level.fire, _FIRE_COST)
    costs.update((other.at, _CROWD_COST) for other in game.level.monsters)

    def moves(at: Point) -> Iterator[tuple[Point, int]]:
        for to in beside(at):
            tile = terrain.get(to, tiles.ROCK)
            if tile in footing:
                yield to, costs.get(to, 2 if tile == tiles.WATER else 1)

    return moves


def hunt(game: Game, monster: Monster) -> bool:
    """Take one step toward where the player was last known to be."""
    goal = monster.trail or monster.at
    search = Search(monster.at, goal.__eq__, _moves(game, monster), lambda at: distance(at, goal))
    path = search.run() or []
    return len(path) > 1 and step(game, monster, path[1])


def flee(game: Game, monster: Monster) -> bool:
    """Take one step toward somewhere far from the player, never passing close by."""
    danger, moves = game.player.at, _moves(game, monster)
    search = Search(
        monster.at,
        lambda at: distance(at, danger) >= _SAFE_DISTANCE,
        lambda at: [move for move in moves(at) if distance(move[0], danger) > 1],
        lambda at: max(0, _SAFE_DISTANCE - distance(at, danger)),
    )
    # With no way out, it makes for the farthest corner.
    path = search.run() or search.path_to(
        max(search.cost_so_far, key=lambda at: distance(at, danger))
    )
    return len(path) > 1 and step(game, monster, path[1])
