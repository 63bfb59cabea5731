"""The Minotaur: Robert Abbott's logic maze, "Theseus and the Minotaur".

You step or wait, and reaching the goal wins at once. Otherwise he takes two steps. For each he
goes sideways if that is open and brings him nearer your column; else up or down if that is open
and brings him nearer your row; else he stays. You lose if you share a cell.
"""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise

from meiro.games.maze.rule import WAIT
from meiro.games.maze.twists.climb import HOPELESS, lack
from meiro.games.maze.twists.squares import EAST, NORTH, SOUTH, WEST, Aim, Layout, OnSquares
from meiro.games.maze.twists.twisted import Pieces, Twisted, bad_piece
from meiro.grids.maze import GraphMaze, cell_of

Cells = tuple[int, int]  # the player's, and his


def stride(joins: int, columns: int, his: int, yours: int) -> int:
    """What one step adds to the number of his cell, whose open sides are `joins`."""
    right, down = yours % columns - his % columns, yours // columns - his // columns
    if right and joins >> (EAST if right > 0 else WEST) & 1:
        return 1 if right > 0 else -1
    if down and joins >> (SOUTH if down > 0 else NORTH) & 1:
        return columns if down > 0 else -columns
    return 0


class Minotaur(Twisted[Cells]):
    in_words = (
        "You step or wait, and then the Minotaur takes two steps toward you: sideways if he can,"
        " else up or down, else he stays. Reach the goal uncaught. After Robert Abbott."
    )
    hint_moves = 1

    def __init__(self, maze: GraphMaze, pieces: Pieces) -> None:
        lair = cell_of(maze.grid, "twist.minotaur", pieces.get("minotaur"))
        if lair == maze.start:
            raise bad_piece("minotaur", f"is at cell {lair}, which is the start")
        super().__init__(maze, (maze.start, lair), len(maze.cells) ** 2)

    @property
    def pieces(self) -> Pieces:
        return {"kind": "minotaur", "minotaur": self.start[1]}

    def place(self, state: Cells) -> int:
        return state[0]

    def moves(self, state: Cells) -> Mapping[int, Cells]:
        if self.is_lost(state):
            return {}
        yours, his = state
        steps = {**self.maze.exits(yours), WAIT: yours}
        return {move: (to, self._chase(his, to)[-1]) for move, to in steps.items()}

    def is_lost(self, state: Cells) -> bool:
        return state[0] == state[1] and not self.is_won(state)

    def halts(self, state: Cells) -> bool:
        return True

    def chase(self, before: Cells | None, after: Cells) -> list[int]:
        return self._chase(before[1], after[0]) if before else [after[1]]

    def _chase(self, his: int, yours: int) -> list[int]:
        """His cell, and then the one after each step."""
        cells, maze = [his], self.maze
        for _ in range(0 if yours in self.goals else 2):
            cells.append(his := his + stride(maze.joins[his], maze.columns, his, yours))
        return cells


@cache
def _strides(side: int) -> list[list[list[int]]]:
    """`stride` as a table, by your cell, his cell and its joins. Only nine rows differ."""
    middle = side + 1
    rows = {
        (right, down): [stride(j, side, middle, middle + right + down * side) for j in range(16)]
        for right in (-1, 0, 1)
        for down in (-1, 0, 1)
    }
    spots = [(cell % side, cell // side) for cell in range(side * side)]
    return [[rows[(x > u) - (x < u), (y > v) - (y < v)] for u, v in spots] for x, y in spots]


class LairMaker(OnSquares):
    """A surprise is a turning away from the goal, or a wait, to lead him somewhere."""

    patience = 300
    aims = {  # noqa: RUF012
        "first": Aim(3, pieces=1, walls=30, shortest=5, longest=6, surprises=1, decoys=0),
        "easy": Aim(4, pieces=1, walls=30, shortest=8, longest=11, surprises=2, decoys=6),
        "medium": Aim(5, pieces=1, walls=30, shortest=13, longest=19, surprises=3, decoys=20),
        "hard": Aim(6, pieces=1, walls=30, shortest=20, longest=29, surprises=4, decoys=40),
        "expert": Aim(7, pieces=1, walls=30, shortest=30, longest=48, surprises=5, decoys=70),
    }

    def pieces(self, cells: list[int]) -> Pieces:
        return {"kind": "minotaur", "minotaur": cells[0]}

    def shortfall(self, layout: Layout) -> int:
        route, reached = self._escape(layout)
        joins, (start, goal, _) = layout
        if not route:
            return HOPELESS - min(reached, self.aim.shortest)
        steps, wet = {goal: 0}, [goal]
        for cell in wet:
            for way in self.ways[joins[cell]]:
                if cell + way not in steps:
                    steps[cell + way] = steps[cell] + 1
                    wet.append(cell + way)
        nears = [steps[to] < steps[cell] for cell, to in pairwise(route)]
        surprises = sum(before and not now for before, now in pairwise([True, *nears]))
        short = self.aim.shortfall(len(nears), surprises, reached - len(nears))
        return short + 2 * lack(3 * steps[start], 2 * len(nears))

    def _escape(self, layout: Layout) -> tuple[list[int], int]:
        """The player's cells on a best route, and how many positions were reached in finding it."""
        joins, (start, goal, lair) = layout
        strides, ways = _strides(self.aim.side), [[*ways, 0] for ways in self.ways]
        came_from = {(start, lair): (start, lair)}
        frontier = [(start, lair)]
        for state in frontier:
            yours, his = state
            for way in ways[joins[yours]]:
                if (to := yours + way) == goal:
                    route = [goal, yours]
                    while state != frontier[0]:
                        route.append((state := came_from[state])[0])
                    # To win by walking into his arms would look like a fault.
                    return route[::-1] if his != goal else [], len(frontier)
                toward = strides[to]
                then = his + toward[his][joins[his]]
                then += toward[then][joins[then]]
                if then != to and (after := (to, then)) not in came_from:
                    came_from[after] = state
                    frontier.append(after)
        return [], len(frontier)
