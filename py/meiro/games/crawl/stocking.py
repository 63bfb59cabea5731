"""Filling a floor with monsters and loot, from nothing but the seed and the depth."""

from typing import NamedTuple

from meiro.floors import Floor, generate_dungeon, tiles
from meiro.floors.floor import Room
from meiro.games.crawl import tables
from meiro.games.crawl.ground import beside, distance
from meiro.games.crawl.state import Mood, Storey
from meiro.maze import Point
from meiro.randomness import Dice
from meiro.search.best_first import Search

_KINDS = {breed.letter: kind for kind, breed in tables.MONSTERS.items()}
_ELBOW_ROOM = 3  # between a monster and a door, so that the player sees it before it is close
_TILES_PER_MONSTER = 6
_FIRST_LESSONS = 4  # monsters on the first floor that come in small bands, whatever the room


class _Share(NamedTuple):
    """What a room gets for its part in the journey. Chances are in percent."""

    band_chance: int
    large: bool
    sleep_chance: int
    loot_chances: tuple[int, ...]


_SHARES = {
    "start": _Share(0, False, 0, ()),
    "safe": _Share(30, False, 70, (15,)),
    "side": _Share(45, False, 70, (55,)),
    "danger": _Share(100, True, 20, (25,)),
    "key": _Share(100, False, 40, ()),
    "guard": _Share(100, True, 30, ()),
    "goal": _Share(100, True, 50, ()),
    "vault": _Share(0, False, 0, (100, 100, 100)),
}


def stock_level(seed: str, depth: int, version: int) -> tuple[Storey, Point]:
    """A floor ready for play, and where the player arrives."""
    floor = generate_dungeon(seed=seed, depth=depth, version=version)
    level = _bare_level(floor)
    dice = Dice("crawl-stock", seed, depth, version=version)
    rooms = _nearest_first(floor)
    _furnish(level, floor, rooms, dice)
    _populate(level, floor, rooms, dice)
    for number, cards in enumerate(tables.EDITIONS[version].decks):
        deck = list(cards)
        Dice("crawl-deck", seed, number, version=version).shuffle(deck)
        level.offers.append(deck[depth - 1])
    return level, floor.stairs_up


def _nearest_first(floor: Floor) -> list[Room]:
    """The rooms by the walk to them from the stairs up. Those behind the lock come last."""
    walk = Search(
        floor.stairs_up,
        lambda at: False,
        lambda at: [(to, 1) for to in beside(at) if floor.tile(*to) in tiles.WALKABLE],
    )
    walk.run()
    steps, far = walk.cost_so_far, floor.width * floor.height
    return sorted(floor.rooms, key=lambda room: min(steps.get(at, far) for at in room.tiles))


def _bare_level(floor: Floor) -> Storey:
    terrain = {
        (x, y): tile
        for y, row in enumerate(floor.rows)
        for x, tile in enumerate(row)
        if tile != tiles.ROCK
    }
    level = Storey(floor.depth, floor.theme, floor.width, floor.height, floor.stairs_down, terrain)
    if floor.key:
        terrain[floor.key], level.things[floor.key] = tiles.FLOOR, "key"
    if floor.depth == tables.FLOORS:
        terrain[level.stairs], level.things[level.stairs] = tiles.FLOOR, "relic"
    return level


def _spots(level: Storey, room: Room) -> list[Point]:
    """A room's free tiles: dry ones away from its doors, or failing that the best it has."""
    taken = {*level.things, *(monster.at for monster in level.monsters)}
    ground = (tiles.FLOOR, tiles.GRASS, tiles.WATER)
    free = [at for at in room.tiles if level.tile(at) in ground and at not in taken]
    dry = [at for at in free if level.tile(at) == tiles.FLOOR]
    inner = [at for at in dry if all(distance(at, door) >= _ELBOW_ROOM for door in room.doors)]
    return inner or dry or free


def _furnish(level: Storey, floor: Floor, rooms: list[Room], dice: Dice) -> None:
    def place(thing: str, room: Room) -> None:
        if spots := _spots(level, room):
            level.things[dice.choice(spots)] = thing

    # The shrine stands in the middle of the landmark. The last landmark is the warden's, and a
    # gift there would come too late.
    home = rooms[0] if level.depth == tables.FLOORS else floor.rooms[floor.landmark.room]
    xs, ys = zip(*home.tiles, strict=True)
    middle = (min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2
    level.things[min(_spots(level, home), key=lambda at: distance(at, middle))] = "shrine"

    stock = tables.EDITIONS[floor.version].stock[level.depth - 1]
    quiet = [room for room in rooms if room.role in ("safe", "side")] or rooms
    for thing in stock.finds.split():
        place(thing, dice.choice(quiet))
    if stock.weapon:
        place(stock.weapon, dice.choice([room for room in rooms if room.role == "danger"] or rooms))
    for room in rooms:
        for chance in _SHARES[room.role].loot_chances:
            if dice.chance(chance):
                place(dice.choice(tables.LOOT), room)


def _populate(level: Storey, floor: Floor, rooms: list[Room], dice: Dice) -> None:
    """Deal out bands, nearest room first. The first floor's come in order, easiest first."""
    edition = tables.EDITIONS[floor.version]
    stock = edition.stock[level.depth - 1]
    bands = {False: stock.small_bands.split(), True: stock.large_bands.split()}
    if level.depth > 1:
        for deck in bands.values():
            dice.shuffle(deck)
    for room in rooms:
        share = _SHARES[room.role]
        if level.things.get(level.stairs) == "relic" and level.stairs in room.tiles:
            _post(level, room, "warden")
            _gather_band(level, room, tables.WARDEN_ESCORT, "watching", dice)
        elif stock.sentry and level.stairs in room.tiles:
            _post(level, room, stock.sentry, "asleep")
        elif dice.chance(share.band_chance and min(100, share.band_chance + edition.crowding)):
            lesson = level.depth == 1 and len(level.monsters) < _FIRST_LESSONS
            deck = bands[share.large and not lesson]
            deck.append(deck.pop(0))
            asleep = dice.chance(share.sleep_chance) and not stock.sentry
            mood: Mood = "asleep" if asleep else "watching"
            _gather_band(level, room, deck[-1], mood, dice)


def _post(level: Storey, room: Room, kind: str, mood: Mood = "watching") -> None:
    """Set a monster beside the way on."""
    level.spawn(kind, min(_spots(level, room), key=lambda at: distance(at, level.stairs)), mood)


def _gather_band(level: Storey, room: Room, band: str, mood: Mood, dice: Dice) -> None:
    camp = dice.choice(_spots(level, room) or room.tiles)
    for letter in band[: max(1, len(room.tiles) // _TILES_PER_MONSTER)]:
        if near := sorted(_spots(level, room), key=lambda at: distance(at, camp))[:8]:
            monster = level.spawn(_KINDS[letter], dice.choice(near), mood)
            if monster.breed.habit == "steal":
                monster.loot.append(dice.choice(tables.LOOT))
