"""What every floor must be, checked from its text."""

from bench.floor_measures import FAULTS, INDOORS, WALKABLE, Map, beside, measure, regions, route
from meiro.floors.scales import usual_size


def states_reached(floor):
    """Every (position, has the key) that a player can get to."""
    ground = floor.where(WALKABLE)
    queue = [(floor.find("<"), False)]
    seen = set(queue)
    for point, has_key in queue:
        for step in ground.intersection(beside(point)):
            state = (step, has_key or floor.tiles[step] == "k")
            if state not in seen and (has_key or floor.tiles[step] != "="):
                seen.add(state)
                queue.append(state)
    return seen


def check_sound(floor, width, height):
    """The rules that hold at every size."""
    rows = str(floor).split("\n")
    assert rows.pop() == ""
    assert [len(row) for row in rows] == [width] * height
    assert set("".join(rows)) <= set('-|.+# <>=kO:"~')
    text, measures = Map(rows), measure(rows)
    assert not {fault: count for fault in FAULTS if (count := getattr(measures, fault))}
    assert measures.loops >= 2
    assert {point for point, _ in states_reached(text)} == text.where(WALKABLE)

    indoors = text.where(INDOORS)
    around = {(x + dx, y + dy) for x, y in indoors for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    assert around - indoors == text.where("-|+="), "walls close every room, and stand nowhere else"

    assert (floor.stairs_up, floor.stairs_down) == (text.find("<"), text.find(">"))
    assert (text.where("k"), text.where("=")) == ({floor.key} - {None}, {floor.lock} - {None})
    assert sorted(list(room.tiles) for room in floor.rooms) == sorted(
        sorted(region, key=lambda point: point[::-1]) for region in regions(indoors)
    )
    for room in floor.rooms:
        edge = {near for point in room.tiles for near in beside(point)}
        assert set(room.doors) == edge & text.where("+=")
    assert [room.kind for room in floor.rooms].count("landmark") == 1
    assert floor.rooms[floor.landmark.room].kind == "landmark"
    check_journey(floor, text)
    return measures


def check_journey(floor, text):
    def tiles_of(*roles):
        return {point for room in floor.rooms if room.role in roles for point in room.tiles}

    up, down, ground = floor.stairs_up, floor.stairs_down, text.where(WALKABLE)
    assert up in tiles_of("start")
    assert down in tiles_of("goal")
    short, long = route(up, down, ground), route(up, down, ground - tiles_of("danger"))
    assert tiles_of("danger").intersection(short)
    assert not tiles_of("safe", "side", "key", "vault").intersection(short)
    assert len(long) > len(short)
    if floor.pattern == "two-ways":
        assert floor.key is floor.lock is None
        assert len(long) - 1 >= (len(short) - 1) * 5 // 4
        return
    assert floor.key in tiles_of("key")
    assert tiles_of("guard").intersection(beside(floor.lock))
    if floor.pattern == "lock-and-key":
        assert not route(up, down, ground - {floor.lock})
        assert not route(up, floor.key, ground - tiles_of("guard")), "the lock is met first"
    else:
        treasure = min(tiles_of("vault") & ground)
        assert route(up, down, ground - tiles_of("guard", "vault")), "the vault is optional"
        assert not route(up, treasure, ground - {floor.lock})
        assert not route(up, treasure, ground - tiles_of("guard"))


def check_standard(floor):
    """The figures that hold at the game's sizes."""
    measures = check_sound(floor, *usual_size(floor.depth, floor.version))
    assert 2 <= measures.loops <= 4
    assert measures.corridor_per_floor <= 0.15
    assert measures.route_in_corridors <= 0.35
    assert 0.35 <= measures.rooms_on_route <= 0.65
    kinds = len({room.kind for room in floor.rooms})
    sizes = [len(room.tiles) for room in floor.rooms]
    if floor.version == 1:
        assert kinds >= 6
        assert max(sizes) >= 2 * min(sizes)
    assert floor.version == 1 or 2 * kinds >= len(floor.rooms)
    tiles = set(str(floor))
    assert tiles >= set("O:")
    assert tiles & set('"~')
    return measures
