"""An order for a maze of any kind: its checks, its defaults, and the stages that fill it."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from meiro import limits
from meiro.errors import MeiroError
from meiro.generate import ALGORITHMS, custom, generate_in_slices, suited_algorithm, suited_ends
from meiro.generate.ends import choose_ends
from meiro.generate.graph import crossings
from meiro.generate.graph.braid import open_dead_ends
from meiro.generate.graph.plan import GridPlan, Joining, Step
from meiro.grids import check_takes_shape, tiling_of
from meiro.grids.flood import DRY, flood
from meiro.grids.grid import Grid
from meiro.grids.maze import AnyMaze, GraphMaze, set_join
from meiro.grids.plain import joins_of, tile_of, wall_bits_of
from meiro.grids.tiling import Tiling
from meiro.maze import Maze, Recipe
from meiro.randomness import normal_seed
from meiro.slices import Work, part

_STEPS_PER_SLICE = 1 << 12


class Order(NamedTuple):
    tiling: Tiling
    shape: Any  # None, a name, a mask, or something that `mask_of` can fit
    recipe: Recipe
    ends: str
    function: custom.Function | None = None

    @classmethod
    def checked(
        cls,
        columns: int,
        rows: int,
        *,
        algorithm: str | custom.Function | None,
        seed: str | int | None,
        braid: int,
        grid: str,
        shape: Any,
        ends: str | None,
    ) -> "Order":
        """The arguments are those of `generate_maze`."""
        tiling, shaped = tiling_of(grid, columns, rows), shape is not None
        if shaped:
            check_takes_shape(grid)
        function = algorithm if callable(algorithm) else None
        name = custom.NAME if function else suited_algorithm(algorithm, grid, shaped)
        recipe = Recipe(name, normal_seed(seed), limits.whole_number("braid", braid, 0, 100))
        return cls(tiling, shape, recipe, suited_ends(ends, grid, shaped), function)

    @property
    def is_plain(self) -> bool:
        return self.tiling.name == "square" and self.shape is None

    def build(self, grid: Grid | None = None) -> Work[AnyMaze]:
        """Orders that differ only in their seeds can share one `grid()`."""
        grid = grid or (yield from part(self.grid(), 0, 0.1))
        if self.is_plain:
            return (yield from part(self._plain(grid), 0.1, 1))
        return (yield from part(self.build_on(grid), 0.1, 1))

    def grid(self) -> Work[Grid]:
        mask = self.shape
        if mask is None:
            return Grid(self.tiling)
        if not isinstance(mask, bytes):
            from meiro.grids.shapes import mask_of

            mask = mask_of(mask, self.tiling)
        if len(mask) != self.tiling.count or mask.translate(None, b"\0\1") or 1 not in mask:
            size = f"{self.tiling.columns}x{self.tiling.rows}"
            raise MeiroError(f"mask is no shape of size {size}", "mask", field="mask")
        yield 0
        grid = Grid(self.tiling, mask)
        if DRY in (yield from flood(grid, None, [0])):
            raise MeiroError("mask is in pieces on this grid", "mask", field="mask")
        return grid

    def build_on(self, grid: Grid) -> Work[GraphMaze]:
        """The maze as a graph, even if it is a plain square, as one with a twist must be."""
        plan = yield from part(self.plan(grid), 0, 0.1)
        grid, joins = yield from part(self._joins(grid, plan), 0.1, 0.8)
        start, goal = yield from part(choose_ends(grid, joins, self.ends, plan.seed), 0.8, 1)
        shape = self.shape if isinstance(self.shape, str) else None
        return GraphMaze(grid, joins, start, (goal,), self.recipe, self.ends, shape)

    def plan(self, grid: Grid) -> Work[GridPlan]:
        plan = GridPlan(grid, self.recipe.algorithm, self.recipe.seed)
        if self.tiling.has_crossings:
            plan = plan._replace(grid=(yield from crossings.lay(plan)))
        return plan

    def digging(self, plan: GridPlan) -> Iterator[Step]:
        """The generator's own steps."""
        if not self.function:
            steps: Iterator[Step] = self._generator().steps(plan)
            return steps
        cells = plan.grid.cells
        names = [tile_of(plan.grid, cell) for cell in cells] if self.is_plain else cells
        return custom.steps(plan, self.function, names)

    def _generator(self) -> ModuleType:
        return import_module(f"meiro.generate.graph.{ALGORITHMS[self.recipe.algorithm].module}")

    def _joins(self, grid: Grid, plan: GridPlan) -> Work[tuple[Grid, bytes]]:
        if not self.function and hasattr(self._generator(), "build"):
            joining: Joining = self._generator().build(plan)
        else:
            joining = _follow(plan.grid, self.digging(plan))
        joins = yield from part(joining, 0, share := 0.5 if self.recipe.braid else 1)
        if self.tiling.has_crossings:
            grid = crossings.settled(grid, plan.grid, joins)
        if self.recipe.braid:
            braiding = open_dead_ends(plan._replace(grid=grid), joins, self.recipe.braid)
            for done, step in enumerate(braiding):
                if not done % _STEPS_PER_SLICE:
                    yield share + share * done / (done + step.size + 1)
        return grid, bytes(joins)

    def _plain(self, grid: Grid) -> Work[Maze]:
        columns, rows = self.tiling.columns, self.tiling.rows
        if self.function:
            plan = yield from self.plan(grid)
            _, joins = yield from part(self._joins(grid, plan), 0, 0.5)
            maze = Maze(2 * columns + 1, wall_bits_of(grid, joins), (1, 1), (), self.recipe)
        else:
            making = generate_in_slices(columns, rows, **self.recipe._asdict())
            joins = joins_of(maze := (yield from part(making, 0, 0.5)))
        start, goal = yield from part(choose_ends(grid, joins, self.ends, self.recipe.seed), 0.5, 1)
        goals = (tile_of(grid, goal),)
        return maze._replace(start=tile_of(grid, start), goals=goals, ends_from=self.ends)


def _follow(grid: Grid, steps: Iterable[Step]) -> Joining:
    joins = bytearray(len(grid.cells))
    for done, step in enumerate(steps):
        if not done % _STEPS_PER_SLICE:
            yield done / (done + len(joins))  # how many there will be is not known
        for a, b in step.joined:
            set_join(grid, joins, a, b)
    return joins
