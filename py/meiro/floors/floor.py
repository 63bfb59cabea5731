"""A finished floor: its tiles, and what each of its rooms is for."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from meiro.floors import tiles
from meiro.maze import Maze, Point, pack_rows
from meiro.pictured import Pictured

JSON_KIND = "meiro-dungeon"
JSON_VERSION = 1

Pattern = Literal[
    "two-ways",  # a short, dangerous way to the stairs and a long, safe one
    "lock-and-key",  # the stairs lie behind a lock, which is met before its key
    "vault",  # an optional vault lies behind a chokepoint
]

Role = Literal[
    "start",  # holds the stairs up
    "goal",  # holds the stairs down
    "danger",  # on the cycle's short arc
    "safe",  # on its long arc
    "key",  # holds the key
    "guard",  # the chokepoint: the only way to the vault, or to the locked stairs
    "vault",  # a locked dead end that no one has to enter
    "side",  # off the cycle
]


class Room(NamedTuple):
    kind: str  # hall, pillared, cross, ell, round, cavern, maze, …
    role: Role
    tiles: tuple[Point, ...]  # all within its walls, pillars and chasms too, in reading order
    doors: tuple[Point, ...]


class Landmark(NamedTuple):
    """The one set piece by which a floor is remembered."""

    name: str
    room: int  # an index into `Floor.rooms`


@dataclass(frozen=True, repr=False)
class Floor(Pictured):
    """An unchanging dungeon floor. Get one from `generate_dungeon`; `str(floor)` draws it.

    `rows[y][x]` is a tile of the legend. A floor has at most one key, and one lock if it has one.
    """

    rows: tuple[str, ...]
    seed: str
    depth: int
    version: int
    stairs_up: Point
    stairs_down: Point
    key: Point | None
    lock: Point | None
    rooms: tuple[Room, ...]
    pattern: Pattern
    theme: str
    landmark: Landmark

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def fingerprint(self) -> str:
        """The first 16 hex digits of the SHA-256 of the `text` format."""
        return sha256(str(self).encode()).hexdigest()[:16]

    def tile(self, x: int, y: int) -> str:
        """The tile at a position. The outside is rock."""
        inside = 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y])
        return self.rows[y][x] if inside else tiles.ROCK

    def to_maze(self) -> Maze:
        """Where one can walk with every door open, from the stairs up to the stairs down."""
        walls = bytes(tile not in tiles.OPEN_ONCE_UNLOCKED for tile in "".join(self.rows))
        rows = pack_rows(walls, self.width)
        return Maze(self.width, rows, self.stairs_up, (self.stairs_down,), ends_from="marks")

    def to_json(self) -> dict[str, Any]:
        """What the `json` format holds, as `json.load` would give it."""

        def place(point: Point | None) -> list[int] | None:
            return None if point is None else list(point)

        return {
            "format": JSON_KIND,
            "version": JSON_VERSION,
            "width": self.width,
            "height": self.height,
            "recipe": {"seed": self.seed, "depth": self.depth, "version": self.version},
            "fingerprint": self.fingerprint,
            "theme": self.theme,
            "pattern": self.pattern,
            "landmark": self.landmark._asdict(),
            "stairs_up": place(self.stairs_up),
            "stairs_down": place(self.stairs_down),
            "key": place(self.key),
            "lock": place(self.lock),
            "legend": dict(tiles.NAMES),
            "tiles": list(self.rows),
            "rooms": [
                room._asdict()
                | {"tiles": list(map(place, room.tiles)), "doors": list(map(place, room.doors))}
                for room in self.rooms
            ],
        }

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """Each tile's character code, indexed `[y, x]`. With a `dtype` of text, the characters."""
        import numpy as np

        if copy is False:
            raise ValueError("a floor holds text, so its array is always a copy")
        codes = np.frombuffer("".join(self.rows).encode(), np.uint8).reshape(self.height, -1)
        is_text = dtype is not None and np.dtype(dtype).kind in "SU"
        return (codes.view("S1") if is_text else codes).astype(np.uint8 if dtype is None else dtype)

    def __str__(self) -> str:
        return "\n".join(self.rows) + "\n"

    def __repr__(self) -> str:
        return (
            f"<Floor of {self.width}x{self.height} tiles, seed {self.seed!r}, depth {self.depth}>"
        )
