"""The three rules again, from their descriptions and a maze's JSON alone, and a plain search."""

import json
from collections import deque

from meiro.formats.mazes.writing import write_maze


def as_json(maze):
    return json.loads(write_maze(maze, "json"))


class Model:
    """A state is a pair: the player's cell, and whatever else the twist needs."""

    def __init__(self, fields):
        self.twist, self.goal = fields["twist"], fields["goals"][0]
        self.spots = list(map(tuple, fields["cells"]))
        self.cell_at = {spot: cell for cell, spot in enumerate(self.spots)}
        self.joined = [[] for _ in self.spots]
        for a, b in fields["passages"]:
            self.joined[a].append(b)
            self.joined[b].append(a)
        self.keys = dict(self.twist.get("keys", []))
        self.gates = {frozenset((a, b)): colour for a, b, colour in self.twist.get("gates", [])}
        self.start = fields["start"], self.twist.get("minotaur", frozenset())
        self.onward = getattr(self, f"_{self.twist['kind']}")

    def toward(self, cell, dx, dy):
        x, y = self.spots[cell]
        there = self.cell_at.get((x + dx, y + dy))
        return there if there in self.joined[cell] else None

    def _keys(self, cell, held):
        for there in self.joined[cell]:
            gate = self.gates.get(frozenset((cell, there)))
            if gate is None or gate in held:
                yield there, held | {self.keys[there]} if there in self.keys else held

    def _ice(self, cell, nothing):
        for way in (0, 1), (1, 0), (0, -1), (-1, 0):
            end = cell
            while (there := self.toward(end, *way)) is not None:
                end = there
                if end == self.goal or end in self.twist["rough"]:
                    break
            if end != cell:
                yield end, nothing

    def _minotaur(self, cell, lair):
        for there in [*self.joined[cell], cell]:
            his = lair
            for _ in range(2):
                (x, y), (u, v) = self.spots[there], self.spots[his]
                ways = ((x > u) - (x < u), 0), (0, (y > v) - (y < v))
                steps = (self.toward(his, *way) for way in ways)
                his = next((step for step in steps if step is not None), his)
            if there == self.goal or his != there:
                yield there, his

    def walk(self, cell, nothing):
        """With no twist."""
        return ((there, nothing) for there in self.joined[cell])

    def reach(self, start=None, onward=None):
        """Each state that can be reached with its moves, the nearest first."""
        moves = {start or self.start: 0}
        frontier = deque(moves)
        while frontier:
            yield (state := frontier.popleft()), moves[state]
            for after in (onward or self.onward)(*state) if state[0] != self.goal else ():
                if after not in moves:
                    moves[after] = moves[state] + 1
                    frontier.append(after)

    def par(self, start=None, onward=None):
        return next((n for (cell, _), n in self.reach(start, onward) if cell == self.goal), None)

    def by_nearest_keys(self, start=None):
        """The fewest moves of one who fetches only nearest keys, and stops at the best moment."""
        cell, held = start or self.start

        def with_no_more(cell, now):
            return self._keys(cell, now) if now == held else ()

        reached = dict(self.reach((cell, held), with_no_more))
        options = [moves for (at, _), moves in reached.items() if at == self.goal]
        fetched = {state: moves for state, moves in reached.items() if state[1] != held}
        for state, moves in fetched.items():
            if moves == min(fetched.values()):
                options.append(moves + self.by_nearest_keys(state))
        return min(options)

    def by_nearest_stops(self, apart):
        """The slides of one who takes the unvisited stop nearest the goal, or None if stuck."""
        route = [self.start]
        while route[-1][0] != self.goal:
            if not (stops := [stop for stop in self.onward(*route[-1]) if stop not in route]):
                return None
            route.append(min(stops, key=lambda s: apart(self.spots[s[0]], self.spots[self.goal])))
        return len(route) - 1
