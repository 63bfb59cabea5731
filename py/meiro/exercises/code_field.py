"""A program as the `code` field of a link: its UTF-8 through zlib, as base64url, and then `z`.

zlib's own checksum tells of damage. The `z` is there because chat programs drop a trailing `-`.
"""

import zlib

from meiro import limits
from meiro.errors import MeiroError
from meiro.links import from_base64url, to_base64url

_MOST_BYTES = 4 * limits.CODE_LENGTH


def pack_code(code: str) -> str:
    if len(code) > limits.CODE_LENGTH:
        raise _too_long()
    return to_base64url(zlib.compress(code.encode(errors="replace"), 9)) + "z"


def unpack_code(field: str) -> str:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(from_base64url(field.removesuffix("z")), _MOST_BYTES + 1)
        if len(data) > _MOST_BYTES or len(code := data.decode()) > limits.CODE_LENGTH:
            raise _too_long()
        if inflater.eof:
            return code
    except (ValueError, zlib.error):
        pass
    raise MeiroError("code is damaged: the link may have been cut short", "code-damaged")


def _too_long() -> MeiroError:
    message = f"a program may have at most {limits.CODE_LENGTH:,} characters"
    return MeiroError(message, "code-length", high=limits.CODE_LENGTH)
