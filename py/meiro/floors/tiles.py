"""The legend: one character for each kind of tile, and what each does to walking and sight."""

ROCK = " "
WALL_ACROSS = "-"
WALL_DOWN = "|"
FLOOR = "."
DOOR = "+"
CORRIDOR = "#"
STAIRS_UP = "<"
STAIRS_DOWN = ">"
LOCKED_DOOR = "="
KEY = "k"
PILLAR = "O"
CHASM = ":"
GRASS = '"'
WATER = "~"

NAMES = {
    WALL_ACROSS: "wall",
    WALL_DOWN: "wall",
    FLOOR: "floor",
    DOOR: "door",
    CORRIDOR: "corridor",
    ROCK: "rock",
    STAIRS_UP: "stairs up",
    STAIRS_DOWN: "stairs down",
    LOCKED_DOOR: "locked door",
    KEY: "key",
    PILLAR: "pillar",
    CHASM: "chasm",
    GRASS: "grass",
    WATER: "shallow water",
}

WALLS = WALL_ACROSS + WALL_DOWN
DOORS = DOOR + LOCKED_DOOR

WALKABLE = FLOOR + DOOR + CORRIDOR + STAIRS_UP + STAIRS_DOWN + KEY + GRASS + WATER
OPEN_ONCE_UNLOCKED = WALKABLE + LOCKED_DOOR

# Doors are drawn shut. A chasm is the one tile that can be seen across but not walked on,
# and tall grass can be walked on but not seen through.
BLOCKS_SIGHT = ROCK + WALLS + DOORS + PILLAR + GRASS
