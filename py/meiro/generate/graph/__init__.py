"""The generators that need only a graph, under the names that they have on plain squares.

Each has a plain form, `steps(plan)`, which defines it. Where that is slow, `build(plan)` makes
the same maze.
"""
