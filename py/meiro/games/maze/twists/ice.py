"""Ice: a move slides straight on until a wall, a rough cell or the goal stops it."""

from collections.abc import Container, Mapping, Sequence
from itertools import pairwise

from meiro.games.maze.twists.climb import HOPELESS, lack
from meiro.games.maze.twists.squares import Aim, Layout, OnSquares
from meiro.games.maze.twists.twisted import Pieces, Twisted, rows_of
from meiro.grids.maze import SIDES_IN, GraphMaze, cell_of


def slides(
    joins: bytes, strides: Sequence[int], stops: Container[int], cell: int
) -> dict[int, int]:
    """Where the slide through each open side ends."""
    ends = {}
    for side in SIDES_IN[joins[cell]]:
        bit, stride = 1 << side, strides[side]
        end = cell + stride
        while joins[end] & bit and end not in stops:
            end += stride
        ends[side] = end
    return ends


class Ice(Twisted[int]):
    """The state is the cell where the player has come to rest."""

    in_words = "You slide straight on until a wall, a rough patch or the goal stops you."
    hint_moves = 1

    def __init__(self, maze: GraphMaze, pieces: Pieces) -> None:
        # A position takes as long to leave as its slides are long.
        super().__init__(maze, maze.start, len(maze.cells) * (1 + (maze.columns + maze.rows) // 32))
        self.rough = {cell_of(maze.grid, "twist.rough", cell) for cell in rows_of(pieces, "rough")}
        self._stops, self._strides = self.rough | self.goals, (-maze.columns, 1, maze.columns, -1)

    @property
    def pieces(self) -> Pieces:
        return {"kind": "ice", "rough": sorted(self.rough)}

    def place(self, state: int) -> int:
        return state

    def moves(self, state: int) -> Mapping[int, int]:
        return slides(self.maze.joins, self._strides, self._stops, state)

    def halts(self, state: int) -> bool:
        return True

    def estimate(self, state: int) -> int:
        """A slide changes the row or the column, and never both."""
        row, column = divmod(state, columns := self.maze.columns)
        return min((row != at // columns) + (column != at % columns) for at in self.goals)


class RinkMaker(OnSquares):
    """A surprise is a slide of the one best route that passes up a new stop nearer the goal.

    That stop must lead on to others, or it would tempt nobody. Few slides may be the only way on.
    """

    patience = 400
    aims = {  # noqa: RUF012
        "first": Aim(4, pieces=0, walls=15, shortest=3, longest=3, surprises=1, decoys=2),
        "easy": Aim(6, pieces=1, walls=18, shortest=5, longest=7, surprises=2, decoys=6),
        "medium": Aim(8, pieces=2, walls=18, shortest=8, longest=11, surprises=3, decoys=14),
        "hard": Aim(10, pieces=3, walls=18, shortest=12, longest=15, surprises=5, decoys=24),
        "expert": Aim(12, pieces=4, walls=18, shortest=16, longest=22, surprises=7, decoys=36),
    }

    def pieces(self, cells: list[int]) -> Pieces:
        return {"kind": "ice", "rough": sorted(cells)}

    def shortfall(self, layout: Layout) -> int:
        joins, (start, goal, *rough) = layout
        stops, strides = {goal, *rough}, self.strides
        came_from, depth, onward = {start: start}, {start: 0}, {}
        tied, frontier = set(), [start]  # `tied` has the stops with two best ways in
        for cell in frontier:
            if cell == goal:
                break
            onward[cell], further = slides(joins, strides, stops, cell).values(), depth[cell] + 1
            for end in onward[cell]:
                if end not in depth:
                    came_from[end], depth[end] = cell, further
                    frontier.append(end)
                elif depth[end] == further:
                    tied.add(end)
        else:
            return HOPELESS

        route = [goal]
        while route[-1] != start:
            route.append(came_from[route[-1]])
        route.reverse()
        leading_on = set(came_from.values())
        surprises = forced = 0
        for done, (cell, best) in enumerate(pairwise(route)):
            others = [end for end in onward[cell] if end != best and end not in route[:done]]
            surprises += any(
                end in leading_on and self._is_nearer(end, best, goal) for end in others
            )
            forced += not others
        return (
            self.aim.shortfall(depth[goal], surprises, len(depth) - len(route))
            + 6 * len(tied.intersection(route))
            + 4 * lack(forced, depth[goal] // 3)
            + 6 * lack(len(rough) // 2, len(set(rough).intersection(route)))
            + 4 * sum(joins[cell].bit_count() < 3 for cell in rough)  # walls would stop one there
        )

    def _is_nearer(self, cell: int, other: int, goal: int) -> bool:
        """Both as the crow flies and by rows and columns, so that any eye would say so."""
        side = self.aim.side
        x, y = abs(cell % side - goal % side), abs(cell // side - goal // side)
        u, v = abs(other % side - goal % side), abs(other // side - goal // side)
        return x + y < u + v and x * x + y * y < u * u + v * v
