"""The programs that the editor opens with. The page explains them, in the reader's language."""

BACKTRACKER = """\
def generate(grid, dice):
    first = dice.choice(grid.cells)
    trail = [first]
    seen = {first}
    while trail:
        cell = trail[-1]
        around = grid.neighbours(cell)
        fresh = [c for c in around if c not in seen]
        if fresh:
            onward = dice.choice(fresh)
            yield cell, onward
            seen.add(onward)
            trail.append(onward)
        else:
            trail.remove(cell)
"""

RANDOM_WALK = """\
def generate(grid, dice):
    cell = dice.choice(grid.cells)
    seen = {cell}
    while len(seen) < len(grid.cells):
        around = grid.neighbours(cell)
        onward = dice.choice(around)
        yield cell, onward
        seen.add(onward)
        cell = onward
"""

BREADTH_FIRST = """\
from collections import deque

def search(start, goal, neighbours):
    routes = {start: [start]}
    frontier = deque([start])
    while frontier:
        cell = frontier.popleft()
        if cell == goal:
            return routes[cell]
        for onward, cost in neighbours(cell):
            if onward not in routes:
                route = routes[cell] + [onward]
                routes[onward] = route
                frontier.append(onward)
"""

DEPTH_FIRST = BREADTH_FIRST.replace("popleft()", "pop()")

ESTIMATES = """\
import math

def straight_line(across, down):
    return math.hypot(across, down)

def city_blocks(across, down):
    return across + down

def estimate(cell, goal):
    across = abs(goal[0] - cell[0])
    down = abs(goal[1] - cell[1])
    weight = 1
    return weight * straight_line(across, down)
"""

NO_ESTIMATE = """\
def estimate(cell, goal):
    x, y = cell
    goal_x, goal_y = goal
    return 0
"""
