"""The flood's pace. This is balance, not terrain: a change here raises `RULES`, not `v`."""

RULES = 1  # a record or a saved run names the rules it was made under

HEAD_START = 4000  # milliseconds from the first move until the water fills the entrance
LEASH = 10  # the water is never more rows than this above the deepest row reached

# In thousandths of a cell per second.
_FIRST_SPEED = 1250
_GAIN_PER_SECOND = 18


def surge_after(time: int) -> int:
    """When the water next advances a cell, if it last did at `time`. Both are milliseconds."""
    speed = _FIRST_SPEED + _GAIN_PER_SECOND * time // 1000
    return time + max(1, 1_000_000 // speed)
