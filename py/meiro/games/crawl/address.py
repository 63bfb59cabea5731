"""Which dungeon a link names."""

from typing import NamedTuple

from meiro.floors import NEWEST_VERSION
from meiro.games.maze.daily import parse_date
from meiro.links import Link, write_link


class Dungeon(NamedTuple):
    version: int
    seed: str
    date: str | None = None  # of a daily dungeon

    @classmethod
    def from_link(cls, link: Link, today: str, local_today: str) -> "Dungeon":
        """A link with no field at all is a menu entry, and opens the newest kind.

        The daily of version 1 turns at midnight UTC, and later ones with the player's own date.
        """
        version = link.version(NEWEST_VERSION) if link.raw else NEWEST_VERSION
        today = today if version == 1 else local_today
        if "date" not in link.raw:
            return cls(version, link.seed())
        date = str(parse_date(today if link.text("date") == "today" else link.text("date")))
        return cls(version, f"daily-{date}", date)

    @property
    def link(self) -> str:
        seed = None if self.date else self.seed
        return write_link("dungeon", v=self.version, seed=seed, date=self.date)
