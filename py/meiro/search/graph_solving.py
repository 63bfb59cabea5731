"""Find a route through a maze on any grid. Every move costs 1."""

from collections.abc import Iterable
from operator import add
from typing import TYPE_CHECKING, Any

from meiro.errors import MeiroError
from meiro.grids.flood import DRY, flood
from meiro.grids.maze import GraphMaze, cell_of, set_join
from meiro.search.solution import Solution
from meiro.slices import Work, finish

if TYPE_CHECKING:
    from meiro.search.best_first import Search

Found = Work[tuple[list[int], int]]

_CELLS_PER_SLICE = 1 << 12


def refuse_tile_options(**options: bool) -> None:
    for name in filter(options.__getitem__, options):
        what = name.replace("_", " ")
        raise MeiroError(f"{what} can be used only on square tiles, and this maze is a graph")


def solve_graph(maze: GraphMaze, start: Any, goal: Any, algorithm: str) -> Work[Solution]:
    start = maze.start if start is None else cell_of(maze.grid, "start", start)
    wanted = maze.goals if goal is None else goal if isinstance(goal, Iterable) else [goal]
    if not (goals := [cell_of(maze.grid, "goal", cell) for cell in wanted]):
        raise MeiroError("goal must name at least one cell")
    if maze.twist:
        path, expanded = yield from _by_its_rule(maze, start, goals, algorithm)
    elif algorithm == "auto":
        path, expanded = yield from shortest_route(maze, start, goals)
    else:
        searched, expanded = maze, 0
        if algorithm == "dead-end-fill":
            searched, expanded = yield from _filled(maze, {start, *goals})
        search = graph_search(searched, start, goals, algorithm)
        for done, _ in enumerate(search.steps()):
            if not done % _CELLS_PER_SLICE:
                yield done / len(maze.cells)
        path, expanded = search.path or [], expanded + len(search.expanded)
    return Solution(len(path) - 1 if path else None, path, expanded)._through(maze)


def graph_distances(maze: GraphMaze, start: Any) -> dict[int, int]:
    start = maze.start if start is None else cell_of(maze.grid, "start", start)
    if maze.twist:
        return _distances_by_its_rule(maze._replace(start=start))
    moves = finish(flood(maze.grid, maze.joins, [start]))
    return {cell: length for cell, length in enumerate(moves) if length != DRY}


def _by_its_rule(maze: GraphMaze, start: int, goals: list[int], algorithm: str) -> Found:
    """The path has the cell after each move: a slide skips some, and a wait repeats one."""
    from meiro.search.best_first import Search

    if algorithm == "dead-end-fill":
        raise MeiroError("a twist may need its dead ends, so they cannot be filled: use astar")
    rule, wanted = maze._replace(start=start).rule(), frozenset(goals)
    guided = algorithm in ("auto", "astar", "greedy") and wanted == rule.goals
    search = Search(
        rule.start,
        lambda state: rule.place(state) in wanted and not rule.is_lost(state),
        rule.onward,
        rule.estimate if guided else lambda _: 0,
        rank=(lambda _, guess: guess) if algorithm == "greedy" else add,
    )
    for done, _ in enumerate(search.steps()):
        if not done % _CELLS_PER_SLICE:
            yield 0
    return list(map(rule.place, search.path or [])), len(search.expanded)


def _distances_by_its_rule(maze: GraphMaze) -> dict[int, int]:
    from meiro.search.best_first import Search

    rule, moves = maze.rule(), dict[int, int]()
    search = Search(rule.start, lambda _: False, rule.onward)
    for state, _ in search.steps():
        if not rule.is_lost(state):
            moves.setdefault(rule.place(state), int(search.cost_so_far[state]))
    return moves


def shortest_route(
    maze: GraphMaze, start: int, goals: Iterable[int]
) -> Work[tuple[list[int], int]]:
    """Flood from the goals, and walk downhill. Also gives the number of cells flooded."""
    moves = yield from flood(maze.grid, maze.joins, goals)
    path = [start] if moves[start] != DRY else []
    for _ in range(moves[start]):
        path.append(min(maze.exits(path[-1]).values(), key=moves.__getitem__))
    return path, len(moves) - moves.count(DRY)


def graph_search(maze: GraphMaze, start: int, goals: list[int], algorithm: str) -> "Search[int]":
    """The one search, set up as a named algorithm. With moves of 1, bfs is Dijkstra's."""
    from meiro.search.best_first import Search

    at_least, slots = maze.grid.tiling.at_least, maze.grid.slots
    guides = goals if algorithm in ("astar", "greedy") else []
    return Search(
        start,
        frozenset(goals).__contains__,
        lambda cell: [(there, 1) for there in maze.exits(cell).values()],
        lambda cell: min((at_least(slots[cell], slots[goal]) for goal in guides), default=0),
        rank=(lambda _, guess: guess) if algorithm == "greedy" else add,
    )


def _filled(maze: GraphMaze, ends: set[int]) -> Work[tuple[GraphMaze, int]]:
    """The maze with every dead end walled up, and the number of cells that this shuts."""
    joins, filled = bytearray(maze.joins), 0
    for cell in maze.cells:
        if not cell % _CELLS_PER_SLICE:
            yield 0
        while joins[cell].bit_count() == 1 and cell not in ends:
            mouth = maze.grid.beyond[joins[cell].bit_length() - 1][cell]
            set_join(maze.grid, joins, cell, mouth, joined=False)
            cell, filled = mouth, filled + 1
    return maze._replace(joins=joins), filled
