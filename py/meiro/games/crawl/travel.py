"""Many turns on one order: walking over the map as the player remembers it, and lying in wait."""

from collections.abc import Callable, Iterator

from meiro.floors import tiles
from meiro.games.crawl.events import Event
from meiro.games.crawl.ground import WALKABLE, ahead, beside, distance
from meiro.games.crawl.state import Action
from meiro.games.crawl.tables import WAKING_DISTANCE, WEAPONS
from meiro.games.crawl.view import View
from meiro.maze import DIRECTIONS, Point
from meiro.search.best_first import Search

_DETOUR = 12  # the steps that it is worth to go round a monster
_TIPTOE = 6  # and to keep off each tile from which a sleeper would wake
_CASTING_ABOUT = 8  # how far from a place in view to look for the way to it
_LONGEST_VIGIL = 12  # turns
_NEWS = frozenset({"met", "noticed", "wounded", "refused", "lantern-low", "lantern-out", "haunted"})


def route(view: View, is_goal: Callable[[Point], bool], near: Point | None = None) -> list[Point]:
    """The steps to the nearest goal, clear of fire and marks. None at all if there is no way."""
    search = Search(
        view.player.at, is_goal, _moves(view), lambda at: distance(at, near) if near else 0
    )
    return (search.run() or [])[1:]


def _moves(view: View) -> Callable[[Point], Iterator[tuple[Point, int]]]:
    memory, harmful = view.memory, view.fire | view.marked
    footing = WALKABLE + tiles.LOCKED_DOOR * view.player.has_key
    costs = dict.fromkeys(_waking_tiles(view), _TIPTOE)
    costs.update((monster.at, _DETOUR) for monster in view.monsters)

    def moves(at: Point) -> Iterator[tuple[Point, int]]:
        for to in beside(at):
            if memory.get(to, tiles.ROCK) in footing and to not in harmful:
                yield to, costs.get(to, 1)

    return moves


def _waking_tiles(view: View) -> list[Point]:
    if "softstep" in view.player.upgrades:
        return []
    sleepers = [monster.at for monster in view.monsters if monster.mood == "asleep"]
    return [at for bed in sleepers for at in view.memory if distance(at, bed) <= WAKING_DISTANCE]


def move_to(view: View, neighbour: Point) -> Action:
    at = view.player.at
    return Action("move", next(way for way, s in DIRECTIONS.items() if ahead(at, s) == neighbour))


def worth_a_visit(view: View, at: Point) -> bool:
    """Whether a tile has something to pick up, or lies next to the unknown."""
    if view.things.get(at, "relic") not in ("relic", *WEAPONS):
        return True
    return _borders_unknown(view, at)


def _borders_unknown(view: View, at: Point) -> bool:
    return not all(near in view.memory for near in beside(at))


def way_on(view: View) -> Point | None:
    """The stairs down or the relic, once seen."""
    relic = (at for at, thing in view.things.items() if thing == "relic")
    stairs = (at for at, tile in view.memory.items() if tile == tiles.STAIRS_DOWN)
    return next(relic, None) or next(stairs, None)


class Trip:
    """A walk to one tile or, with no `goal`, to whatever is left to see and then to the stairs.

    A path is kept until it is walked or spoiled, and memory only grows, so a trip ends.
    """

    def __init__(self, goal: Point | None = None) -> None:
        self._goal = goal
        self._path: list[Point] = []

    def next_action(self, view: View) -> Action | None:
        """The next step, or None at the end or where there is no way."""
        path, here = self._path, view.player.at
        spoiled = not path or distance(path[0], here) != 1 or path[0] in view.fire | view.marked
        if spoiled or not (self._goal or worth_a_visit(view, path[-1])):
            path = self._path = self._plan(view)
        return move_to(view, path.pop(0)) if path else None

    def _plan(self, view: View) -> list[Point]:
        if self._goal is None:
            here = view.player.at
            if path := route(view, lambda at: at != here and worth_a_visit(view, at)):
                return path
            self._goal = way_on(view)
        goal = self._goal
        if goal is None:
            return []
        path = route(view, goal.__eq__, goal)
        if path or goal == view.player.at:
            return path
        return self._approach(view, goal)

    def _approach(self, view: View, goal: Point) -> list[Point]:
        """With no known way to a tile, look for one near it, or else go as near as can be."""
        flood = Search(view.player.at, lambda at: False, _moves(view))
        flood.run()
        ground = flood.cost_so_far
        nearby = [at for at in ground if distance(at, goal) <= _CASTING_ABOUT]
        leads = [at for at in nearby if _borders_unknown(view, at)]
        hopeful = bool(leads) and view.memory.get(goal, tiles.ROCK) in WALKABLE
        nearest = min(leads if hopeful else ground, key=lambda at: (distance(at, goal), ground[at]))
        if not hopeful:
            self._goal = nearest
        return flood.path_to(nearest)[1:]


class Vigil:
    """Waiting until something happens, or until it is plain that nothing will."""

    def __init__(self) -> None:
        self._turns_left = _LONGEST_VIGIL

    def next_action(self, view: View) -> Action | None:
        """None once patience has run out, and whenever waiting might hurt."""
        self._turns_left -= 1
        return Action("wait") if self._turns_left >= 0 and not view.in_harms_way else None


def stirs(before: View, after: View, events: list[Event]) -> bool:
    """Whether a turn of waiting brought more than a monster's step nearer."""
    return (
        bool(events)
        or after.in_harms_way
        or any(after.strikes.values())
        or {monster.id for monster in before.monsters} != {monster.id for monster in after.monsters}
        or before.player.shove_wait == 1
    )


def halts(before: View, after: View, events: list[Event]) -> bool:
    """Whether the last step brought anything that the player should decide about."""
    watched = {monster.id for monster in before.monsters}
    other_weapons = WEAPONS.keys() - {after.player.weapon}
    return (
        after.threatened
        or any(event["type"] in _NEWS for event in events)
        or any(m.id not in watched and m.mood != "asleep" for m in after.monsters)
        or bool(after.fire - before.fire)
        or after.things.get(after.player.at) == "shrine"
        or any(event["type"] == "spotted" and event["thing"] in other_weapons for event in events)
    )
