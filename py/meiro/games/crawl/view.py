"""The game as the player knows it. The page, travel and the bots get this and nothing more."""

from dataclasses import replace
from typing import NamedTuple

from meiro.floors import tiles
from meiro.games.crawl import items
from meiro.games.crawl.actions import blow, marked_tiles, victims
from meiro.games.crawl.ground import distance
from meiro.games.crawl.state import Action, Game, Monster, Mood, Player, Windup
from meiro.games.crawl.tables import ITEMS, MONSTERS, WEAPONS, Breed
from meiro.maze import DIRECTIONS, Point

# How far off a monster can be and still strike without marking tiles first.
_REACH = {"bite": 1, "swarm": 1, "steal": 1, "haunt": 1, "pounce": 2}


class Sighting(NamedTuple):
    id: int
    kind: str
    at: Point
    health: int
    mood: Mood
    dazed: int
    plan: Windup | None
    blow: int  # what the player's weapon would do to it
    menace: bool  # whether it may strike the player next, with no more warning

    @property
    def breed(self) -> Breed:
        return MONSTERS[self.kind]

    def menaces(self, at: Point) -> bool:
        """Whether it may strike a tile on its next turn, with no more warning."""
        return _menaces(self, at)


def _menaces(monster: Monster | Sighting, at: Point) -> bool:
    ready = monster.mood == "hunting" and not monster.dazed
    return ready and distance(monster.at, at) <= _REACH.get(monster.breed.habit, 0)


class View(NamedTuple):
    """Good until the next turn: the map and the visible tiles are the game's own, not copies."""

    turn: int
    depth: int
    player: Player
    memory: dict[Point, str]
    visible: set[Point]
    monsters: list[Sighting]  # nearest first
    things: dict[Point, str]
    fire: set[Point]
    marked: set[Point]
    strikes: dict[str, list[Point]]  # for each direction, the monsters that a move would hit
    targets: dict[str, list[Point]]  # for each aimed item
    choices: list[Action]  # what can be done on this tile alone

    @property
    def threatened(self) -> bool:
        hunted = any(monster.mood == "hunting" for monster in self.monsters)
        return hunted or self.player.at in self.fire

    @property
    def in_harms_way(self) -> bool:
        """Whether standing still for a turn might hurt."""
        return self.player.at in self.marked | self.fire or any(m.menace for m in self.monsters)


def view_of(game: Game) -> View:
    level, player = game.level, game.player

    def nearness(at: Point) -> int:
        return distance(at, player.at)

    def shown(plan: Windup | None) -> Windup | None:
        return plan and Windup(plan.move, tuple(at for at in plan.tiles if at in level.memory))

    def sighting(m: Monster) -> Sighting:
        plan, menace = shown(m.plan), _menaces(m, player.at)
        return Sighting(m.id, m.kind, m.at, m.health, m.mood, m.dazed, plan, blow(game, m), menace)

    seen = sorted(game.in_sight(), key=lambda monster: nearness(monster.at))
    return View(
        game.turn,
        level.depth,
        replace(player, items=dict(player.items), upgrades=list(player.upgrades)),
        level.memory,
        game.visible,
        [sighting(monster) for monster in seen],
        {at: thing for at, thing in sorted(level.things.items()) if at in level.memory},
        game.visible.intersection(level.fire),
        marked_tiles(game),
        {
            way: [m.at for m in victims(game, step)] if seen else []
            for way, step in DIRECTIONS.items()
        },
        {
            name: sorted((m.at for m in items.targets(game, name)), key=nearness) if seen else []
            for name, item in ITEMS.items()
            if item.aimed
        },
        _choices(game),
    )


def _choices(game: Game) -> list[Action]:
    level, at = game.level, game.player.at
    thing = level.things.get(at, "")
    if thing == "shrine":
        return [Action("choose", upgrade) for upgrade in level.offers]
    if thing in WEAPONS:
        return [Action("take", thing)]
    return [Action("descend")] if level.tile(at) == tiles.STAIRS_DOWN else []
