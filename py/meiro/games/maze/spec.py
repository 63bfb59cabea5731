"""Which maze a link means."""

from typing import TYPE_CHECKING, Any, NamedTuple

from meiro import limits
from meiro.errors import MeiroError
from meiro.generate import (
    ALGORITHMS,
    NEWEST_LINK,
    any_in_slices,
    generate_in_slices,
    suited_algorithm,
    suited_ends,
)
from meiro.grids import ENDS, GRIDS, check_takes_shape, tiling_of
from meiro.limits import one_of
from meiro.links import Link, write_link
from meiro.map_code import decode_map, graph_code
from meiro.maze import Maze, Recipe
from meiro.slices import Work

if TYPE_CHECKING:
    from meiro.grids.maze import AnyMaze, GraphMaze


class MazeSpec(NamedTuple):
    """A maze that is generated from a `recipe`, given by a `day`, or spelt out in a `map_code`.

    The fields from `grid` on go with a recipe, and came with version 2 of the link. A newer daily
    and a stage of the path have a recipe too, but their links give only the `day` or the `stage`.
    """

    recipe: Recipe | None = None
    size: tuple[int, int] = (0, 0)
    day: str = ""  # such as 2027-01-31
    map_code: str = ""
    grid: str = "square"
    shape: str = ""  # a name
    mask: str = ""  # the code of a shape that has no name
    ends: str = "corners"
    level: str = ""  # the maze is then the best of several that the recipe leads to
    twist: str = ""  # with the level and the seed, it decides the size and all else
    stage: int = 0  # of the path

    @classmethod
    def from_link(
        cls, link: Link, today: str | None = None, longest_side: int = limits.PAGE_SIDE
    ) -> "MazeSpec":
        route = one_of("route", link.route, ("maze", "daily", "path"))
        if route == "path":
            from meiro.games.maze import path

            link.version(path.NEWEST_VERSION)
            return path.spec_for(link.number("stage", 1, 1, len(path.STAGES)))
        if route == "daily":
            from meiro.games.maze import daily

            version = link.version(daily.NEWEST_VERSION) if link.raw else daily.NEWEST_VERSION
            if today is None and "date" not in link.raw:
                raise MeiroError("a daily link needs its date, such as date=2027-01-31")
            day = daily.parse_date(link.text("date", today or ""))
            if version == 1:
                return cls(day=day.isoformat())
            from meiro.games.maze import week

            return week.spec_for(day)
        version = link.version(NEWEST_LINK)
        if "map" in link.raw:
            return cls(map_code=link.text("map"))
        if version == 1:
            algorithm = link.choice("algorithm", "eller", ALGORITHMS)
            size = link.size("20x20", longest_side)
            return cls(Recipe(algorithm, link.seed(), link.number("braid", 0, 0, 100)), size)
        names = "grid", "shape", "mask", "algorithm", "ends", "level", "twist"
        spec = cls.chosen(
            size=link.size("", longest_side) if "size" in link.raw else None,
            seed=link.seed(),
            braid=link.number("braid", 0, 0, 100),
            **{name: link.text(name) for name in names if link.text(name)},
        )
        if longest_side <= limits.PAGE_SIDE and spec.link_version > 1:
            cells = tiling_of(spec.grid, *spec.size).count
            limits.check_grid_cells(*spec.size, cells, limits.PAGE_GRID_CELLS)
        return spec

    @classmethod
    def chosen(
        cls,
        *,
        seed: str,
        size: tuple[int, int] | None = None,
        braid: int = 0,
        grid: str = "square",
        shape: Any = None,
        mask: str = "",
        algorithm: str | None = None,
        ends: str | None = None,
        level: str | None = None,
        twist: str | None = None,
    ) -> "MazeSpec":
        """The spec for these choices, with what suits them in place of each that is left out.

        A `shape` that is not a name, such as text, is laid on the grid now and becomes a mask.
        """
        grid, shaped = one_of("grid", grid, GRIDS), bool(mask) or shape is not None
        if shaped:
            check_takes_shape(grid)
        if twist is not None:
            drawn = mask or (shaped and not isinstance(shape, str))
            fixed = {
                "size": size,
                "algorithm": algorithm,
                "ends": ends,
                "braid": braid,
                "mask": drawn,
            }
            if field := next(filter(fixed.get, fixed), None):
                what = "text or picture" if field == "mask" else field
                message = f"a twist's level and seed decide the whole maze, so it takes no {what}"
                raise MeiroError(message, "twist-fixed", field=field)
            return cls._puzzle(twist, "medium" if level is None else level, seed, grid, shape)
        if mask and size is None:
            raise MeiroError("mask needs the size that it was made for", "mask", field="mask")
        if level is not None:
            from meiro.games.maze.levels import GRADES
            from meiro.grids.sizing import size_with

            grade = GRADES[one_of("level", level, GRADES)]
            algorithm = grade.algorithm if algorithm is None else algorithm
            size = size or size_with(grade.cells, grid, shape)
        if size is None:
            from meiro.grids.sizing import usual_size

            size = usual_size(grid, shape)
        if grid != "square":
            tiling = tiling_of(grid, *size)
            size = tiling.columns, tiling.rows
        name = ""
        if shape is not None and not mask:
            from meiro.grids.shapes import SHAPES, encode_mask, mask_of

            if isinstance(shape, str):
                name = one_of("shape", shape, SHAPES)
            else:
                mask = encode_mask(mask_of(shape, tiling_of(grid, *size)))
        recipe = Recipe(suited_algorithm(algorithm, grid, shaped), seed, braid)
        ends = suited_ends(ends, grid, shaped)
        return cls(recipe, size, grid=grid, shape=name, mask=mask, ends=ends, level=level or "")

    @classmethod
    def _puzzle(cls, twist: str, level: str, seed: str, grid: str, shape: str | None) -> "MazeSpec":
        from meiro.games.maze import twists

        twists.check_grid(one_of("twist", twist, twists.TWISTS), grid, shape is not None)
        maker = twists.maker_of(twist)
        size = maker.size(one_of("level", level, maker.aims), grid, shape)
        recipe = Recipe(twists.ALGORITHM, seed)
        return cls(recipe, size, grid=grid, shape=shape or "", level=level, twist=twist)

    @classmethod
    def of(cls, maze: "AnyMaze") -> "MazeSpec":
        """The spec that makes a generated maze again."""
        ends = maze.ends_from if maze.ends_from in ENDS else "corners"
        spec = cls(maze.recipe, (maze.columns, maze.rows), ends=ends)
        if isinstance(maze, Maze):
            return spec
        if maze.twist and maze.level and maze.recipe:
            twist, seed = maze.twist["kind"], maze.recipe.seed
            return cls._puzzle(twist, maze.level, seed, maze.grid.name, maze.shape)
        if maze.shape or maze.grid.mask is None:
            return spec._replace(grid=maze.grid.name, shape=maze.shape or "")
        from meiro.grids.shapes import encode_mask

        return spec._replace(grid=maze.grid.name, mask=encode_mask(maze.grid.mask))

    @property
    def is_plain(self) -> bool:
        """Whether its maze is a `Maze` of tiles."""
        return self.grid == "square" and not (self.shape or self.mask or self.twist)

    @property
    def link_version(self) -> int:
        """The lowest that understands it."""
        return 1 if self.is_plain and self.ends == "corners" and not self.level else 2

    @property
    def day_version(self) -> int:
        return 2 if self.recipe else 1

    def reseeded(self, seed: str) -> "MazeSpec":
        """Another maze of its kind, which belongs to no day and no stage."""
        assert self.recipe
        return self._replace(recipe=self.recipe._replace(seed=seed), day="", stage=0)

    @property
    def link(self) -> str:
        if self.stage:
            from meiro.games.maze import path

            return path.link_to(self.stage)
        return self.link_to("daily" if self.day else "maze")

    def link_to(self, route: str) -> str:
        """A link with this spec's fields, all of them spelt out."""
        if self.day:
            return write_link(route, v=self.day_version, date=self.day)
        if not self.recipe:
            return write_link(route, v=2 if graph_code(self.map_code) else 1, map=self.map_code)
        if self.twist:
            grid, shape = None if self.grid == "square" else self.grid, self.shape or None
            fields = {"twist": self.twist, "grid": grid, "shape": shape, "level": self.level}
            return write_link(route, v=2, **fields, seed=self.recipe.seed)
        newer = self.link_version > 1
        return write_link(
            route,
            v=self.link_version,
            grid=self.grid if newer else None,
            shape=self.shape or None,
            level=self.level or None,
            algorithm=self.recipe.algorithm,
            size="{}x{}".format(*self.size),
            ends=self.ends if newer else None,
            seed=self.recipe.seed,
            braid=self.recipe.braid or None,
            mask=self.mask or None,
        )

    def build_any(self) -> "Work[AnyMaze]":
        if code := graph_code(self.map_code):
            from meiro.grids.code import decode_graph

            return decode_graph(code)
        if not self.recipe:
            return (yield from self.build())
        if self.day:
            from meiro.games.maze import daily, week

            return (yield from week.build(daily.parse_date(self.day)))
        if self.twist:
            return (yield from self.build_puzzle())
        options = self.options()
        if not self.level:
            return (yield from any_in_slices(*self.size, **options))
        from meiro.games.maze.levels import graded
        from meiro.generate.order import Order

        return (yield from graded(Order.checked(*self.size, **options), self.level))

    def build(self) -> Work[Maze]:
        """`build_any`, for a caller that can use only tiles."""
        if self.recipe and self.link_version == 1:
            return (yield from generate_in_slices(*self.size, **self.recipe._asdict()))
        if self.recipe:
            if self.is_plain and isinstance(maze := (yield from self.build_any()), Maze):
                return maze
            raise MeiroError("only a plain square maze can be used here", "plain-only")
        if self.day:
            from meiro.games.maze.daily import daily_maze, parse_date

            return daily_maze(parse_date(self.day))
        if graph_code(self.map_code):
            raise MeiroError("only a plain square maze can be used here", "plain-only")
        return decode_map(self.map_code)

    def build_puzzle(self) -> "Work[GraphMaze]":
        from meiro.games.maze.twists import maker_of
        from meiro.generate.order import Order

        assert self.recipe
        order = Order(tiling_of(self.grid, *self.size), self.shape or None, self.recipe, self.ends)
        grid = yield from order.grid()
        maze = yield from maker_of(self.twist).puzzle(
            self.twist, grid, self.level, self.recipe.seed
        )
        if maze is None:
            message = f"no {self.level} puzzle fits this grid and shape: choose another shape"
            raise MeiroError(message, "twist-fit")
        return maze._replace(shape=self.shape or None)

    def options(self) -> dict[str, Any]:
        """Its recipe and more as keywords of `generate_maze`, which knows nothing of levels."""
        assert self.recipe
        shape: str | bytes | None = self.shape or None
        if self.mask:
            from meiro.grids.shapes import decode_mask

            shape = decode_mask(self.mask, tiling_of(self.grid, *self.size))
        algorithm, seed, braid, _ = self.recipe
        made = {"algorithm": algorithm, "seed": seed, "braid": braid}
        return {**made, "grid": self.grid, "shape": shape, "ends": self.ends}
