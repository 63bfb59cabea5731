"""Floors of version 2, at the size of their depth. Like those of version 1, they never change."""

# seed, depth
COMPACT_GOLDEN = {
    ("hello", 1): "70a35028e11e6857",
    ("hello", 2): "6d339892b692b1f8",
    ("hello", 3): "dbc3cd5a45611d7d",
    ("hello", 4): "370a3cb997ad6175",
    ("hello", 5): "8ee93cd1b53dcb0a",
    ("hello", 6): "cfaa8ca03c5d792d",
    ("迷路", 1): "a29d55dc51340875",
    ("迷路", 4): "dc9e79faf0b4533d",
    ("", 1000): "149334eb895e4744",
}
