"""Small made-up pairs of texts, for watching the search."""

from meiro.randomness import Dice

# A sentence is one word from each list, so that any change leaves it a sentence.
_SENTENCE = [
    ["the", "a"],
    ["lost", "small", "brave", ""],
    ["mouse", "fox", "child", "knight"],
    ["follows", "winds", "drops"],
    ["the", "a"],
    ["red", "long", ""],
    ["thread", "rope", "clue"],
    ["past", "under", "round"],
    ["the", "a"],
    ["dark", "narrow", "hidden", ""],
    ["door", "wall", "stair", "bridge"],
]
_TIMES = ["at night", "at last", "once more"]
_ORDERS = ["go north", "go south", "go east", "go west", "take key", "open door", "turn back", ""]
_SLOTS = {"words": _SENTENCE, "lines": [_ORDERS] * 12, "chars": [[*"abcd", ""]] * 14}
_JOINTS = {"words": " ", "lines": "\n", "chars": ""}


def random_problem(unit: str, seed: str) -> tuple[str, str]:
    """An old text and a new one that differ by a few items, with repeats to mislead a search."""
    dice, slots = Dice(f"diff-{unit}", seed), _SLOTS[unit]
    old = [dice.choice(slot) for slot in slots]
    new, places = old[:], list(range(len(slots)))
    dice.shuffle(places)
    for place in places[:3]:
        new[place] = dice.choice([item for item in slots[place] if item != old[place]])
    moved = dice.choice(_TIMES if unit == "words" else slots[0][:-1])
    old, new = ([moved, *old], [*new, moved]) if dice.chance(50) else ([*old, moved], [moved, *new])
    return _JOINTS[unit].join(filter(None, old)), _JOINTS[unit].join(filter(None, new))
