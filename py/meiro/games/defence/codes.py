"""A game as text, for saves and links.

In base64url: the version, then a tool's number and a tile for each move with 255 for each wave,
then three bytes of a hash that also covers the seed.
"""

from hashlib import shake_128

from meiro import limits
from meiro.errors import MeiroError
from meiro.games.defence.field import HEIGHT, WIDTH, field_of
from meiro.games.defence.game import Game, Move, Refused
from meiro.games.defence.tables import TOOLS, VERSION
from meiro.links import from_base64url, to_base64url

_WAVE = b"\xff"
_CHECK_BYTES = 3


def _check(data: bytes, seed: str) -> bytes:
    return shake_128(data + seed.encode()).digest(_CHECK_BYTES)


def encode(turns: list[list[Move]], seed: str) -> str:
    packed = (
        bytes(n for tool, tile in moves for n in (TOOLS.index(tool), tile)) for moves in turns
    )
    data = bytes([VERSION]) + _WAVE.join(packed)
    return to_base64url(data + _check(data, seed))


def decode(code: str, seed: str) -> Game:
    """The game that a code leads to. Every move is made again, and so checked."""
    try:
        whole = from_base64url(code)
        data, check = whole[:-_CHECK_BYTES], whole[-_CHECK_BYTES:]
        if not data or check != _check(data, seed):
            raise ValueError
        limits.known_version("build", data[0], VERSION)
        return Game.replay(field_of(seed), [_moves(turn) for turn in data[1:].split(_WAVE)])
    except (ValueError, IndexError, Refused):
        message = "build is damaged, or is from another field: the link may have been cut short"
        raise MeiroError(message, "build", field="build") from None


def _moves(turn: bytes) -> list[Move]:
    tiles = range(WIDTH * HEIGHT)
    return [Move(TOOLS[a], tiles[b]) for a, b in zip(turn[::2], turn[1::2], strict=True)]
