"""Eller's algorithm: build one row at a time, remembering only which of its cells are joined.

On the way from left to right, heads keeps the wall between two cells of different sets. On the
way back, heads opens a cell's way down, and the last member of a set goes down regardless.
"""

import struct
from binascii import hexlify
from collections.abc import Iterator
from itertools import chain, count

from meiro.generate.plan import UNMARKED, Plan, Step

_from_bytes = int.from_bytes  # looked up once, not a dozen times a row

_ROWS_PER_BLOCK = 16
_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))

# From a hex digit, which stands for four posts or cells, to a byte of eight tiles.
_HEX, _SPREAD = b"0123456789abcdef", bytes(int(f"{digit:b}", 4) for digit in range(16))
_WALL_TILES = bytes.maketrans(_HEX, _SPREAD)
_FLOOR_TILES = bytes.maketrans(_HEX, bytes(0xFF ^ _REVERSED[byte] for byte in _SPREAD))


def steps(plan: Plan) -> Iterator[Step]:
    xs, length = range(1, plan.width, 2), plan.columns // 8 + 1
    sets: dict[int, int] = {}  # for each x in the current row, the number of that cell's set
    for y, (wall_coins, floor_coins) in zip(range(1, plan.height, 2), _coins(plan), strict=False):
        last_row, floor_coins = y == plan.height - 2, _mirror(floor_coins, length)

        unused = (number for number in count(1) if number not in sets.values())
        fresh = {x: next(unused) for x in xs if x not in sets}
        sets |= fresh
        size, marks = len(set(sets.values())), {(x, y): fresh[x] for x in fresh}
        forgotten = {(x, y - 2): UNMARKED for x in xs if y > 1}
        yield Step("row", None, size, opened=list(marks), marks=marks | forgotten)

        for post, x in enumerate(xs[:-1], 1):
            wall, left, right = (x + 1, y), sets[x], sets[x + 2]
            if left == right:
                yield Step("same", wall, size)
            elif wall_coins >> post & 1 and not last_row:
                yield Step("keep", wall, size)
            else:
                merged = {member: left for member in xs if sets[member] == right}
                sets |= merged
                size, marks = size - 1, {(member, y): left for member in merged}
                yield Step("finish" if last_row else "join", wall, size, [wall], marks=marks)

        for x in () if last_row else reversed(xs):
            heads, alone = floor_coins >> x // 2 & 1, list(sets.values()).count(sets[x]) == 1
            if heads or alone:
                way, marks = [(x, y + 1), (x, y + 2)], {(x, y + 2): sets[x]}
                yield Step("down" if heads else "rescue", way[0], size, way, marks=marks)
            else:
                del sets[x]
                yield Step("close", (x, y + 1), size)


def tile_rows(plan: Plan) -> Iterator[int]:
    """The same maze with no loop over cells: a row is a few integers, with a bit for each cell.

    Sets cannot cross, so they nest like brackets. So do the sets of posts that walls have joined,
    and each set of one kind fills a gap between two members of a set of the other kind:

        posts    X   Y   Z   Y   X   X      X is the border; Y fills the gap in a
        cells      a   b   b   a   c        a and c fill the gaps in X; b fills the gap in Y

    The two halves of Eller's rule are then one rule, `_thin`. "Every set of cells keeps a way
    down" seals nothing off, and "every set of posts keeps a wall going down" makes no loop.
    """
    solid, length = plan.row_masks()[0], plan.columns // 8 + 1
    posts, border = (2 << plan.columns) - 1, 1 << plan.columns | 1
    mirrored_posts = _mirror(posts, length)

    yield solid
    layers: list[int] = []  # the border's set needs none, because it always keeps both ends
    lasts = 0
    for rows_left, (wall_coins, floor_coins) in zip(count(plan.rows - 1, -1), _coins(plan)):
        heads = wall_coins & posts | border if rows_left else border
        walls, layers, lasts, on_border = _thin(layers, lasts, heads, length)
        yield _from_bytes(hexlify(walls.to_bytes(length)).translate(_WALL_TILES))
        if not rows_left:
            break
        layers.append(mirrored_posts ^ on_border)
        # Bits past the last cell lie under no layer, so they can wait for `solid` to drop them.
        down, layers, lasts, _ = _thin(layers, lasts | on_border, floor_coins, length)
        floor = hexlify(down.to_bytes(length)).translate(_FLOOR_TILES)
        yield _from_bytes(floor, "little") & solid
    yield solid


def _thin(
    layers: list[int], lasts: int, heads: int, length: int
) -> tuple[int, list[int], int, int]:
    """Keep the members of each set that came up heads, or else its last one.

    `lasts` has the last member of every set. `layers` go from the innermost out, and have a run
    of ones from each set's first member to just before its last. With the lowest bit on the left:

        members    a a a a a a a b b b
        links      1 1 1 1 1 1 0 1 1 0
        picked     0 1 0 0 1 0 0 0 0 0    the heads, last members aside
        carried    1 0 0 0 1 0 1 1 1 0    links + picked
        span       0 0 1 1 1 1 1 0 0 0    where a carry came in: all that follows a set's first pick
        edges      0 1 0 0 0 0 1 0 0 0    span ^ span >> 1, taken once for all layers together
        firsts     0 1 0 0 0 0 0 0 0 1    edges ^ lasts: each set keeps this one, and its heads

    The other half of the rule needs the gaps between kept members. What follows a set's last
    kept member is no gap, but a carry cannot run backwards to clear it. So the spans are mirrored
    and go through the same sum, and they stay mirrored for that half, which goes the other way:

        gap        0 0 1 1 0 0 0 0 0 0    its links, shown unmirrored
        ends       0 1 0 0 0 0 0 0 0 0    and its lasts

    Returns the kept members and, mirrored: the new layers, their lasts, and the heads of no layer.
    """
    unclaimed = heads ^ heads & lasts
    all_spans, spans = 0, []
    for links in layers:
        if picked := links & unclaimed:
            unclaimed ^= picked  # a member belongs to the innermost run over it
            span = (links + picked) ^ links ^ picked
            all_spans ^= span
            spans.append(span)
    firsts = all_spans ^ all_spans >> 1 ^ lasts
    kept = heads | firsts

    # The sum and `_mirror` are written out again: this loop has no time for calls.
    unclaimed = _from_bytes((kept ^ firsts).to_bytes(length).translate(_REVERSED), "little")
    ends, gaps = 0, []
    for span in spans:
        links = _from_bytes(span.to_bytes(length).translate(_REVERSED), "little")
        if picked := links & unclaimed:
            unclaimed ^= picked
            carried = links + picked
            span = carried ^ links ^ picked
            followers = span & carried
            ends |= followers
            if gap := span ^ followers:
                gaps.append(gap)
    return kept, gaps, ends, unclaimed


def _mirror(bits: int, length: int) -> int:
    return _from_bytes(bits.to_bytes(length).translate(_REVERSED), "little")


def _coins(plan: Plan) -> Iterator[tuple[int, int]]:
    """For each row, a bit for each post from the left, and one for each cell from the right."""
    source = plan.source("coins")
    layout = struct.Struct(f"{plan.columns // 8 + 1}s" * 2 * _ROWS_PER_BLOCK)
    blocks = (layout.unpack(source.block(number, layout.size)) for number in count())
    coins = map(_from_bytes, chain.from_iterable(blocks))
    return zip(coins, coins, strict=True)
