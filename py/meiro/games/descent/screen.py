"""What can be seen of a run: by the page, and by the bots that the flood is tuned against."""

from meiro.games.descent.run import Descent
from meiro.games.descent.shaft import WIDTH
from meiro.maze import row_digits

DRY, WALL, WATER = range(3)


def tiles(run: Descent, first_row: int, rows: int) -> bytes:
    """A byte for each tile of some rows of cells and of the walls round them, in reading order.

    Rows that are not kept, and those above the entrance, are wall.
    """
    count, skipped = (2 * rows + 1) * WIDTH, (2 * first_row - run.top) * WIDTH
    passages, water = (
        row_digits((bits >> skipped if skipped > 0 else bits << -skipped) & ~(-1 << count), count)
        for bits in (run.passages, run.water)
    )
    one = ord("1")
    return bytes(
        WATER if wet == one else DRY if passage == one else WALL
        for passage, wet in zip(passages, water, strict=True)
    )
