"""What a `#/print` link orders: which mazes, and how they are to look."""

from typing import NamedTuple

from meiro import limits
from meiro.errors import MeiroError
from meiro.formats.books.book import PAPERS, PER_PAGE, WEIGHTS, Style
from meiro.games.maze.difficulty import LEVELS
from meiro.generate import NEWEST_LINK
from meiro.links import Link, write_link
from meiro.printing.contents import (
    MIXED,
    Contents,
    parse_grids,
    parse_levels,
    parse_shapes,
    parse_twists,
    write_levels,
)

Fields = dict[str, str | int | None]

_SWITCHES = {"cover": "cover", "name": "name_line", "pictures": "pictures"}
_SWITCHES |= {"captions": "captions", "qr": "qr"}  # each field, and its name in a `Style`
_ONE_MAZE = ("algorithm", "size", "braid", "map")
_SAMPLE = "#/print?v=2&levels=easy..hard&grid=mixed&shape=mixed&count=6&cover=1&pictures=1"


class Order(NamedTuple):
    contents: Contents
    style: Style

    @classmethod
    def from_link(cls, link: Link, usual_paper: str = "a4") -> "Order":
        """A link with no field at all is the menu's, and opens a small book."""
        link = link if link.raw else Link.parse(_SAMPLE)
        is_first_version = link.version(NEWEST_LINK) == 1
        per_page = int(link.choice("perpage", "1", PER_PAGE))
        count = per_page * link.number("pages", 1, 1, limits.PRINT_PAGES)
        answers = link.number("answers", 1, 0, 1)
        paper, title = link.choice("paper", usual_paper, PAPERS), checked_title(link.text("title"))
        style = _first_style(Style(paper, per_page, answers, title))
        if is_first_version:
            known = (*_ONE_MAZE, "level", "seed")
            link = link._replace(raw={name: link.raw[name] for name in known if name in link.raw})
            link.choice("level", "medium", LEVELS)
        else:
            count = link.number("count", count, 1, limits.BOOK_MAZES)
            usual = Style()._asdict()
            on = {key: link.number(name, +usual[key], 0, 1) == 1 for name, key in _SWITCHES.items()}
            keys = int(link.choice("keys", "6" if answers else "0", ("0", *PER_PAGE)))
            weight = link.choice("weight", "normal", WEIGHTS)
            style = Style(paper, per_page, keys, title, weight=weight, **on)
        contents = _contents(link, count)
        contents.check()
        return cls(contents, style)

    @property
    def link(self) -> str:
        """With the lowest version that can say it."""
        contents, style = self
        pages, spare = divmod(contents.total, style.per_page)
        mazes = self._maze_fields()
        is_old = set(mazes) <= {*_ONE_MAZE, "level", "seed"} and style == _first_style(style)
        if not is_old or spare or pages > limits.PRINT_PAGES:
            return write_link("print", v=2, **mazes, **self._style_fields())
        layout: Fields = {"perpage": style.per_page, "pages": pages, "paper": style.paper}
        layout |= {"answers": int(style.keys_per_page > 0), "title": style.title or None}
        return write_link("print", v=1, **mazes, **layout)

    @property
    def fields(self) -> dict[str, str]:
        """All that a link of version 2 says of it."""
        fields = self._maze_fields() | self._style_fields()
        return {name: str(value) for name, value in fields.items() if value is not None}

    def _maze_fields(self) -> Fields:
        contents = self.contents
        if contents.map_code:
            return {"map": contents.map_code}
        if contents.classic:
            return {"level": contents.levels[0], "seed": contents.seed}
        fields: Fields = {
            "levels": (contents.levels and write_levels(contents.levels)) or None,
            "twist": ",".join(twist or "none" for twist in contents.twists),
            "grid": ",".join(contents.grids),
            "shape": ",".join(shape or "none" for shape in contents.shapes),
            "algorithm": contents.algorithm,
            "size": contents.size and "{}x{}".format(*contents.size),
            "ends": contents.ends,
            "seed": contents.seed,
            "braid": contents.braid or None,
            "mask": contents.mask or None,
        }
        usual = {"grid": "square", "shape": "none"}
        if fields.items() >= usual.items() and not contents.mask:
            usual["ends"] = "corners"
        usual["twist"] = "none"
        return {
            name: value for name, value in fields.items() if value not in (None, usual.get(name))
        }

    def _style_fields(self) -> Fields:
        style = self.style
        return {
            "count": self.contents.total,
            "perpage": style.per_page,
            "keys": style.keys_per_page,
            "paper": style.paper,
            "weight": style.weight,
            **{name: int(getattr(style, key)) for name, key in _SWITCHES.items()},
            "title": style.title or None,
        }


def _first_style(style: Style) -> Style:
    """Sheets as version 1 links have them: captioned, and with keys laid out like the mazes."""
    keys = style.per_page if style.keys_per_page else 0
    return Style(style.paper, style.per_page, keys, style.title, captions=True, qr=False)


def _contents(link: Link, count: int) -> Contents:
    has_size = any(name in link.raw for name in (*_ONE_MAZE, "mask"))
    level = link.text("level", "" if has_size else "medium")
    grids, shapes = (
        parse_grids(link.text("grid", "square")),
        parse_shapes(link.text("shape", "none")),
    )
    levels = parse_levels(text) if (text := link.text("levels", level)) or not has_size else ()
    twists = parse_twists(link.text("twist", "none"))
    is_plain = (grids, shapes, twists) == (("square",), (None,), (None,)) and "mask" not in link.raw
    is_classic = "level" in link.raw or "levels" not in link.raw
    if is_classic and is_plain and levels == (level,) and level in LEVELS:
        return Contents(link.seed(), count, levels, classic=True)
    if "map" in link.raw:
        return Contents("", count, map_code=link.text("map"))
    contents = Contents(
        link.seed(),
        count,
        levels,
        grids,
        shapes,
        size=link.size("") if "size" in link.raw else None,
        algorithm=link.text("algorithm") if "algorithm" in link.raw else None,
        ends=link.text("ends") or None,
        braid=link.number("braid", 0, 0, 100),
        mask=link.text("mask"),
        twists=twists,
    )
    if levels or any(twists) or len(grids) + len(shapes) > 2 or MIXED in grids + shapes:
        return contents
    first = contents.spec(1)
    assert first.recipe
    return contents._replace(size=first.size, algorithm=first.recipe.algorithm, ends=first.ends)


def checked_title(text: str) -> str:
    title = " ".join(text.split())
    if len(title) > limits.TITLE_LENGTH:
        message = f"title has {len(title)} characters, and the limit is {limits.TITLE_LENGTH}"
        raise MeiroError(message, "title-length", length=len(title), high=limits.TITLE_LENGTH)
    return title
