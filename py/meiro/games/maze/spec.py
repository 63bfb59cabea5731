"""Which maze a link means."""

from typing import NamedTuple

from meiro import limits
from meiro.errors import MeiroError
from meiro.generate import ALGORITHMS, NEWEST_VERSION, generate_in_slices
from meiro.limits import one_of
from meiro.links import Link, write_link
from meiro.map_code import decode_map
from meiro.maze import Maze, Recipe
from meiro.slices import Work


class MazeSpec(NamedTuple):
    """A maze that is generated from a `recipe`, given by a `day`, or spelt out in a `map_code`."""

    recipe: Recipe | None = None
    size: tuple[int, int] = (0, 0)
    day: str = ""  # such as 2027-01-31
    map_code: str = ""

    @classmethod
    def from_link(
        cls, link: Link, today: str | None = None, longest_side: int = limits.PAGE_SIDE
    ) -> "MazeSpec":
        if one_of("route", link.route, ("maze", "daily")) == "daily":
            from meiro.games.maze import daily

            link.version(daily.NEWEST_VERSION)
            if today is None and "date" not in link.raw:
                raise MeiroError("a daily link needs its date, such as date=2027-01-31")
            return cls(day=daily.parse_date(link.text("date", today or "")).isoformat())
        version = link.version(NEWEST_VERSION)
        if "map" in link.raw:
            return cls(map_code=link.text("map"))
        algorithm = link.choice("algorithm", "eller", ALGORITHMS)
        size = link.size("20x20", longest_side)
        return cls(Recipe(algorithm, link.seed(), link.number("braid", 0, 0, 100), version), size)

    @classmethod
    def of(cls, maze: Maze) -> "MazeSpec":
        """The spec that makes a generated maze again."""
        return cls(maze.recipe, (maze.columns, maze.rows))

    @property
    def link(self) -> str:
        return self.link_to("daily" if self.day else "maze")

    def link_to(self, route: str) -> str:
        """A link with this spec's fields, all of them spelt out."""
        if self.recipe:
            algorithm, seed, braid, version = self.recipe
            size = "{}x{}".format(*self.size)
            return write_link(
                route, v=version, algorithm=algorithm, size=size, seed=seed, braid=braid or None
            )
        if self.day:
            return write_link(route, v=1, date=self.day)
        return write_link(route, v=1, map=self.map_code)

    def build(self) -> Work[Maze]:
        if self.recipe:
            return (yield from generate_in_slices(*self.size, **self.recipe._asdict()))
        if self.day:
            from meiro.games.maze.daily import daily_maze, parse_date

            return daily_maze(parse_date(self.day))
        return decode_map(self.map_code)
