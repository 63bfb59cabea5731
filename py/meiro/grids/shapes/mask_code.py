"""A mask as the `mask` field of a link. It travels as its cells, since fonts differ.

    1 <base64url of the deflated mask> <CRC-32 of all that, 8 hex digits>

The first character is the version. The mask is a byte for each slot of the link's grid and size.
"""

from meiro.errors import MeiroError
from meiro.grids.tiling import Tiling
from meiro.map_code import seal, unseal

VERSION = 1


def encode_mask(mask: bytes) -> str:
    return seal(VERSION, mask)


def decode_mask(code: str, tiling: Tiling) -> bytes:
    mask = unseal("mask", code, VERSION, tiling.count + 1)
    if len(mask) != tiling.count or max(mask) != 1:
        size = f"{tiling.columns}x{tiling.rows}"
        message = f"mask was made for another size than {size}: make the shape again at this one"
        raise MeiroError(message, "mask-size", field="mask", value=size)
    return mask
