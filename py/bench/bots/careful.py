"""A bot that dodges marked tiles, shoves and uses items. It looks only one turn ahead.

Each thing that it could do gets a score in points of health: what it gains, less what the
monsters would then do to it.
"""

from collections.abc import Collection, Iterator

from bench.bots.simple import WAIT, Walker
from meiro.floors import tiles
from meiro.games.crawl.ground import SOLID, WALKABLE, ahead, beside, distance, square
from meiro.games.crawl.state import Action
from meiro.games.crawl.tables import FIRE_DAMAGE, ITEMS, LOW_LANTERN, SHOVE_DISTANCE
from meiro.games.crawl.travel import move_to, route
from meiro.games.crawl.view import Sighting, View
from meiro.maze import DIRECTIONS, Point

Option = tuple[float, Action]

_FAVOURITES = ("edge", "vigour", "grit", "spikes", "rest", "herbs", "quick", "juggler", "satchel")
_WEAPONS = ("dagger", "axe", "spear")  # worst first
_KEEP_AWAY = ("archer", "summoner", "warden")  # these will not come to be hit
_ITEM_PRICE = 2.4
_LURK = 6  # turns to wait out of sight for a hunter that cannot be approached
_PATIENCE = 12  # turns of a fight in which nothing is hurt


class Careful(Walker):
    def __init__(self) -> None:
        super().__init__()
        self._idle = 0
        self._lurk = 0
        self._lowest: dict[tuple[int, int], int] = {}  # each monster's health, by depth and id

    def __call__(self, view: View) -> Action:
        awake = any(monster.mood != "asleep" for monster in view.monsters)
        self._idle += awake
        for monster in view.monsters:
            if monster.health < self._lowest.get((view.depth, monster.id), 1000):
                self._lowest[view.depth, monster.id], self._idle = monster.health, 0
        if any(monster.mood == "hunting" for monster in view.monsters):
            self._lurk = _LURK * (self._idle > _PATIENCE)
        elif self._lurk and not view.fire and view.player.oil > LOW_LANTERN:
            self._lurk -= 1
            return WAIT
        if view.fire or awake:
            return max(self._options(view), key=lambda option: option[0])[1]
        return self._errand(view) or self.walk(view)

    def _errand(self, view: View) -> Action | None:
        player = view.player
        offers = [choice for choice in view.choices if choice.verb == "choose"]
        for upgrade in _FAVOURITES:
            if Action("choose", upgrade) in offers:
                return Action("choose", upgrade)
        if player.items.get("potion") and player.health <= player.max_health - 5:
            return Action("use", "potion")
        better = _WEAPONS[_WEAPONS.index(player.weapon) + 1 :]
        for at in [at for at, thing in view.things.items() if thing in better]:
            if at == player.at:
                return Action("take")
            if not view.monsters and (path := route(view, at.__eq__, at)):
                return move_to(view, path[0])
        return self.upkeep(view)

    def _options(self, view: View) -> Iterator[Option]:
        here = view.player.at
        foes = [m for m in view.monsters if m.mood != "asleep" and not m.breed.ghost]
        engaged = bool(foes) and (self._idle < _PATIENCE or foes[0].breed.heavy)
        quarry = next((m for m in foes if m.kind in _KEEP_AWAY or m.mood == "fleeing"), None)
        if not engaged:
            wish = self._errand(view) or self.walk(view)
        else:
            quarry = quarry or next((m for m in foes if m.dazed > 1 and m.blow), None)
            path = route(view._replace(marked=set()), quarry.at.__eq__, quarry.at) if quarry else []
            wish = move_to(view, path[0]) if path else WAIT
        # In a stand-off it grows willing to take a blow to get on.
        resolve = 0.3 + max(0, self._idle - _PATIENCE) / 8
        if wish.verb != "move":
            yield 0.3 - _peril(view, here), wish
        yield -_peril(view, here), WAIT

        for way, step in DIRECTIONS.items():
            to, action = ahead(here, step), Action("move", way)
            struck = [m for m in view.monsters if m.at in view.strikes[way]]
            if struck:
                eagerness = resolve * any(m.blow for m in struck)
                yield eagerness + _attack(view, {m: m.blow for m in struck}), action
            elif view.memory.get(to, tiles.ROCK) in WALKABLE or action == wish:
                yield resolve * (action == wish) - 0.05 - _peril(view, to), action
            if not view.player.shove_wait:
                for monster in [m for m in view.monsters if m.at == to]:
                    yield _shove(view, monster, step), Action("shove", way)
        yield from _items(view)


def _peril(view: View, at: Point, stopped: Collection[Sighting] = ()) -> float:
    """What standing on a tile would cost, if some monsters could do nothing."""
    active = [m for m in view.monsters if m not in stopped or m.kind == "bloat"]
    damage = FIRE_DAMAGE * (at in view.fire) + sum(
        m.breed.damage
        for m in active
        if (m.plan.move != "raise" and at in m.plan.tiles if m.plan else m.menaces(at))
    )
    closing = sum(m.mood == "hunting" and distance(m.at, at) <= 2 for m in active)
    ways = sum(view.memory.get(near, tiles.ROCK) in WALKABLE for near in beside(at))
    return damage + 20 * (damage >= view.player.health) + 0.1 * ways * max(0, closing - 1)


def _worth(monster: Sighting) -> float:
    return 4 if monster.kind in ("summoner", "warden") else 1.5 + monster.breed.damage / 4


def _attack(view: View, blows: dict[Sighting, int]) -> float:
    blows = {monster: blow for monster, blow in blows.items() if monster.kind != "bloat"}
    slain = [monster for monster, blow in blows.items() if blow >= monster.health]
    gain = sum(_worth(m) if m in slain else 0.6 * blow for m, blow in blows.items())
    return gain - 0.1 - _peril(view, view.player.at, slain)


def _shove(view: View, monster: Sighting, step: Point) -> float:
    gain = 1.0 if monster.breed.shell and not monster.dazed else -0.4
    for times in range(1, 0 if monster.breed.heavy else SHOVE_DISTANCE + 1):
        tile = view.memory.get(ahead(monster.at, step, times), tiles.ROCK)
        if tile == tiles.CHASM and not monster.breed.flies:
            gain = _worth(monster) + 1
        if tile in SOLID:
            gain += 0.8
        if tile in SOLID + tiles.CHASM:
            break
        if monster.kind == "bloat":
            view = view._replace(monsters=[m for m in view.monsters if m != monster])
    return gain - _peril(view, view.player.at, [monster])


def _items(view: View) -> Iterator[Option]:
    player, here = view.player, view.player.at
    price = _ITEM_PRICE * min(1, player.health / 8)
    carried = {item for item, count in player.items.items() if count}
    if "potion" in carried and player.health <= 4:
        healthier = view._replace(
            player=type(player)(here, health=player.health + ITEMS["potion"].power)
        )
        yield 2 - _peril(healthier, here), Action("use", "potion")
    if "oil" in carried and not player.oil:
        yield 2 - _peril(view, here), Action("use", "oil")
    if "bell" in carried and view.monsters:
        yield -price - _peril(view, here, view.monsters), Action("use", "bell")
    for monster in view.monsters:
        at = monster.at
        for item in [item for item in view.targets if item in carried and at in view.targets[item]]:
            power = ITEMS[item].power
            if item == "knife":
                score = _attack(view, {monster: power})
            elif item == "bomb":
                caught = {m: power for m in view.monsters if m.at in square(at)}
                score = _attack(view, caught) - 30 * (here in square(at))
            else:
                score = -_peril(view, at, [monster])
            yield score - price, Action("use", item, at)
