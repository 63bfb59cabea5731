"""The generator's last check catches each fault when one is planted in a good draft."""

import pytest

from meiro.floors import dungeon_snapshots, generate_dungeon
from meiro.floors.inspection import find_fault
from meiro.floors.tile_sets import members


@pytest.fixture(scope="module")
def draft():
    seed = next(s for s in range(50) if generate_dungeon(seed=s).pattern == "lock-and-key")
    *_, last = dungeon_snapshots(80, 25, seed, 1, 1)
    assert find_fault(last.draft, "lock-and-key") is None
    return last.draft


def with_terrain(draft, tile, where):
    kept = [(other, tiles & ~where) for other, tiles in draft.terrain if other + tile != "kk"]
    return draft._replace(terrain=(*kept, (tile, where)))


def key_behind_the_lock(draft):
    goal = next(chamber for chamber in draft.chambers if chamber.role == "goal")
    return with_terrain(draft, "k", 1 << next(members(goal.inside & draft.ground())))


def stairs_walled_in(draft):
    stairs = draft.layer(">")
    return with_terrain(draft, "O", draft.board.grow(stairs) ^ stairs)


def second_door(draft):
    return draft._replace(doors=draft.doors | 2 << draft.passages[0].doors[0])


def wide_corridor(draft):
    return draft._replace(corridors=draft.corridors | draft.board.grow(draft.corridors))


def corridor_by_a_wall(draft):
    rock = draft.board.spread(draft.walls) & ~(draft.walls | draft.insides | draft.verges)
    return draft._replace(corridors=draft.corridors | rock & -rock)


def arcs_exchanged(draft):
    other = {"danger": "safe", "safe": "danger"}
    chambers = [room._replace(role=other.get(room.role, room.role)) for room in draft.chambers]
    return draft._replace(chambers=tuple(chambers))


def no_chasm(draft):
    return with_terrain(draft, "O", draft.layer(":"))


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (key_behind_the_lock, "the key is behind its own lock"),
        (stairs_walled_in, "a tile cannot be reached"),
        (second_door, "two doors touch"),
        (wide_corridor, "a corridor is doubled"),
        (corridor_by_a_wall, "a corridor scrapes a wall"),
        (arcs_exchanged, "the long arc is a short cut"),
        (no_chasm, "the terrain is too plain"),
    ],
)
def test_a_planted_fault_is_found(draft, spoil, fault):
    assert find_fault(spoil(draft), "lock-and-key") == fault
