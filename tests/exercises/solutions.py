"""An answer to each exercise."""

from meiro.exercises import starters

DIJKSTRA = """\
import heapq

def search(start, goal, neighbours):
    frontier = [(0, [start])]
    done = set()
    while frontier:
        so_far, route = heapq.heappop(frontier)
        cell = route[-1]
        if cell == goal:
            return route
        if cell not in done:
            done.add(cell)
            for onward, cost in neighbours(cell):
                heapq.heappush(frontier, (so_far + cost, route + [onward]))
"""

SOLUTIONS = {
    "no-loops": starters.RANDOM_WALK.replace("yield", "if onward not in seen: yield"),
    "dead-ends": starters.BACKTRACKER.replace("trail[-1]", "dice.choice(trail)"),
    "shortest": starters.BREADTH_FIRST,
    "mud": DIJKSTRA,
    "good-guess": starters.NO_ESTIMATE.replace("0", "abs(goal_x - x) + abs(goal_y - y)"),
}
