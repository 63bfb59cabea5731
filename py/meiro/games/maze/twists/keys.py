"""Keys: stepping on one takes it for good, and a gate lets through whoever has its colour."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from meiro import limits
from meiro.games.maze.twists.climb import HOPELESS, Maker, lack
from meiro.games.maze.twists.twisted import Pieces, Twisted, bad_piece, rows_of
from meiro.generate.order import Order
from meiro.grids.maze import GraphMaze, Pair, cell_of
from meiro.grids.sizing import size_with
from meiro.slices import finish

Holding = tuple[int, int]  # the player's cell, and a bit for each colour that is held

_NOOKS_PER_KEY = 3  # dead ends in which the keys are tried


class Keys(Twisted[Holding]):
    in_words = "A key opens every gate that has its sign. Find the shortest way."

    def __init__(self, maze: GraphMaze, pieces: Pieces) -> None:
        self.keys: dict[int, int] = {}  # each one's colour, by its cell
        self.gates: dict[Pair, int] = {}  # likewise, by its two cells, the lower first
        for at, colour in rows_of(pieces, "keys", "cell", "colour"):
            if (cell := cell_of(maze.grid, "twist.keys", at)) in self.keys:
                raise bad_piece("keys", f"has two at cell {cell}")
            self.keys[cell] = _colour(colour)
        for *ends, colour in rows_of(pieces, "gates", "cell", "cell", "colour"):
            a, b = sorted(cell_of(maze.grid, "twist.gates", end) for end in ends)
            if b not in maze.neighbours(a):
                raise bad_piece("gates", f"has one between cells {a} and {b}, where no passage is")
            if (a, b) in self.gates:
                raise bad_piece("gates", f"has two between cells {a} and {b}")
            self.gates[a, b] = _colour(colour)
        states = len(maze.cells) << len(set(self.keys.values()))
        super().__init__(maze, self._arriving(maze.start, 0), states)

    @property
    def pieces(self) -> Pieces:
        keys = [list(key) for key in self.keys.items()]
        return {"kind": "keys", "keys": keys, "gates": [[*at, c] for at, c in self.gates.items()]}

    def place(self, state: Holding) -> int:
        return state[0]

    def moves(self, state: Holding) -> Mapping[int, Holding]:
        (cell, held), barred = state, self.barred(state)
        exits = self.maze.exits(cell).items()
        return {side: self._arriving(to, held) for side, to in exits if side not in barred}

    def barred(self, state: Holding) -> dict[int, int]:
        cell, held = state
        return {
            side: colour
            for side, to in self.maze.exits(cell).items()
            if (colour := self.gates.get((min(cell, to), max(cell, to)))) is not None
            and not held >> colour & 1
        }

    def answer(self, route: list[int]) -> list[str]:
        """The colours of the keys, in the order in which they are taken."""
        return list(dict.fromkeys(str(self.keys[cell]) for cell in route if cell in self.keys))

    def halts(self, state: Holding) -> bool:
        return state[0] in self.keys

    def held(self, state: Holding) -> list[int]:
        return [colour for colour in range(limits.KEY_COLOURS) if state[1] >> colour & 1]

    def _arriving(self, cell: int, held: int) -> Holding:
        return cell, held | 1 << self.keys[cell] if cell in self.keys else held


def _colour(value: Any) -> int:
    return limits.whole_number("a colour in twist", value, 0, limits.KEY_COLOURS - 1)


class Aim(NamedTuple):
    cells: int  # about so many
    braid: int  # percent of the dead ends that are opened into loops
    colours: int
    gates: int
    needed: int  # keys on the best route, at least
    spare: int  # keys off it that can be fetched, at least
    surprises: int  # times that the nearest key must be the wrong one to fetch
    greed: int  # percent of par that always fetching the nearest costs, at least


class Layout(NamedTuple):
    keys: tuple[int, ...]  # cells, by colour
    gates: tuple[Pair, ...]  # they take the colours in turn


class Plan(NamedTuple):
    """The best way to go on from a key that has just been taken, or from the start."""

    steps: int
    fetched: int  # keys
    surprises: int
    greedy: int  # the steps if the nearest key is always fetched, for as long as that is best


class Locksmith(Maker[Aim, Layout]):
    """The walls stay, and the pieces move.

    Keys lie in dead ends, so none is taken in passing, and a route is just an order of keys.
    """

    patience = 100
    aims = {  # noqa: RUF012
        "first": Aim(9, 0, colours=1, gates=1, needed=1, spare=0, surprises=0, greed=100),
        "easy": Aim(36, 15, colours=2, gates=3, needed=2, spare=0, surprises=0, greed=100),
        "medium": Aim(64, 20, colours=3, gates=5, needed=2, spare=1, surprises=1, greed=108),
        "hard": Aim(100, 20, colours=4, gates=7, needed=3, spare=1, surprises=1, greed=118),
        "expert": Aim(144, 20, colours=5, gates=9, needed=3, spare=1, surprises=2, greed=120),
    }

    @classmethod
    def size(cls, level: str, grid: str, shape: str | None) -> tuple[int, int]:
        return size_with(cls.aims[level].cells, grid, shape)

    def first(self) -> Layout | None:
        aim, grid = self.aim, self.grid
        order = Order.checked(
            grid.tiling.columns,
            grid.tiling.rows,
            algorithm="kruskal",
            seed=self.dice.below(1 << 32),
            braid=aim.braid,
            grid=grid.name,
            shape=grid.mask,
            ends="farthest" if grid.name == "circle" else None,
        )
        maze = self._maze = finish(order.build_on(grid))
        self._exits = [list(maze.exits(cell).values()) for cell in maze.cells]
        self._floods: dict[tuple[int, tuple[Pair, ...]], list[int]] = {}
        self._mouths = self._twigs()
        self._nooks = [cell for cell in self._mouths if len(self._exits[cell]) == 1]
        if len(self._nooks) < aim.colours:
            return None
        self.dice.shuffle(self._nooks)
        del self._nooks[_NOOKS_PER_KEY * aim.colours :]
        empty = self._mouths.keys() - self._ways_to(self._nooks)  # no flood need enter these
        self._exits = [[to for to in exits if to not in empty] for exits in self._exits]
        layout = Layout(tuple(self._nooks[: aim.colours]), ())
        for _ in range(10 * aim.gates):
            if len(layout.gates) < aim.gates and (gate := self._site(layout)):
                trial = layout._replace(gates=(*layout.gates, gate))
                layout = trial if self._plan(trial)[0].steps < HOPELESS else layout
        return layout if len(layout.gates) == aim.gates else None

    def changed(self, layout: Layout) -> Layout:
        (keys, gates), dice = layout, self.dice
        if dice.chance(40):
            moved, nook = dice.below(len(keys)), dice.choice(self._nooks)
            swap = {keys[moved]: nook, nook: keys[moved]}
            return Layout(tuple(swap.get(cell, cell) for cell in keys), gates)
        moved, gate = dice.below(len(gates)), self._site(layout)
        return Layout(keys, (*gates[:moved], gate, *gates[moved + 1 :])) if gate else layout

    def shortfall(self, layout: Layout) -> int:
        aim, maze = self.aim, self._maze
        if self._has_idle_gate(layout):
            return HOPELESS
        (par, fetched, surprises, greedy), within_reach = self._plan(layout)
        if par >= HOPELESS:
            return HOPELESS
        unbarred = self._flood(maze.start, ())[maze.goal]
        return (
            lack(3 * unbarred, 2 * par)
            + lack(par, max(len(maze.cells), 2 * unbarred))
            + lack(aim.greed, 100 * greedy // par)
            + 10 * lack(aim.needed, fetched)
            + 10 * lack(aim.spare, aim.colours - fetched)
            + 10 * lack(aim.surprises, surprises)
            + 10 * lack(aim.colours, within_reach)
        )

    def maze(self, layout: Layout) -> GraphMaze:
        keys = [[cell, colour] for colour, cell in enumerate(layout.keys)]
        gates = [[*gate, number % len(keys)] for number, gate in enumerate(layout.gates)]
        return self._maze._replace(twist={"kind": "keys", "keys": keys, "gates": sorted(gates)})

    def _plan(self, layout: Layout) -> tuple[Plan, int]:
        """From the start, by trying every order of keys. Also, how many keys can be reached."""
        keys, goal = layout.keys, self._maze.goal
        plans: dict[Holding, Plan] = {}

        def plan(cell: int, held: int) -> Plan:
            if known := plans.get((cell, held)):
                return known
            steps = self._flood(cell, self._shut(layout, held))
            errands = [
                (steps[key], plan(key, held | 1 << colour))
                for colour, key in enumerate(keys)
                if not held >> colour & 1 and steps[key] < HOPELESS
            ]
            best = Plan(steps[goal], 0, 0, steps[goal])
            if errands:
                nearest = min(far for far, _ in errands)
                obvious = [then for far, then in errands if far == nearest]
                far, then = min(errands, key=lambda errand: (errand[0] + errand[1].steps, errand))
                if far + then.steps < best.steps:
                    surprise = far > nearest
                    best = Plan(far + then.steps, then.fetched + 1, then.surprises + surprise, 0)
                greedy = min(steps[goal], nearest + min(then.greedy for then in obvious))
                best = Plan(*best[:3], greedy)
            plans[cell, held] = best
            return best

        return plan(self._maze.start, 0), max(held for _, held in plans).bit_count()

    def _shut(self, layout: Layout, held: int) -> tuple[Pair, ...]:
        colours = len(layout.keys)
        return tuple([at for n, at in enumerate(layout.gates) if not held >> n % colours & 1])

    def _flood(self, source: int, shut: tuple[Pair, ...]) -> list[int]:
        """The steps to each cell. One change leaves most floods as they were, so they are kept."""
        if steps := self._floods.get((source, shut)):
            return steps
        exits = self._exits.copy()
        for a, b in shut:
            exits[a], exits[b] = [c for c in exits[a] if c != b], [c for c in exits[b] if c != a]
        exits[self._maze.goal] = []  # the game ends there
        steps, wet = [HOPELESS] * len(exits), [source]
        steps[source] = 0
        for cell in wet:
            further = steps[cell] + 1
            for to in exits[cell]:
                if steps[to] > further:
                    steps[to] = further
                    wet.append(to)
        self._floods[source, shut] = steps
        return steps

    def _site(self, layout: Layout) -> Pair | None:
        """A passage on some way to a key or the goal, clear of the start, gates and bridges."""
        maze, dice = self._maze, self.dice
        cell = dice.choice((*layout.keys, maze.goal, maze.goal))
        steps = self._flood(maze.start, self._shut(layout, dice.below(1 << len(layout.keys))))
        if steps[cell] == HOPELESS:
            steps = self._flood(maze.start, ())
        if steps[cell] == HOPELESS:
            return None
        for _ in range(1 + dice.below(steps[cell])):
            before, cell = (
                cell,
                next(to for to in self._exits[cell] if steps[to] == steps[cell] - 1),
            )
        taken = [maze.start, *maze.grid.crossings, *(end for gate in layout.gates for end in gate)]
        if cell in taken or before in taken or cell not in self.grid.neighbours(before):
            return None
        return min(cell, before), max(cell, before)

    def _twigs(self) -> dict[int, int]:
        """The cells that lead only to dead ends, each with the next one on the way out."""
        ends, mouths = (self._maze.start, self._maze.goal), dict[int, int]()
        for cell in self._maze.cells:
            while cell not in ends and cell not in mouths:
                if len(onward := [to for to in self._exits[cell] if to not in mouths]) != 1:
                    break
                mouths[cell] = onward[0]
                cell = onward[0]
        return mouths

    def _has_idle_gate(self, layout: Layout) -> bool:
        """One that bars only an empty dead end, and so would fool nobody."""
        mouths, to_keys = self._mouths, self._ways_to(layout.keys)
        return any(c in mouths and c not in to_keys for gate in layout.gates for c in gate)

    def _ways_to(self, nooks: Iterable[int]) -> set[int]:
        """The cells of twigs that lead to these."""
        cells = set()
        for cell in nooks:
            while cell in self._mouths:
                cells.add(cell)
                cell = self._mouths[cell]
        return cells
