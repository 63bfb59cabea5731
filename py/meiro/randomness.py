"""Seeded randomness that is the same on every platform and in every release.

It all comes from SHAKE-128, which CPython and Pyodide both have built in. `random`, `hash()`,
set order and floating point differ between the two, so nothing seeded may use them.
Changing a byte that this module produces changes every maze ever shared.
"""

import operator
import os
import struct
import unicodedata
from collections.abc import Iterator, MutableSequence, Sequence
from hashlib import shake_128
from itertools import count
from typing import Any, TypeVar

from meiro import limits
from meiro.errors import MeiroError, quoted

T = TypeVar("T")

_SEED_LETTERS = "23456789abcdefghijkmnpqrstuvwxyz"  # none that can be misread on paper
_WORDS_PER_BLOCK = 256


def fresh_seed() -> str:
    """A new seed, short enough to read aloud. The only unseeded choice in the engine."""
    return "".join(_SEED_LETTERS[byte % len(_SEED_LETTERS)] for byte in os.urandom(7))


def normal_seed(seed: Any) -> str:
    """The text that a seed stands for: 42 is "42", and None is a fresh seed."""
    if seed is None:
        return fresh_seed()
    if not isinstance(seed, str):
        try:
            seed = str(operator.index(seed))
        except (TypeError, ValueError):
            message = f"seed must be text or a whole number, not {quoted(seed)}"
            raise MeiroError(message) from None
    text = unicodedata.normalize("NFC", seed)
    if len(text) > limits.SEED_LENGTH:
        raise MeiroError(
            f"seed has {len(text)} characters, and the limit is {limits.SEED_LENGTH}",
            "seed-length",
            length=len(text),
            high=limits.SEED_LENGTH,
        )
    try:
        text.encode()
    except UnicodeEncodeError:
        raise MeiroError("seed is not valid Unicode text", "encoding", field="seed") from None
    return text


class Source:
    """Numbered blocks of random bytes, any of which can be read without those before it.

    The size belongs in the key: without it a 21x21 maze would be a 20x20 one with a new edge.
    """

    def __init__(self, purpose: str, seed: str, *size: int, version: int = 1) -> None:
        shape = "x".join(map(str, size))
        self._key = f"meiro/{version}/{purpose}/{shape}/{seed}/".encode()

    def block(self, number: int, length: int) -> bytes:
        """The first `length` bytes of a block."""
        return shake_128(b"%b%d" % (self._key, number)).digest(length)

    def bits(self, number: int, length: int) -> int:
        """The first `length` bits of a block, lowest first."""
        return int.from_bytes(self.block(number, (length + 7) // 8), "little") & ~(-1 << length)

    def words(self) -> Iterator[int]:
        """32-bit numbers without end."""
        layout = struct.Struct(f"<{_WORDS_PER_BLOCK}I")
        for number in count():
            yield from layout.unpack(self.block(number, layout.size))


class Dice:
    """Random choices, one after another. Each choice uses one word of a `Source`."""

    def __init__(self, purpose: str, seed: str, *size: int, version: int = 1) -> None:
        self._word = Source(purpose, seed, *size, version=version).words().__next__

    def below(self, bound: int) -> int:
        """0 to `bound` - 1, with a bias under `bound` in 2**32."""
        return self._word() * bound >> 32

    def between(self, low: int, high: int) -> int:
        """`low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
