"""A run as text, for the `run` field of a link and for the store.

    1 <base64url of the deflated numbers> <8 hex digits of checksum>

The first character is the version. The numbers are written 7 bits to a byte: which aids were
used, the milliseconds taken, and then for each step 4 * (ticks since the last) + its direction.
The checksum covers the maze too, so a run fits no other. It catches accidents and idle edits;
with no server, nothing can stop a determined forger.
"""

import re
import zlib
from collections.abc import Iterable, Iterator
from hashlib import sha256

from meiro import limits
from meiro.errors import MeiroError
from meiro.links import from_base64url, to_base64url

VERSION = 1
TICK = 50  # milliseconds
AIDS = ("hint", "solution")

_WAYS = "NESW"


class Recording:
    """A run's steps, and when each was taken."""

    def __init__(self, aids: Iterable[str] = (), milliseconds: int = 0, steps: bytes = b"") -> None:
        self.aids = set(aids)
        self.milliseconds = milliseconds
        self._steps = bytearray(steps)  # kept packed, because the run is saved at every move

    def add(self, ways: str, milliseconds: int) -> None:
        """Steps that were all taken at one moment. Time never runs backward."""
        before = self.milliseconds // TICK
        self.milliseconds = max(self.milliseconds, min(milliseconds, limits.RUN_MILLISECONDS))
        wait = self.milliseconds // TICK - before
        for way in ways:
            self._steps += _pack(4 * wait + _WAYS.index(way))
            wait = 0

    def steps(self) -> Iterator[tuple[str, int]]:
        """Each step's direction, and its time in milliseconds rounded down to a tick."""
        tick = 0
        for number in _unpack(self._steps):
            tick += number // 4
            yield _WAYS[number % 4], tick * TICK

    def encode(self, maze_key: str) -> str:
        aids = sum(1 << bit for bit, aid in enumerate(AIDS) if aid in self.aids)
        deflated = zlib.compress(_pack(aids) + _pack(self.milliseconds) + self._steps, wbits=-15)
        text = f"{VERSION}{to_base64url(deflated)}"
        return text + _checksum(maze_key, text)

    @classmethod
    def decode(cls, text: str, maze_key: str) -> "Recording":
        if not re.fullmatch(r"[1-9][\w-]{9,}", text, re.ASCII):
            raise damaged_run()
        if text[-8:] != _checksum(maze_key, text[:-8]):
            raise damaged_run()
        limits.known_version("run", int(text[0]), VERSION)
        inflater = zlib.decompressobj(-15)
        try:
            data = inflater.decompress(from_base64url(text[1:-8]), limits.RUN_BYTES)
            numbers = _unpack(data)
            aids, milliseconds = next(numbers), next(numbers)
        except (ValueError, zlib.error, StopIteration):
            raise damaged_run() from None
        ticks = sum(number // 4 for number in numbers)
        in_time = ticks == milliseconds // TICK and milliseconds <= limits.RUN_MILLISECONDS
        if not (inflater.eof and in_time):
            raise damaged_run()
        used = {aid for bit, aid in enumerate(AIDS) if aids >> bit & 1}
        return cls(used, milliseconds, data[len(_pack(aids) + _pack(milliseconds)) :])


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
