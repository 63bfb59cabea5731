"""Which field a link names."""

from typing import NamedTuple

from meiro.games.defence.tables import VERSION
from meiro.games.maze.daily import parse_date
from meiro.links import Link, write_link


class Address(NamedTuple):
    seed: str
    date: str | None = None  # of a daily field

    @classmethod
    def from_link(cls, link: Link, today: str) -> "Address":
        link.version(VERSION)
        if "date" not in link.raw:
            return cls(link.seed())
        date = str(parse_date(today if link.text("date") == "today" else link.text("date")))
        return cls(f"daily-{date}", date)

    def link(self, build: str | None = None) -> str:
        seed = None if self.date else self.seed
        return write_link("defence", v=VERSION, seed=seed, date=self.date, build=build)
