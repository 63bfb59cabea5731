"""The crawl, for the page. Every turn answers with a frame: all that the player can know."""

import json
from typing import TypedDict

from meiro.bridge.by_name import ByName
from meiro.errors import MeiroError
from meiro.games.crawl import ground, saves, tables
from meiro.games.crawl.actions import within_shove
from meiro.games.crawl.address import Dungeon
from meiro.games.crawl.effects import blast_area
from meiro.games.crawl.events import Event
from meiro.games.crawl.state import Action, Game, Outcome, Player
from meiro.games.crawl.travel import Trip, Vigil, halts, stirs, way_on
from meiro.games.crawl.turns import new_game, play
from meiro.games.crawl.view import Sighting, View, view_of
from meiro.links import Link
from meiro.maze import DIRECTIONS, Point

__all__ = ["act", "begin", "go_on", "hold", "identify", "set_out"]


class Identity(TypedDict):
    link: str
    version: int
    seed: str
    date: str | None  # of a daily dungeon


class Rules(TypedDict):
    floors: int
    sight: int
    lowLantern: int
    wakingDistance: int
    fireDamage: int
    tiles: dict[str, str]
    monsters: dict[str, ByName[tables.Breed]]
    weapons: dict[str, ByName[tables.Weapon]]
    items: dict[str, ByName[tables.Item]]
    upgrades: dict[str, ByName[tables.Upgrade]]


class ShownPlayer(TypedDict):
    at: Point
    health: int
    max_health: int
    oil: int
    max_oil: int
    weapon: str
    items: dict[str, int]
    upgrades: list[str]
    shove_wait: int
    cooldown: int
    has_key: bool
    sight: int


class Frame(TypedDict):
    turn: int
    depth: int
    theme: str
    outcome: Outcome
    cause: str
    kills: int
    rules: list[int]
    player: ShownPlayer
    map: list[str]
    visible: list[Point]
    monsters: list[ByName[Sighting]]
    things: list[tuple[Point, str]]
    fire: list[Point]
    endangered: bool
    threatened: bool
    open: list[str]  # directions
    shoves: dict[str, Point]  # by direction
    targets: dict[str, list[Point]]  # by item
    blasts: list[list[Point]]  # for each of a bomb's targets
    choices: list[Action]
    wayOn: Point | None
    events: list[Event]
    more: bool
    save: str


class Opening(TypedDict):
    rules: Rules
    frame: Frame


_game: Game
_trip: Trip | Vigil = Trip()


def identify(address: str, today: str, local_today: str) -> Identity:
    """The complete link of a dungeon. An address that names none gets a new seed."""
    dungeon = Dungeon.from_link(Link.parse(address), today, local_today)
    return Identity(
        link=dungeon.link, version=dungeon.version, seed=dungeon.seed, date=dungeon.date
    )


def begin(seed: str, version: int, save: str | None = None) -> Opening:
    """Start a game or resume one. The tables come too, so that the page's words quote them."""
    global _game
    _game = new_game(seed, version) if save is None else _resume(save, seed, version)
    rules: Rules = {
        "floors": tables.FLOORS,
        "sight": tables.SIGHT,
        "lowLantern": tables.LOW_LANTERN,
        "wakingDistance": tables.WAKING_DISTANCE,
        "fireDamage": tables.FIRE_DAMAGE,
        "tiles": ground.NAMES,
        "monsters": {kind: ByName(breed) for kind, breed in tables.MONSTERS.items()},
        "weapons": {name: ByName(weapon) for name, weapon in tables.WEAPONS.items()},
        "items": {name: ByName(item) for name, item in tables.ITEMS.items()},
        "upgrades": {name: ByName(upgrade) for name, upgrade in tables.UPGRADES.items()},
    }
    return {"rules": rules, "frame": _frame(view_of(_game), [])}


def _resume(save: str, seed: str, version: int) -> Game:
    try:
        game = saves.load(json.loads(save))
    except ValueError:
        raise MeiroError("the saved game is not JSON", "save") from None
    if (game.seed, game.version) != (seed, version):
        raise MeiroError("the saved game is of another dungeon", "save")
    return game


def act(verb: str, what: str = "", target: list[int] | None = None) -> Frame:
    events = play(_game, Action(verb, what, _point(target)))
    return _frame(view_of(_game), events)


def set_out(to: list[int] | None = None) -> Frame:
    """Take the first step toward a tile or, with none, toward whatever is left to explore."""
    global _trip
    view, goal = view_of(_game), _point(to)
    if goal is None and view.threatened:
        return _frame(view, [{"type": "refused", "why": "threatened"}])
    for way, step in DIRECTIONS.items():
        # A neighbouring tile is an order, whatever danger is there. So is a monster within reach.
        reach = (ground.ahead(view.player.at, step, 2),) if view.strikes[way] else ()
        if goal == ground.ahead(view.player.at, step) or goal in reach:
            return act("move", way)
    _trip = Trip(goal)
    frame = go_on()
    if frame["turn"] == view.turn:
        frame["events"] = [
            {"type": "refused", "why": "no-way" if goal or view.fire else "explored"}
        ]
    return frame


def hold() -> Frame:
    """Wait the first of as many turns as it takes for something to happen."""
    global _trip
    view = view_of(_game)
    if view.in_harms_way:
        return _frame(view, [{"type": "refused", "why": "upon-you"}])
    _trip = Vigil()
    return go_on()


def go_on() -> Frame:
    """Take one more turn of a walk or wait. The frame's `more` says whether to ask for another."""
    before = view_of(_game)
    action = _trip.next_action(before)
    if action is None:
        return _frame(before, [{"type": "quiet"}] if isinstance(_trip, Vigil) else [])
    events = play(_game, action)
    after = view_of(_game)
    ends = stirs if isinstance(_trip, Vigil) else halts
    more = _game.outcome == "playing" and not ends(before, after, events)
    return {**_frame(after, events), "more": more}


def _point(pair: list[int] | None) -> Point | None:
    return (pair[0], pair[1]) if pair else None


def _frame(view: View, events: list[Event]) -> Frame:
    player, level = view.player, _game.level
    around = {way: ground.ahead(player.at, step) for way, step in DIRECTIONS.items()}
    shoved = {way: within_shove(_game, step) for way, step in DIRECTIONS.items()}
    return {
        "turn": view.turn,
        "depth": view.depth,
        "theme": level.theme,
        "outcome": _game.outcome,
        "cause": _game.cause,
        "kills": _game.kills,
        "rules": _game.rules,
        "player": _player(player),
        "map": saves.rows_of(level, view.memory),
        "visible": sorted(view.visible),
        "monsters": [ByName(seen) for seen in view.monsters],
        "things": list(view.things.items()),
        "fire": sorted(view.fire),
        "endangered": player.at in view.marked,
        "threatened": view.threatened,
        "open": [way for way, at in around.items() if level.tile(at) in ground.WALKABLE],
        "shoves": {way: monster.at for way, monster in shoved.items() if monster},
        "targets": view.targets,
        "blasts": [
            [near for near in blast_area(_game, at) if near in view.memory]
            for at in view.targets["bomb"]
        ],
        "choices": view.choices,
        "wayOn": way_on(view),
        "events": events,
        "more": False,
        "save": json.dumps(saves.save(_game), separators=(",", ":")),
    }


def _player(player: Player) -> ShownPlayer:
    return {
        "at": player.at,
        "health": player.health,
        "max_health": player.max_health,
        "oil": player.oil,
        "max_oil": player.max_oil,
        "weapon": player.weapon,
        "items": player.items,
        "upgrades": player.upgrades,
        "shove_wait": player.shove_wait,
        "has_key": player.has_key,
        "sight": player.sight,
        "cooldown": player.shove_cooldown,
    }
