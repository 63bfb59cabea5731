"""The crawl, for the page. Every turn answers with a frame: all that the player can know."""

import json
from typing import Any

from meiro.errors import MeiroError
from meiro.games.crawl import ground, saves, tables
from meiro.games.crawl.address import Dungeon
from meiro.games.crawl.effects import blast_area
from meiro.games.crawl.state import Action, Event, Game
from meiro.games.crawl.travel import Journey, halts, way_on
from meiro.games.crawl.turns import new_game, play
from meiro.games.crawl.view import View, view_of
from meiro.links import Link
from meiro.maze import DIRECTIONS, Point

__all__ = ["act", "begin", "go_on", "identify", "set_out"]

Frame = dict[str, Any]

_game: Game
_journey = Journey()


def identify(address: str, today: str) -> dict[str, Any]:
    """The complete link of a dungeon. An address that names none gets a new seed."""
    dungeon = Dungeon.from_link(Link.parse(address), today)
    return {**dungeon._asdict(), "link": dungeon.link}


def begin(seed: str, version: int, save: str | None = None) -> dict[str, Any]:
    """Start a game or resume one. The tables come too, so that the page's words quote them."""
    global _game
    _game = new_game(seed, version) if save is None else _resume(save, seed)
    rules = {
        "floors": tables.FLOORS,
        "sight": tables.SIGHT,
        "lowLantern": tables.LOW_LANTERN,
        "wakingDistance": tables.WAKING_DISTANCE,
        "fireDamage": tables.FIRE_DAMAGE,
        "tiles": ground.NAMES,
        "monsters": {kind: breed._asdict() for kind, breed in tables.MONSTERS.items()},
        "weapons": {name: weapon._asdict() for name, weapon in tables.WEAPONS.items()},
        "items": {name: item._asdict() for name, item in tables.ITEMS.items()},
        "upgrades": {name: upgrade._asdict() for name, upgrade in tables.UPGRADES.items()},
    }
    return {"rules": rules, "frame": _frame(view_of(_game), [])}


def _resume(save: str, seed: str) -> Game:
    try:
        game = saves.load(json.loads(save))
    except ValueError:
        raise MeiroError("the saved game is not JSON", "save") from None
    if game.seed != seed:
        raise MeiroError("the saved game is of another dungeon", "save")
    return game


def act(verb: str, what: str = "", target: list[int] | None = None) -> Frame:
    events = play(_game, Action(verb, what, _point(target)))
    return _frame(view_of(_game), events)


def set_out(to: list[int] | None = None) -> Frame:
    """Take the first step toward a tile or, with none, toward whatever is left to explore."""
    global _journey
    view, goal = view_of(_game), _point(to)
    if goal is None and view.threatened:
        return _frame(view, [{"type": "refused", "why": "threatened"}])
    for way, step in DIRECTIONS.items():
        # A neighbouring tile is an order, whatever danger is there. So is a monster within reach.
        reach = (ground.ahead(view.player.at, step, 2),) if view.strikes[way] else ()
        if goal == ground.ahead(view.player.at, step) or goal in reach:
            return act("move", way)
    _journey = Journey(goal)
    frame = go_on()
    if frame["turn"] == view.turn:
        frame["events"] = [
            {"type": "refused", "why": "no-way" if goal or view.fire else "explored"}
        ]
    return frame


def go_on() -> Frame:
    """Take the journey's next step. The frame's `more` says whether to ask for another."""
    before = view_of(_game)
    action = _journey.next_action(before)
    if action is None:
        return _frame(before, [])
    events = play(_game, action)
    after = view_of(_game)
    more = _game.outcome == "playing" and not halts(before, after, events)
    return {**_frame(after, events), "more": more}


def _point(pair: list[int] | None) -> Point | None:
    return (pair[0], pair[1]) if pair else None


def _frame(view: View, events: list[Event]) -> Frame:
    player, level = view.player, _game.level
    around = {way: ground.ahead(player.at, step) for way, step in DIRECTIONS.items()}
    return {
        "turn": view.turn,
        "depth": view.depth,
        "theme": level.theme,
        "outcome": _game.outcome,
        "cause": _game.cause,
        "kills": _game.kills,
        "rules": _game.rules,
        "player": {**vars(player), "sight": player.sight, "cooldown": player.shove_cooldown},
        "map": saves.rows_of(level, view.memory),
        "visible": sorted(view.visible),
        "monsters": [{**m._asdict(), "menace": m.menaces(player.at)} for m in view.monsters],
        "things": list(view.things.items()),
        "fire": sorted(view.fire),
        "endangered": player.at in view.marked,
        "threatened": view.threatened,
        "open": [way for way, at in around.items() if level.tile(at) in ground.WALKABLE],
        "shoves": {way: at for way, at in around.items() if level.monster_at(at)},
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
