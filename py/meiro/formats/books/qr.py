"""The code that opens a printed maze in the game."""

import re

from meiro.formats.vector.marks import Area, Group

_MODULE_MM = 0.36  # any finer, and a home printer blurs it
_LONGEST = 520  # bytes, which take 77 modules and so 28 mm


def qr_code(address: str) -> tuple[Group, float] | None:
    """The code at 0, 0, and its side in millimetres. None if it would be too large."""
    from qrcodegen import QrCode, QrSegment

    if len(data := address.encode()) > _LONGEST:
        return None
    # Any mask can be read, and trying all eight would take most of a book's time.
    code = QrCode.encode_segments([QrSegment.make_bytes(data)], QrCode.Ecc.LOW, mask=2)
    side = range(code.get_size())
    path = "".join(
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y in side
        for run in re.finditer(b"\1+", bytes(code.get_module(x, y) for x in side))
    )
    return Group(0, 0, _MODULE_MM, [Area(path)], "qr"), len(side) * _MODULE_MM
