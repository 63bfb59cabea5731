"""Every piece, foe and wave, and every number that balances them.

A save or a shared build is only its moves, so these numbers belong to the link's version:
to change one, add a version.
"""

from typing import NamedTuple

VERSION = 1

LIVES = 10
FIRST_COINS = 18
COINS_PER_WAVE = 14
TOWER_PRICE = 10
UPGRADE_PRICE = 8

STRIDE = 24  # A foe's pace is in these parts of a tile per tick.
RUN_UP = 2  # steps in a straight line before a charge
BREAKING_TICKS = 20
STILL_AIR = 4  # A fire burns 1 for each tile of the route round it beyond these, and at least 1.


class Piece(NamedTuple):
    price: int
    reload: int = 0  # ticks between blows
    damage: int = 0  # a bow's is for each tile that its bolt flies
    radius: int = 0  # of a bell, in steps, through walls
    upgrade: str = ""


PIECES = {
    "wall": Piece(1),
    "bow": Piece(TOWER_PRICE, reload=12, damage=2, upgrade="bow2"),
    "bow2": Piece(TOWER_PRICE + UPGRADE_PRICE, reload=6, damage=2),
    "fire": Piece(TOWER_PRICE, reload=4, damage=1, upgrade="fire2"),
    "fire2": Piece(TOWER_PRICE + UPGRADE_PRICE, reload=4, damage=2),
    "bell": Piece(TOWER_PRICE, radius=2, upgrade="bell2"),
    "bell2": Piece(TOWER_PRICE + UPGRADE_PRICE, radius=3),
}
TOWERS = ("bow", "fire", "bell")
TOOLS = ("wall", *TOWERS, "upgrade", "sell")  # Codes hold their numbers.


class Breed(NamedTuple):
    pace: int
    spacing: int  # ticks until the next foe leaves the gate
    toll: int = 1  # lives that it takes
    shell: bool = False  # No fire does it more than 1 at a time.
    charge: int = 0  # its pace after a run-up
    skips_flags: bool = False
    patience: int = 0  # It breaks a wall to save more steps than this. 0 never does.


FOES = {
    "rat": Breed(pace=6, spacing=3),
    "boar": Breed(pace=4, spacing=8, charge=12),
    "beetle": Breed(pace=4, spacing=12, toll=2, shell=True),
    "hound": Breed(pace=8, spacing=6, skips_flags=True),
    "brute": Breed(pace=4, spacing=14, toll=2, patience=5),
    "warden": Breed(pace=4, spacing=14, toll=LIVES, shell=True, patience=5),
}


class Pack(NamedTuple):
    kind: str
    number: int
    health: int


# Those that break walls come last, so that nobody is seen to ignore the gap.
WAVES = (
    (Pack("rat", 4, 8),),
    (Pack("rat", 5, 14),),
    (Pack("boar", 4, 36),),
    (Pack("beetle", 3, 26), Pack("rat", 6, 40)),
    (Pack("hound", 4, 20), Pack("boar", 3, 100)),
    (Pack("rat", 8, 85), Pack("brute", 1, 100)),
    (Pack("beetle", 4, 70), Pack("hound", 4, 40)),
    (Pack("rat", 18, 140), Pack("boar", 4, 220)),
    (Pack("hound", 4, 60), Pack("beetle", 4, 115), Pack("brute", 2, 150)),
    (Pack("rat", 16, 200), Pack("beetle", 3, 120), Pack("warden", 1, 90)),
)
