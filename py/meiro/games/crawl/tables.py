"""Every monster, weapon, item and upgrade, and every number that balances them.

Saves hold the names in these tables, so a name stays for good. Numbers may change; when one
does, raise `RULES`, which records carry.
"""

from typing import NamedTuple

from meiro.maze import Point

RULES = 1
FLOORS = 6

HEALTH = 10
STAIRS_HEALING = 2
STARTING_WEAPON = "dagger"
STARTING_ITEMS = {"potion": 1, "knife": 1}

# The page always shows this far around the player, so no radius may be larger.
SIGHT = 6
LOW_SIGHT = 4
DARK_SIGHT = 2

LANTERN = 400  # turns
LOW_LANTERN = 60
SHADE_EVERY = 20  # turns of darkness

SHOVE_COOLDOWN = 6
SHOVE_DISTANCE = 2
CRASH_DAMAGE = 1
CHARGE_DISTANCE = 8

WAKING_DISTANCE = 3
ALARM_RADIUS = 5
PATIENCE = 14  # turns that a hunter follows without a glimpse
GETAWAY = 7  # turns that a thief must stay unseen
MINIONS = 3  # at one time
GRAVES = 6  # in all, so that no fight goes on for ever

FIRE_DAMAGE = 1
FIRE_TURNS = 4


class Breed(NamedTuple):
    letter: str
    habit: str  # how it hunts: a key of `habits.HABITS`
    health: int
    damage: int
    flies: bool = False  # over chasms and water
    shell: bool = False  # weapons and knives glance off unless it is dazed
    heavy: bool = False  # cannot be moved
    ghost: bool = False  # cannot be hurt, and passes through everything
    recovery: int = 1  # turns that it is dazed after a heavy attack
    shove_daze: int = 1


MONSTERS = {
    "rat": Breed("r", "swarm", health=2, damage=1),
    "hound": Breed("h", "pounce", health=3, damage=2),
    "archer": Breed("a", "shoot", health=3, damage=3),
    "brute": Breed("B", "slam", health=7, damage=4, recovery=2),
    "boar": Breed("q", "charge", health=5, damage=3),
    "bloat": Breed("b", "burst", health=1, damage=4, flies=True),
    "thief": Breed("t", "steal", health=3, damage=0),
    "beetle": Breed("c", "bite", health=4, damage=2, shell=True, shove_daze=5),
    "summoner": Breed("S", "summon", health=4, damage=0, recovery=2),
    "bones": Breed("z", "bite", health=2, damage=1),
    "warden": Breed("W", "guard", health=20, damage=4, heavy=True),
    "shade": Breed("G", "haunt", health=1, damage=2, flies=True, ghost=True),
}

Shape = tuple[Point, ...]  # tiles as (steps ahead, steps to the side)

RING: Shape = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
SLAM: Shape = ((1, -1), (1, 0), (1, 1))


class Weapon(NamedTuple):
    shape: Shape
    damage: int
    off_guard_damage: int  # against a monster that is asleep or dazed
    cramp: int = 0  # damage lost against a neighbour


WEAPONS = {
    "dagger": Weapon(((1, 0),), damage=2, off_guard_damage=5),
    "spear": Weapon(((1, 0), (2, 0)), damage=2, off_guard_damage=3, cramp=1),
    "axe": Weapon(RING, damage=2, off_guard_damage=3),
}


class Item(NamedTuple):
    power: int
    aimed: bool = False  # at a monster in sight


ITEMS = {
    "potion": Item(power=4),  # health
    "oil": Item(power=150),  # turns of light
    "knife": Item(power=3, aimed=True),  # damage
    "bomb": Item(power=3, aimed=True),  # damage
    "bell": Item(power=4),  # turns of daze
    "mirror": Item(power=2, aimed=True),  # turns of daze
}


class Upgrade(NamedTuple):
    power: int = 0
    gifts: tuple[str, ...] = ()


UPGRADES = {
    "vigour": Upgrade(2),  # more health
    "rest": Upgrade(2),  # more healing on the stairs
    "herbs": Upgrade(2, ("potion",)),  # more healing from a potion
    "salamander": Upgrade(gifts=("bomb",)),  # unhurt by fire and blasts
    "grit": Upgrade(4),  # the health left by one blow that would have killed
    "edge": Upgrade(1),  # more weapon damage
    "quick": Upgrade(2),  # a shorter wait between shoves
    "spikes": Upgrade(2),  # damage from a shove
    "momentum": Upgrade(),  # a kill readies the shove
    "riposte": Upgrade(3),  # more damage from the first blow after a dodge
    "wick": Upgrade(150),  # a larger lantern, filled
    "softstep": Upgrade(),  # sleepers sleep on
    "chart": Upgrade(),  # every floor is known
    "juggler": Upgrade(gifts=("knife", "knife")),  # and a knife on each new floor
    "satchel": Upgrade(gifts=("bomb", "bell", "mirror")),
    "lunge": Upgrade(),  # a step straight at a monster also strikes it
    "ambush": Upgrade(2),  # the most damage done, by waiting, to the first monster to step up
    "whirl": Upgrade(),  # a shove throws back every neighbour
    "hook": Upgrade(4),  # how far along a line a shove reaches, to drag a monster in
    "tether": Upgrade(gifts=("knife",)),  # the last knife, if it kills, can be picked up again
    "toll": Upgrade(2),  # healing for a monster that a chasm or a collision kills
}

_BODY = ("vigour", "vigour", "rest", "herbs", "salamander", "grit")
_ARMS = ("edge", "quick", "quick", "spikes", "momentum", "riposte")
_CRAFT = ("wick", "softstep", "chart", "juggler", "satchel", "satchel")
_ARMS_AND_CRAFT = ("edge", "quick", "spikes", "momentum", "riposte", "softstep", "satchel")
KNACKS = ("lunge", "ambush", "whirl", "hook", "tether", "toll")  # each is a new way to fight


class Stock(NamedTuple):
    """What a floor holds. Each word of a band list is one room's monsters, by their letters."""

    small_bands: str
    large_bands: str
    finds: str  # always there, beside what the dice add
    weapon: str | None = None
    sentry: str | None = None  # the floor's only sleeper, which lies by the stairs


_STOCK = (
    Stock("r rr B q", "rrr qr br B", "potion oil", "spear"),
    Stock("h q br t rr", "qrr Bbr Bt rrrr hb", "oil bomb", "axe"),
    Stock("ar c hb tr", "aBrr crra caab qah", "potion oil", "dagger"),
    Stock("Sr ca hq tb", "SBah aacc Bcaq qcrrb", "oil mirror", "spear"),
    Stock("qhb Bah cca tcq", "qqach BBah Sccab qBach", "oil", "axe"),
    Stock("Bah qcb cca Sqa", "SBaah ccaah qqchb BBaac", "oil bell"),
)
# No blade hurts the first floor's beetle until it is shoved over.
_COMPACT_STOCK = (
    Stock("r q rr", "Br qr", "potion", "spear", sentry="beetle"),
    Stock("h qr br tr", "qrr Bbr Bt qrrr", "bomb", "axe"),
    Stock("arr crr hb tqa", "aBrrr crra caabr qacr", "oil", "dagger"),
    Stock("Scrr caah hqcr ccab", "SBahr aaccr Bcaqr qchrrb", "mirror", "spear"),
    Stock("qchhb Bcahr ccaah Bhcq", "qqaach BBahh Sccabh qBaach", "oil", "axe"),
    Stock("BBahr qccbh ccaah Sqcah", "SBaahh ccaahr qqchbr BBaach", "oil bell"),
)


class Edition(NamedTuple):
    """What goes with the size of the floors, and so with a link's `v`."""

    stock: tuple[Stock, ...]  # by depth
    decks: tuple[tuple[str, ...], ...]  # each floor's shrine offers the next card of each
    lantern: int  # turns
    stairs_oil: int
    crowding: int  # percent added to each quiet room's chance of a band
    grace: bool = False  # a monster that has only now come into sight marks no line
    rallying: bool = False  # a wound ends a heavy monster's daze


EDITIONS = {
    1: Edition(_STOCK, (_BODY, _ARMS, _CRAFT), LANTERN, stairs_oil=200, crowding=0),
    2: Edition(
        _COMPACT_STOCK,
        (KNACKS, _BODY, _ARMS_AND_CRAFT),
        lantern=300,
        stairs_oil=150,
        crowding=20,
        grace=True,
        rallying=True,
    ),
}
WARDEN_ESCORT = "aahc"
LOOT = ("knife", "knife", "bomb", "bell", "mirror", "oil")
