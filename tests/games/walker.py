"""A simulated player who sees only the cells nearby."""

import random

SIGHT = 3  # cells along a passage


def neighbours(maze, cell):
    x, y = cell
    for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0)):
        if not maze.is_wall(x + dx, y + dy):
            yield x + 2 * dx, y + 2 * dy


def is_plainly_dead(maze, cell, came_from, sight=SIGHT):
    if cell == maze.goal or sight == 0:
        return False
    onward = (step for step in neighbours(maze, cell) if step != came_from)
    return all(is_plainly_dead(maze, step, cell, sight - 1) for step in onward)


def walk(maze, seed=0):
    """Every cell stepped on. It tries first, most of the time, the way that nears the goal."""
    chance = random.Random(seed)
    walked, thread, visited = [maze.start], [maze.start], {maze.start}
    while thread[-1] != maze.goal:
        here = thread[-1]
        ways = [
            cell
            for cell in neighbours(maze, here)
            if cell not in visited and not is_plainly_dead(maze, cell, here)
        ]
        if ways:
            thread.append(max(ways, key=lambda cell: sum(cell) + 6 * chance.random()))
            visited.add(thread[-1])
        else:
            thread.pop()
        walked.append(thread[-1])
    return walked
