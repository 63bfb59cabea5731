"""The tables, against everything that has to keep up with them."""

import re
from pathlib import Path

import pytest

from meiro.floors import NEWEST_VERSION
from meiro.games.crawl.habits import HABITS
from meiro.games.crawl.items import AIMED, PLAIN
from meiro.games.crawl.tables import EDITIONS, FLOORS, ITEMS, MONSTERS, UPGRADES, WEAPONS

ROOT = Path(__file__).parents[3]


def test_every_row_has_its_rule():
    assert {breed.habit for breed in MONSTERS.values()} == set(HABITS)
    assert {name: item.aimed for name, item in ITEMS.items()} == {
        name: name in AIMED for name in PLAIN | AIMED
    }
    decks = [deck for edition in EDITIONS.values() for deck in edition.decks]
    assert {card for deck in decks for card in deck} == set(UPGRADES)
    assert min(map(len, decks)) >= FLOORS
    assert list(EDITIONS) == list(range(1, NEWEST_VERSION + 1))


@pytest.mark.parametrize(
    ("file", "names", "times"),
    [
        ("names.js", [*MONSTERS, *WEAPONS, *ITEMS, *UPGRADES], 2),
        ("lore.js", [*MONSTERS, *WEAPONS, *ITEMS, *UPGRADES], 2),
        ("../../board/sprites.js", [*MONSTERS, *WEAPONS, *ITEMS], 1),
        ("glyphs.js", [*WEAPONS, *ITEMS], 1),
    ],
)
def test_the_page_can_name_explain_and_draw_every_row(file, names, times):
    keys = re.findall(r"(?m)^ +(\w+):", (ROOT / "web/src/modes/crawl" / file).read_text("utf-8"))
    assert [name for name in names if keys.count(name) != times] == []


def test_the_manual_quotes_the_tables():
    manual = (ROOT / "docs/dungeon.md").read_text("utf-8")
    for kind, breed in MONSTERS.items():
        assert f"| {kind} | `{breed.letter}` | {breed.health} | {breed.damage} |" in manual
    for name, weapon in WEAPONS.items():
        assert re.search(
            rf"\| {name} \|.*\| {weapon.damage} \| {weapon.off_guard_damage} \|", manual
        )
