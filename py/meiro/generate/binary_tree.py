"""The binary tree: a coin opens each cell to the north or to the west."""

from collections.abc import Iterator

from meiro.generate.plan import Plan, Step


def steps(plan: Plan) -> Iterator[Step]:
    source = plan.source("coins")
    yield Step("start", (1, 1), 1, [(1, 1)])
    for joined, (x, y) in enumerate(plan.cells()[1:], 2):
        heads = source.bits(y // 2, x + 1) >> x
        north = y > 1 and (x == 1 or heads)
        event = "edge" if 1 in (x, y) else "north" if north else "west"
        yield Step(event, (x, y), joined, [(x, y), (x, y - 1) if north else (x - 1, y)])


def tile_rows(plan: Plan) -> Iterator[int]:
    solid, cells, _ = plan.row_masks()
    source, east_border = plan.source("coins"), 1 << plan.width - 1
    for y in range(plan.rows):
        north = source.bits(y, plan.width) & cells | 0b10 if y else 0
        yield solid ^ north
        yield north >> 1 | east_border | 1
    yield solid
