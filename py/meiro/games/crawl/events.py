"""What a turn reports. The page puts it into words, sounds and motion."""

from collections.abc import Sequence
from typing import TypedDict

from meiro.maze import Point


class Facts(TypedDict, total=False):
    """Which of these an event has depends on its type."""

    at: Point
    to: Point | None
    tiles: Sequence[Point]
    id: int  # a monster's, with its kind
    kind: str
    mood: str
    move: str
    cause: str
    damage: int
    fatal: bool
    amount: int
    item: str
    thing: str
    weapon: str
    upgrade: str
    depth: int
    theme: str
    why: str  # an action was refused


class Event(Facts):
    type: str
