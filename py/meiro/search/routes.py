"""What every search of tiles does before it writes its route out as points."""

from collections.abc import Sequence

from meiro.limits import check_route


def coordinates_for(tiles: int, numbers: range) -> Sequence[int]:
    """The numbers to make a route's points from. A route that is past the limit is refused.

    One that has more tiles than there are numbers must repeat some. It gets a list, which has one
    object for each number, and so takes half the memory.
    """
    check_route(tiles)
    return list(numbers) if tiles > len(numbers) else numbers
