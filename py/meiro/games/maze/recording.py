"""A run as text, for the `run` field of a link and for the store.

    <version> <base64url of the deflated numbers> <8 hex digits of checksum>

The version is one digit. The numbers are written 7 bits to a byte: which aids were used, the
milliseconds taken, and then one for each move.

    1   plain squares       4 * (ticks since the last move) + the side: north, east, south, west
    2   every other maze   16 * (ticks since the last move) + the side's number, or 15 for a wait

In version 2, 14 is an undo that takes back the last move, and each 13 after it takes one more.

The checksum covers the maze too, so a run fits no other. It catches accidents and idle edits;
with no server, nothing can stop a determined forger.
"""

import re
import zlib
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Literal

from meiro import limits
from meiro.errors import MeiroError
from meiro.links import from_base64url, to_base64url

Aid = Literal["hint", "solution"]

NEWEST_VERSION = 2
TICK = 50  # milliseconds
UNDO, UNDO_MORE = 14, 13
AIDS: tuple[Aid, ...] = ("hint", "solution")

_KINDS_OF_MOVE = {1: 4, 2: 16}  # by version


class Recording:
    """A run's moves, and when each was made."""

    def __init__(
        self, version: int, aids: Iterable[Aid] = (), milliseconds: int = 0, moves: bytes = b""
    ) -> None:
        self.version = version
        self.aids = set(aids)
        self.milliseconds = milliseconds
        self._moves = bytearray(moves)  # kept packed, because the run is saved at every move

    def add(self, moves: Iterable[int], milliseconds: int) -> None:
        """Moves that were all made at one moment. Time never runs backward."""
        before = self.milliseconds // TICK
        self.milliseconds = max(self.milliseconds, min(milliseconds, limits.RUN_MILLISECONDS))
        ticks = self.milliseconds // TICK - before
        for move in moves:
            self._moves += _pack(_KINDS_OF_MOVE[self.version] * ticks + move)
            ticks = 0

    def moves(self) -> Iterator[tuple[int, int]]:
        """Each move, and its time in milliseconds rounded down to a tick."""
        tick = 0
        for number in _unpack(self._moves):
            ticks, move = divmod(number, _KINDS_OF_MOVE[self.version])
            tick += ticks
            yield move, tick * TICK

    def times(self) -> list[int]:
        """Those of the moves that were not undone."""
        times: list[int] = []
        for move, at in self.moves():
            if move in (UNDO, UNDO_MORE):
                del times[-1:]
            else:
                times.append(at)
        return times

    def encode(self, maze_key: str) -> str:
        aids = sum(1 << bit for bit, aid in enumerate(AIDS) if aid in self.aids)
        deflated = zlib.compress(_pack(aids) + _pack(self.milliseconds) + self._moves, wbits=-15)
        text = f"{self.version}{to_base64url(deflated)}"
        return text + _checksum(maze_key, text)

    @classmethod
    def decode(cls, text: str, maze_key: str, version: int) -> "Recording":
        """`version` is the one in which this maze's runs are recorded."""
        if not re.fullmatch(r"[1-9][\w-]{9,}", text, re.ASCII):
            raise damaged_run()
        if text[-8:] != _checksum(maze_key, text[:-8]):
            raise damaged_run()
        if limits.known_version("run", int(text[0]), NEWEST_VERSION) != version:
            raise damaged_run()
        inflater = zlib.decompressobj(-15)
        try:
            data = inflater.decompress(from_base64url(text[1:-8]), limits.RUN_BYTES)
            numbers = _unpack(data)
            aids, milliseconds = next(numbers), next(numbers)
        except (ValueError, zlib.error, StopIteration):
            raise damaged_run() from None
        ticks = sum(number // _KINDS_OF_MOVE[version] for number in numbers)
        in_time = ticks == milliseconds // TICK and milliseconds <= limits.RUN_MILLISECONDS
        if not (inflater.eof and in_time):
            raise damaged_run()
        used = {aid for bit, aid in enumerate(AIDS) if aids >> bit & 1}
        return cls(version, used, milliseconds, data[len(_pack(aids) + _pack(milliseconds)) :])


def damaged_run() -> MeiroError:
    return MeiroError("run was cut off or altered", "run", field="run")


def _checksum(maze_key: str, text: str) -> str:
    return sha256(f"{maze_key}/{text}".encode()).hexdigest()[:8]


def _pack(number: int) -> bytes:
    packed = bytearray()
    while number >= 128:
        packed.append(128 | number % 128)
        number //= 128
    return bytes([*packed, number])


def _unpack(data: bytes | bytearray) -> Iterator[int]:
    number = shift = 0
    for byte in data:
        number |= byte % 128 << shift
        shift += 7
        if byte < 128:
            yield number
            number = shift = 0
        elif shift > 35:
            raise damaged_run()
