"""Three ways to play badly, none of which should win often."""

from meiro.games.crawl.state import Action
from meiro.games.crawl.tables import ITEMS, LOW_LANTERN
from meiro.games.crawl.travel import Trip, move_to, route, way_on
from meiro.games.crawl.view import View
from meiro.maze import DIRECTIONS
from meiro.randomness import Dice

WAIT = Action("wait")


class Drunkard:
    """Does anything at all."""

    def __init__(self) -> None:
        self._dice = Dice("drunkard", "")

    def __call__(self, view: View) -> Action:
        dice = self._dice
        item = dice.choice(list(ITEMS))
        moves = [Action("move", way) for way in DIRECTIONS]
        shove = Action("shove", dice.choice(list(DIRECTIONS)))
        use = Action("use", item, dice.choice([*view.targets.get(item, []), None]))
        return dice.choice([*moves * 3, shove, use, WAIT, *view.choices])


class Walker:
    """Explores each floor until `hurried`, then makes for the stairs."""

    def __init__(self) -> None:
        self._depth = 0
        self._trip = Trip()
        self._leaving = False

    def hurried(self, view: View) -> bool:
        return view.player.oil <= LOW_LANTERN

    def upkeep(self, view: View) -> Action | None:
        """What anyone would do without thinking: drink when hurt, and keep the lantern lit."""
        player = view.player
        if player.items.get("potion") and player.health <= 4:
            return Action("use", "potion")
        if player.items.get("oil") and player.oil <= LOW_LANTERN:
            return Action("use", "oil")
        return next((choice for choice in view.choices if choice.verb == "choose"), None)

    def walk(self, view: View) -> Action:
        if view.depth != self._depth:
            self._depth, self._trip, self._leaving = view.depth, Trip(), False
        if not self._leaving and self.hurried(view):
            goal = way_on(view)
            if goal and (goal == view.player.at or route(view, goal.__eq__, goal)):
                self._trip, self._leaving = Trip(goal), True
        if action := self._trip.next_action(view):
            return action
        self._trip, self._leaving = Trip(), False
        return Action("descend") if Action("descend") in view.choices else WAIT

    def assault(self, view: View, kinds: tuple[str, ...] = ()) -> Action | None:
        """Strike the nearest monster, or close with it, whatever it has marked."""
        foes = [m for m in view.monsters if m.kind in kinds or not (kinds or m.breed.ghost)]
        for way, struck in view.strikes.items():
            if foe := next((monster for monster in foes if monster.at in struck), None):
                return Action("move" if foe.blow or view.player.shove_wait else "shove", way)
        for foe in foes[:1]:
            path = route(view._replace(marked=set()), foe.at.__eq__, foe.at)
            if 0 < len(path) <= 8:
                return move_to(view, path[0])
        return None


class Brawler(Walker):
    """Attacks everything head-on."""

    def __call__(self, view: View) -> Action:
        return self.upkeep(view) or self.assault(view) or self.walk(view)


class Runner(Walker):
    """Rushes the stairs, and fights only what is in the way."""

    def hurried(self, view: View) -> bool:
        return True

    def __call__(self, view: View) -> Action:
        action = self.upkeep(view) or self.assault(view, ("warden",)) or self.walk(view)
        blows = [m.blow for m in view.monsters if m.at in view.strikes.get(action.what, ())]
        glances = blows and not any(blows) and not view.player.shove_wait
        return Action("shove", action.what) if glances else action
