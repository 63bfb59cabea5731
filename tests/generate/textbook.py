"""Generators as textbooks give them, on `random`, for 3 by 3 cells. Each returns its doors."""

CELLS = [(x, y) for y in (1, 3, 5) for x in (1, 3, 5)]
POSTS = [(x, y) for y in (2, 4) for x in (2, 4)]


def around(point, among):
    x, y = point
    return [near for near in [(x - 2, y), (x + 2, y), (x, y - 2), (x, y + 2)] if among(near)]


def middle(a, b):
    return (a[0] + b[0]) // 2, (a[1] + b[1]) // 2


EDGES = [(a, b) for a in CELLS for b in around(a, CELLS.__contains__) if a < b]


def _digging(random, start, when_stuck):
    dug, doors, here = [start], set(), start

    def ways(cell):
        return around(cell, lambda near: near in CELLS and near not in dug)

    while len(dug) < len(CELLS):
        if ways(here):
            there = random.choice(ways(here))
        else:
            here, there = when_stuck(dug, ways)
        doors.add(middle(here, there))
        dug.append(here := there)
    return doors


def backtracker(random):
    def latest(dug, ways):
        here = next(filter(ways, reversed(dug)))
        return here, random.choice(ways(here))

    return _digging(random, random.choice(CELLS), latest)


def dig(random):
    def anywhere(dug, ways):
        here = random.choice(list(filter(ways, dug)))
        return here, random.choice(ways(here))

    return _digging(random, random.choice(CELLS), anywhere)


def hunt_and_kill(random):
    def hunt(dug, ways):
        there = next(c for c in CELLS if c not in dug and around(c, dug.__contains__))
        return random.choice(around(there, dug.__contains__)), there

    return _digging(random, CELLS[0], hunt)


def prim(random):
    inside, doors = [random.choice(CELLS)], set()
    while frontier := [c for c in CELLS if c not in inside and around(c, inside.__contains__)]:
        cell = random.choice(frontier)
        doors.add(middle(cell, random.choice(around(cell, inside.__contains__))))
        inside.append(cell)
    return doors


def kruskal(random):
    label, doors = {cell: cell for cell in CELLS}, set()
    for a, b in random.sample(EDGES, len(EDGES)):
        if label[a] != label[b]:
            label = {cell: label[a] if old == label[b] else old for cell, old in label.items()}
            doors.add(middle(a, b))
    return doors


def wall_extend(random):
    """Nothing can be boxed in among four posts."""
    unused, doors = POSTS[:], {middle(a, b) for a, b in EDGES}
    while unused:
        here, wall = random.choice(unused), []
        while here in unused:
            unused.remove(here)
            wall.append(here)
            there = random.choice(around(here, lambda post, wall=wall: post not in wall))
            doors.remove(middle(here, there))
            here = there
    return doors


def stick_topple(random):
    doors = {middle(a, b) for a, b in EDGES}
    for x, y in POSTS:
        ways = [(x - 1, y), (x + 1, y), (x, y + 1)] + [(x, y - 1)] * (y == 2)
        doors.remove(random.choice([tile for tile in ways if tile in doors]))
    return doors


def sidewinder(random):
    doors = {(2, 1), (4, 1)}
    for y in 3, 5:
        run = []
        for x in 1, 3, 5:
            run.append(x)
            if x < 5 and random.random() < 0.5:
                doors.add((x + 1, y))
            else:
                doors.add((random.choice(run), y - 1))
                run = []
    return doors
