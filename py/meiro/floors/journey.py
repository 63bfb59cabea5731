"""The journey, chosen before any room is placed: a cycle of stops, and branches off it.

    two-ways                lock-and-key                  vault

    < - ! - ! - ! - >       < - ! - ! - guard = >         < - ! - ! - ! - >
    |               |       |            |  \\             |               |
    . - . - . - . - .       . - . - . -- .   . - k        . - k - . - . - . - guard = vault

`!` is the short, dangerous arc and `=` is the lock.
"""

from typing import NamedTuple

from meiro.floors.floor import Pattern, Role
from meiro.floors.landmarks import SMALL_LANDMARKS, landmark_shape
from meiro.floors.room_kinds import LARGE, MEDIUM, SIZES, SMALL, RoomShape, draw_shape
from meiro.floors.scales import Scale
from meiro.floors.sketching import sketch
from meiro.floors.themes import Theme
from meiro.floors.tile_sets import Board
from meiro.floors.tiles import WALKABLE
from meiro.maze import Point
from meiro.randomness import Dice

PATTERNS: tuple[Pattern, ...] = ("two-ways", "lock-and-key", "vault")
TILES_PER_ROOM = 150
SHORTEST_CYCLE, LONGEST_CYCLE = 5, 22

# A fight needs space. Any other role is small or medium.
_SIZE_RANGES = {
    "danger": (MEDIUM, LARGE),
    "guard": (MEDIUM, LARGE),
    "goal": (MEDIUM, MEDIUM),
    "safe": (SMALL, LARGE),
}
# How many of a floor's rooms are kept back from the cycle, for branches and side rooms.
_KEPT_BACK = {"two-ways": (3, 3, 5), "lock-and-key": (6,), "vault": (4, 5)}


class Brief(NamedTuple):
    """What is kept through many retries, so that they do not favour what is easiest to fit."""

    theme: Theme
    pattern: Pattern
    landmark: str
    scale: Scale | None = None


class Stop(NamedTuple):
    role: Role
    shape: RoomShape
    spot: Point  # where the middle of its room should go


class Journey(NamedTuple):
    stops: tuple[Stop, ...]  # from the start along the short arc, back along the long one, then off
    cycle: int  # how many of the stops are on the cycle
    hosts: tuple[int, ...]  # for each stop after those, the stop that it hangs from
    landmark: int  # the stop that is the landmark

    @property
    def on_main_route(self) -> int:
        """How many stops the shortest walk between the stairs passes through."""
        ends = ("start", "danger", "guard", "goal")
        on_cycle = sum(stop.role in ends for stop in self.stops[: self.cycle])
        return on_cycle + sum(stop.role == "goal" for stop in self.stops[self.cycle :])


class Deck:
    """Deals the theme's kinds of room, so that a floor sees them all before it sees one again."""

    def __init__(self, board: Board, theme: Theme, dice: Dice) -> None:
        self._board, self._theme, self._dice = board, theme, dice
        self._cards: list[str] = []

    def deal(self, size: int, role: Role) -> RoomShape:
        if len(self._cards) < 4:
            fresh = self._theme.kinds.split()
            self._dice.shuffle(fresh)
            self._cards += [kind for kind in fresh if kind not in self._cards]
        for kind in self._cards:
            # A maze has no clear middle for stairs or a key, and no space for a fight.
            if SIZES[kind][size] and (kind != "maze" or role in ("safe", "side")):
                self._cards.remove(kind)
                break
        else:
            kind = self._dice.choice(("hall", "hall", "round"))
        return draw_shape(self._board, kind, size, self._dice)


def room_budget(board: Board) -> int:
    return max(8, board.width * board.height // TILES_PER_ROOM)


def is_cramped(board: Board) -> bool:
    return board.width < 64 or board.height < 24


def choose_brief(board: Board, theme: Theme, scale: Scale | None, dice: Dice) -> Brief:
    if scale:  # each of these is as much walking as several rooms
        kinds, landmarks = theme.kinds.replace("maze", ""), theme.landmarks.replace("spiral", "")
        theme = theme._replace(kinds=kinds, landmarks=landmarks)
    small = scale.small_landmark if scale else is_cramped(board)
    landmark = dice.choice(SMALL_LANDMARKS if small else theme.landmarks.split())
    # One kind of room and a few motifs recur, so that two floors of one theme differ in kind.
    motifs = list(theme.calm)
    dice.shuffle(motifs)
    soft = next(motif for motif in motifs if motif[1] in WALKABLE)
    favourite = dice.choice([kind for kind in theme.kinds.split() if kind != "maze"])
    own = theme._replace(
        kinds=theme.kinds + f" {favourite}" * 2,
        spacing=1 if is_cramped(board) else dice.between(theme.spacing - 2, theme.spacing + 2),
        calm=(soft, *motifs[:4]),
    )
    return Brief(own, dice.choice(scale.patterns if scale else PATTERNS), landmark, scale)


def plan_journey(board: Board, brief: Brief, deck: Deck, dice: Dice) -> Journey:
    pattern, cramped = brief.pattern, is_cramped(board)
    roles = _cycle_roles(board, brief, dice)
    cycle, far_end = len(roles), roles.count("danger") + 1
    hosts: tuple[int, ...] = ()
    east_end = far_end + dice.between(0, 1)
    if pattern == "lock-and-key":
        east_end = far_end
        roles += ["goal", "key"] if cramped else ["goal", "side", "key"]
        hosts = (far_end, far_end, cycle + 1)[: len(roles) - cycle]
    elif pattern == "vault":
        east_end = far_end + dice.between(1, 1 if cramped else 2)
        roles += ["guard", "vault"]
        hosts = (east_end, cycle)

    landmark = dice.between(far_end + (pattern == "lock-and-key"), cycle - 1)
    if brief.theme.name == "sanctum" or dice.chance(15):
        landmark = roles.index("goal")
    sizes = [SMALL, SMALL, MEDIUM] + ([] if cramped else [MEDIUM, MEDIUM, LARGE, LARGE])
    dice.shuffle(sizes)
    shapes = []
    for stop, role in enumerate(roles):
        if stop == landmark:
            shapes.append(landmark_shape(board, brief.landmark, dice.chance(50)))
        elif role == "guard" and stop < cycle:
            # It needs four doors, and only a plain outline is sure to have the wall for them.
            kind = dice.choice(("hall", "pillared"))
            shapes.append(draw_shape(board, kind, MEDIUM if cramped else LARGE, dice))
        else:
            size = sizes[stop % len(sizes)]
            least, most = (SMALL, MEDIUM) if cramped else _SIZE_RANGES.get(role, (SMALL, MEDIUM))
            shapes.append(deck.deal(min(max(size, least), most), role))
    # The rooms of the short arc huddle, and the rest spread out.
    gaps = [dice.between(0, brief.theme.spacing * (stop > far_end)) for stop in range(len(roles))]
    spots = sketch(board, shapes, cycle, east_end, hosts, gaps, dice)
    return Journey(tuple(map(Stop, roles, shapes, spots)), cycle, hosts, landmark)


def _cycle_roles(board: Board, brief: Brief, dice: Dice) -> list[Role]:
    pattern = brief.pattern
    rooms = room_budget(board) - dice.choice(_KEPT_BACK[pattern])
    if brief.scale:
        rooms = brief.scale.rooms - (1 if pattern == "two-ways" else 2)
    length = max(SHORTEST_CYCLE, min(rooms, (board.width + board.height) // 10, LONGEST_CYCLE))
    short = (length * 2 + 2) // 5 - 1  # the far end is two fifths of the way round
    long: list[Role] = ["safe"] * (length - 2 - short)
    if pattern == "vault":
        long[dice.between(max(1, len(long) - 2), len(long) - 1)] = "key"
    danger: list[Role] = ["danger"] * short
    return ["start", *danger, "guard" if pattern == "lock-and-key" else "goal", *long]
