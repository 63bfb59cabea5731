"""The journey, chosen before any room is placed: a cycle of stops, and branches off it.

    two-ways                lock-and-key                  vault

    < - ! - ! - ! - >       < - ! - ! - guard = >         < - ! - ! - ! - >
    |               |       |            |  \\             |               |
    . - . - . - . - .       . - . - . -- .   . - k        . - k - . - . - . - guard = vault

`!` is the short, dangerous arc and `=` is the lock.
"""

from typing import NamedTuple

from meiro.dungeon.board import Board
from meiro.dungeon.floor import Pattern, Role
from meiro.dungeon.landmarks import landmark_shape
from meiro.dungeon.shapes import LARGE, MEDIUM, SIZES, SMALL, Shape, draw_shape
from meiro.dungeon.sketching import sketch
from meiro.dungeon.themes import Theme
from meiro.grid import Point
from meiro.randomness import Dice

PATTERNS: tuple[Pattern, ...] = ("two-ways", "lock-and-key", "vault")
TILES_PER_ROOM = 150
LONGEST_CYCLE = 22


class Brief(NamedTuple):
    """What is settled once for a floor, so that retries cannot favour what is easiest to fit."""

    theme: Theme
    pattern: Pattern
    landmark: str


class Stop(NamedTuple):
    role: Role
    shape: Shape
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

    def deal(self, size: int, role: Role) -> Shape:
        if len(self._cards) < 3:
            fresh = self._theme.kinds.split()
            self._dice.shuffle(fresh)
            self._cards += fresh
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


def choose_brief(board: Board, theme: Theme, dice: Dice) -> Brief:
    landmarks = theme.landmarks.split()
    landmark = dice.choice(landmarks[:1] if is_cramped(board) else landmarks)
    return Brief(theme, dice.choice(PATTERNS), landmark)


def plan_journey(board: Board, brief: Brief, deck: Deck, dice: Dice) -> Journey:
    pattern, cramped = brief.pattern, is_cramped(board)
    roles = _cycle_roles(board, pattern, dice)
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
    sizes = (
        [SMALL, SMALL, MEDIUM] if cramped else [SMALL, MEDIUM, LARGE, MEDIUM, SMALL, MEDIUM, LARGE]
    )
    dice.shuffle(sizes)
    shapes = []
    for index, role in enumerate(roles):
        size = sizes[index % len(sizes)]
        if index == landmark:
            shapes.append(landmark_shape(board, brief.landmark, dice.chance(50)))
        elif role == "guard" and index < cycle:
            shapes.append(
                draw_shape(board, dice.choice(("hall", "pillared")), MEDIUM + (not cramped), dice)
            )
        elif role in ("guard", "danger"):
            shapes.append(deck.deal(size if cramped else max(size, MEDIUM), role))
        else:
            shapes.append(deck.deal(size if role == "safe" else min(size, MEDIUM), role))
    spots = sketch(board, shapes, cycle, east_end, hosts, brief.theme.spacing, dice)
    return Journey(tuple(map(Stop, roles, shapes, spots)), cycle, hosts, landmark)


def _cycle_roles(board: Board, pattern: Pattern, dice: Dice) -> list[Role]:
    off_cycle = {
        "two-ways": dice.choice((3, 3, 5)),
        "lock-and-key": 6,
        "vault": dice.between(4, 5),
    }[pattern]
    length = max(
        5, min(room_budget(board) - off_cycle, (board.width + board.height) // 10, LONGEST_CYCLE)
    )
    short = (length * 2 + 2) // 5 - 1
    long: list[Role] = ["safe"] * (length - 2 - short)
    if pattern == "vault":
        long[dice.between(max(1, len(long) - 2), len(long) - 1)] = "key"
    danger: list[Role] = ["danger"] * short
    return ["start", *danger, "guard" if pattern == "lock-and-key" else "goal", *long]
