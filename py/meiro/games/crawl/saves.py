"""Saves: a snapshot of the whole state, as plain JSON data.

A snapshot is not a list of actions to replay, so it means the same under any later balance.
Fields are read by the types in `state`. One added later needs a default, for the older saves.
"""

from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

from meiro import limits
from meiro.errors import MeiroError
from meiro.floors import NEWEST_VERSION, tiles
from meiro.floors.themes import THEMES
from meiro.games.crawl import ground, tables
from meiro.games.crawl.heavy import MOVES
from meiro.games.crawl.state import Game, Monster, Storey
from meiro.maze import Point
from meiro.randomness import normal_seed

FORMAT = 1

_UNKNOWN = "?"
_CAUSES = {*tables.MONSTERS, "fire", "bomb"}
_THINGS = {*tables.ITEMS, *tables.WEAPONS, "key", "shrine", "relic"}


def rows_of(level: Storey, known: dict[Point, str]) -> list[str]:
    """A map as text, with a question mark for each tile that it lacks."""
    rows = [[_UNKNOWN] * level.width for _ in range(level.height)]
    for (x, y), tile in known.items():
        if 0 <= x < level.width and 0 <= y < level.height:
            rows[y][x] = tile
    return ["".join(row) for row in rows]


def save(game: Game) -> dict[str, Any]:
    level, player = game.level, game.player
    return {
        "format": FORMAT,
        **{name: value for name, value in vars(game).items() if name not in ("visible", "events")},
        "rules": list(game.rules),
        "player": {**vars(player), "items": dict(player.items), "upgrades": list(player.upgrades)},
        "level": {
            **vars(level),
            "terrain": rows_of(level, level.terrain),
            "memory": rows_of(level, level.memory),
            "monsters": [{**vars(m), "loot": list(m.loot)} for m in level.monsters],
            "things": sorted(level.things.items()),
            "fire": sorted(level.fire.items()),
            "offers": list(level.offers),
        },
    }


def load(snapshot: Any) -> Game:
    """The game in a snapshot. A damaged one is refused here, and never crashes a later turn."""
    try:
        limits.known_version("format", snapshot["format"], FORMAT)
        limits.known_version("v", snapshot["version"], NEWEST_VERSION)
        level = snapshot["level"]
        game: Game = _read(Game, {**snapshot, "level": {**level, "terrain": [], "memory": []}})
        game.level.terrain, game.level.memory = _tiles(level["terrain"]), _tiles(level["memory"])
        _expect(_makes_sense(game))
    except (AttributeError, KeyError, TypeError, ValueError):
        raise MeiroError("the saved game is damaged", "save") from None
    if tables.RULES not in game.rules:
        game.rules.append(tables.RULES)
    game.look()
    return game


def _expect(condition: bool) -> None:
    if not condition:
        raise ValueError


def _tiles(rows: list[str]) -> dict[Point, str]:
    """The inverse of `rows_of`."""
    return {
        (x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != _UNKNOWN
    }


def _read(kind: Any, value: Any) -> Any:
    """JSON data as a value of the given type."""
    if kind in (int, str, bool):
        _expect(type(value) is kind)
        return value
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        _expect(value in parts)
        return value
    if origin in (Union, UnionType):
        return None if value is None else _read(parts[0], value)
    if origin is dict:
        pairs = value.items() if isinstance(value, dict) else value
        return {_read(parts[0], key): _read(parts[1], item) for key, item in pairs}
    if origin is list or parts[1:] == (...,):
        return (origin or list)(_read(parts[0], item) for item in value)
    if origin is tuple:
        return tuple(_read(part, item) for part, item in zip(parts, value, strict=True))
    hints = kind.__annotations__
    named = value if isinstance(value, dict) else dict(zip(hints, value, strict=True))
    return kind(**{name: _read(hints[name], named[name]) for name in hints if name in named})


def _makes_sense(game: Game) -> bool:
    level, player = game.level, game.player
    counts = (player.health, player.oil, player.shove_wait, *player.items.values())
    return (
        normal_seed(game.seed) == game.seed
        and (game.cause in _CAUSES or (not game.cause and game.outcome != "lost"))
        and any(theme.name == level.theme for theme in THEMES)
        and 1 <= level.depth <= tables.FLOORS
        and (level.depth < tables.FLOORS or tiles.STAIRS_DOWN not in level.terrain.values())
        and 0 < level.width * level.height <= 100 * len(level.terrain)
        and all(0 <= x < level.width and 0 <= y < level.height for x, y in level.terrain)
        and {*level.terrain.values(), *level.memory.values()} <= ground.NAMES.keys()
        and level.tile(player.at) in ground.WALKABLE
        and min(counts) >= 0
        and player.health <= player.max_health < 1000
        and player.weapon in tables.WEAPONS
        and player.items.keys() <= tables.ITEMS.keys()
        and {*player.upgrades, *level.offers} <= tables.UPGRADES.keys()
        and set(level.things.values()) <= _THINGS
        and all(map(_is_a_monster, level.monsters))
    )


def _is_a_monster(monster: Monster) -> bool:
    plan = monster.plan
    return (
        monster.kind in tables.MONSTERS
        and 0 < monster.health < 1000
        and set(monster.loot) <= tables.ITEMS.keys()
        and (plan is None or (plan.move in MOVES and (plan.move != "charge" or bool(plan.tiles))))
    )
