"""One search, recorded so that the page can show it at any step."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from itertools import compress
from typing import TypedDict

from meiro import limits
from meiro.bridge.lab.terrain import Crossing
from meiro.bridge.lab.tracing import Trace, Tracer
from meiro.slices import Work

__all__: list[str] = []  # The page may call nothing here by name.

_SLICE = 500  # steps between yields
_NEVER = 2**31 - 1


class Steps(TypedDict):
    fills: int  # how many of the first steps fill a dead end
    order: "array[int]"  # the place of each step, from step 1
    frontier: "array[int]"  # its size after each step, from step 0
    reachedAt: "array[int]"  # by place: the step, or -1 for never
    doneAt: "array[int]"  # by place: the step that filled or visited it, or -1
    parents: "array[int]"  # by place: the one before it on its best route, or -1
    trace: Trace | None  # from step 1


class Scores(TypedDict):
    place: int
    g: float | None
    h: float
    f: float | None


class Recording:
    """Step n fills or expands its nth place, and step 0 is before the first.

    An offer is a node put on the frontier at some cost. It stands until the node is expanded or
    gets a better one.
    """

    def __init__(self, crossing: Crossing) -> None:
        self.crossing = crossing
        self._offers: list[tuple[int, float]] = []
        self._made_at, self._ended_at = array("i"), array("i")  # by offer: the step
        self._offers_to: dict[int, list[int]] = {}

    def record(self) -> Work[Steps]:
        terrain, search = self.crossing.terrain, self.crossing.search
        filling, expanding = terrain.fills(), search.steps()
        expansions: Iterator[tuple[int, list[tuple[int, float]]]] = (
            (node, [(there, search.cost_so_far[there]) for there in reached])
            for node, reached in expanding
        )
        tracer = Tracer() if terrain.places <= limits.TRACED_PLACES else None
        if tracer:
            filling = tracer.follow(filling, filling)
            expansions = tracer.follow(expanding, expansions)

        order: list[int] = []
        for node in filling:
            order.append(node)
            if len(order) % _SLICE == 0:
                yield len(order) / terrain.passages
        fills = len(order)
        self._offer(terrain.start, 0, 0)
        frontier = array("i", [1]) * (fills + 1)
        for node, reached in expansions:
            order.append(node)
            step = self._ended_at[self._offers_to[node][-1]] = len(order)
            for there, cost in reached:
                self._offer(there, cost, step)
            frontier.append(len(self._offers_to) - (step - fills))
            if step % _SLICE == 0:
                yield step / terrain.passages
        reached_at = {node: self._made_at[offers[0]] for node, offers in self._offers_to.items()}
        parents = {node: terrain.place(parent) for node, parent in search.came_from.items()}
        return {
            "fills": fills,
            "order": array("i", map(terrain.place, order)),
            "frontier": frontier,
            "reachedAt": self._by_place(reached_at),
            "doneAt": self._by_place({node: step for step, node in enumerate(order, 1)}),
            "parents": self._by_place(parents),
            "trace": tracer.trace() if tracer else None,
        }

    def _offer(self, node: int, cost: float, step: int) -> None:
        earlier = self._offers_to.setdefault(node, [])
        if earlier:
            self._ended_at[earlier[-1]] = step
        earlier.append(len(self._offers))
        self._offers.append((node, cost))
        self._made_at.append(step)
        self._ended_at.append(_NEVER)

    def _by_place(self, values: Mapping[int, int]) -> "array[int]":
        terrain = self.crossing.terrain
        found = array("i", [-1]) * terrain.places
        for node, value in values.items():
            found[terrain.place(node)] = value
        return found

    def _scores(self, node: int, g: float | None) -> Scores:
        crossing, h = self.crossing, self.crossing.estimate(node)
        f = None if g is None else crossing.rank(g, h)
        return {"place": crossing.terrain.place(node), "g": g, "h": h, "f": f}

    def scores(self, place: int, step: int) -> Scores:
        """g and f are None until the place is reached."""
        node = self.crossing.terrain.node(place)
        made = [offer for offer in self._offers_to.get(node, []) if self._made_at[offer] <= step]
        return self._scores(node, self._offers[made[-1]][1] if made else None)

    def queue(self, step: int) -> list[Scores]:
        """The frontier in the order that it would be visited: lowest f first, then newest."""
        made = self._ended_at[: bisect_right(self._made_at, step)]
        standing = compress(self._offers, map(step.__lt__, made))
        newest_first = [self._scores(*offer) for offer in standing][::-1]
        return sorted(newest_first, key=lambda scores: scores["f"] or 0)
