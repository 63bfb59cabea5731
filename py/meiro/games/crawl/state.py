"""All that there is to a game in progress. A save is a snapshot of exactly this."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Unpack

from meiro.floors import tiles
from meiro.games.crawl import tables
from meiro.games.crawl.events import Event, Facts
from meiro.games.crawl.ground import SOLID
from meiro.games.crawl.tables import MONSTERS, UPGRADES, Breed
from meiro.games.sight import visible_tiles
from meiro.maze import Point

Mood = Literal["asleep", "watching", "hunting", "fleeing"]
Outcome = Literal["playing", "won", "lost"]


class Action(NamedTuple):
    verb: str  # move, shove, wait, use, take, choose or descend
    what: str = ""  # a direction, an item or an upgrade
    target: Point | None = None


class Windup(NamedTuple):
    """A heavy attack that has marked its tiles, and lands on the next turn."""

    move: str  # a key of `heavy.MOVES`
    tiles: tuple[Point, ...]


@dataclass(eq=False)
class Monster:
    id: int
    kind: str
    at: Point
    health: int
    mood: Mood = "watching"
    dazed: int = 0  # turns that it will miss
    plan: Windup | None = None
    trail: Point | None = None  # where it last knew the player to be
    unseen: int = 0  # turns since then
    beat: int = 0  # its place in a habit that has a rhythm
    master: int | None = None
    raised: int = 0  # minions so far
    loot: list[str] = field(default_factory=list)
    met: bool = False

    @property
    def breed(self) -> Breed:
        return MONSTERS[self.kind]

    @property
    def off_guard(self) -> bool:
        return self.dazed > 0 or self.mood == "asleep"

    @property
    def shielded(self) -> bool:
        """Whether a weapon would do nothing to it."""
        return self.breed.ghost or (self.breed.shell and not self.dazed)


@dataclass
class Player:
    at: Point
    health: int = tables.HEALTH
    max_health: int = tables.HEALTH
    oil: int = tables.LANTERN
    max_oil: int = tables.LANTERN
    weapon: str = tables.STARTING_WEAPON
    items: dict[str, int] = field(default_factory=tables.STARTING_ITEMS.copy)
    upgrades: list[str] = field(default_factory=list)
    shove_wait: int = 0
    has_key: bool = False
    dodged: bool = False  # since the last blow that the player struck
    dark_turns: int = 0

    def bonus(self, upgrade: str) -> int:
        return self.upgrades.count(upgrade) * UPGRADES[upgrade].power

    def gain(self, item: str) -> None:
        self.items[item] = self.items.get(item, 0) + 1

    @property
    def shove_cooldown(self) -> int:
        return tables.SHOVE_COOLDOWN - self.bonus("quick")

    @property
    def sight(self) -> int:
        if self.oil > tables.LOW_LANTERN:
            return tables.SIGHT
        return tables.LOW_SIGHT if self.oil else tables.DARK_SIGHT


@dataclass
class Storey:
    """A floor in play: its terrain as it now is, and all that is on it."""

    depth: int
    theme: str
    width: int
    height: int
    stairs: Point  # the way down, or on the last floor the relic
    terrain: dict[Point, str]  # all but the rock
    memory: dict[Point, str] = field(default_factory=dict)  # each tile as it was last seen
    monsters: list[Monster] = field(default_factory=list)
    things: dict[Point, str] = field(default_factory=dict)  # items, weapons, key, shrine, relic
    fire: dict[Point, int] = field(default_factory=dict)  # turns left
    offers: list[str] = field(default_factory=list)  # the shrine's
    born: int = 0  # monsters so far, which numbers them

    def tile(self, at: Point) -> str:
        return self.terrain.get(at, tiles.ROCK)

    def is_solid(self, at: Point) -> bool:
        return self.terrain.get(at, tiles.ROCK) in SOLID

    def blocks_sight(self, at: Point) -> bool:
        return self.terrain.get(at, tiles.ROCK) in tiles.BLOCKS_SIGHT

    def monster_at(self, at: Point) -> Monster | None:
        for monster in self.monsters:
            if monster.at == at:
                return monster
        return None

    def spawn(self, kind: str, at: Point, mood: Mood = "watching") -> Monster:
        self.born += 1
        self.monsters.append(Monster(self.born, kind, at, MONSTERS[kind].health, mood))
        return self.monsters[-1]


@dataclass
class Game:
    seed: str
    version: int  # the link's `v`, which fixes the terrain
    player: Player
    level: Storey
    rules: list[int] = field(default_factory=lambda: [tables.RULES])  # each that it has run under
    turn: int = 0
    kills: int = 0
    outcome: Outcome = "playing"
    cause: str = ""  # of death: a kind of monster, "fire" or "bomb"

    # Not saved: sight follows from the rest, and events last for one turn.
    visible: set[Point] = field(default_factory=set)
    events: list[Event] = field(default_factory=list)

    def look(self) -> None:
        """Bring sight and memory up to date. A monster sees the player exactly when it is seen."""
        level, player = self.level, self.player
        mapped = {
            at: level.tile(at) for at in visible_tiles(player.at, level.is_solid, player.sight)
        }
        level.memory.update(mapped)
        # Grass hides creatures, but not the lie of the land.
        if tiles.GRASS in mapped.values():
            self.visible = visible_tiles(player.at, level.blocks_sight, player.sight)
            level.memory.update({at: level.tile(at) for at in self.visible})
        else:
            self.visible = set(mapped)

    def in_sight(self) -> list[Monster]:
        return [monster for monster in self.level.monsters if monster.at in self.visible]

    def occupied(self, at: Point) -> bool:
        return at == self.player.at or self.level.monster_at(at) is not None

    def tell(self, happening: str, **facts: Unpack[Facts]) -> None:
        """Report an event, unless it has a place and that is out of sight."""
        if facts.get("at", self.player.at) in self.visible:
            self.events.append({"type": happening, **facts})

    def tell_of(self, monster: Monster, happening: str, **facts: Unpack[Facts]) -> None:
        who: Facts = {"id": monster.id, "kind": monster.kind, "at": monster.at}
        self.tell(happening, **(who | facts))
