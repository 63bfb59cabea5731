"""Maze files in the page: reading one that was dropped, and writing one to download.

The readers are imported when a file arrives, so that a download does not pay for them.
"""

import re
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from meiro import limits
from meiro.bridge.by_name import ByName
from meiro.bridge.maps import TileMap, tile_map
from meiro.bridge.stroke_maps import StrokeMap
from meiro.ends import check_has_passage, end_sources, parse_point
from meiro.errors import MeiroError
from meiro.formats.mazes.writing import EXTENSIONS, maze_chunks
from meiro.games.maze.spec import MazeSpec
from meiro.limits import one_of
from meiro.links import Link, write_link
from meiro.map_code import encode_map, hold_code
from meiro.maze import Maze
from meiro.passages import Position
from meiro.search.checking import Fault, check_in_slices
from meiro.search.solving import solve_in_slices
from meiro.slices import Work, part

if TYPE_CHECKING:
    from meiro.formats.readers import common
    from meiro.grids.maze import AnyMaze

__all__ = ["admit", "export", "hold", "read"]

Use = Literal["play", "check", "solve"]

_MEDIA_TYPES = {
    "text": "text/plain;charset=utf-8",
    "svg": "image/svg+xml",
    "png": "image/png",
    "json": "application/json",
}
_ROUTES: dict[Use, str] = {"play": "maze", "check": "lab/check", "solve": "lab/search"}


class Decoding(TypedDict):
    """How the page is to decode a picture."""

    kind: str
    mostPixels: int  # a larger one is shrunk
    svgSide: int


class HeldMap(TypedDict):
    handle: str
    code: str


class Reading(TypedDict):
    map: TileMap | StrokeMap
    kind: str
    wall: str  # what was read as wall, where there was a choice
    skipped: tuple[int, ...]  # line numbers
    maybeInverted: bool
    start: Position
    goals: tuple[Position, ...]
    startFrom: str
    goalFrom: str
    fault: ByName[Fault] | None
    length: float | None  # of the shortest route
    links: dict[Use, str]  # only a map of tiles has more than `play`
    held: HeldMap | None  # if it is too big for a link


class Download(TypedDict):
    name: str
    type: str
    data: bytes


def admit(size: int, head: bytes) -> Decoding | None:
    """Refuse a file past a limit before it is loaded. None means that it is no picture."""
    from meiro.formats.readers.pictures.kinds import check_png, picture_kind

    if size > limits.PAGE_FILE_BYTES:
        megabytes = limits.PAGE_FILE_BYTES >> 20
        message = f"the file is past the page's limit of {megabytes} MB"
        raise MeiroError(message, "file-bytes", high=megabytes)
    kind = picture_kind(head)
    if kind is None:
        return None
    if kind == "PNG":
        check_png(head, limits.PAGE_IMAGE_PIXELS)
    most = limits.PAGE_PHOTO_PIXELS if kind in ("JPEG", "HEIC") else limits.PAGE_IMAGE_PIXELS
    return {"kind": kind, "mostPixels": most, "svgSide": limits.SVG_SIDE}


def read(data: bytes, choices: dict[str, str]) -> Work[Reading]:
    """What a text holds and the links that open it. `choices` is the options form, as typed."""
    from meiro.formats.readers import reading

    options = options_from(choices)
    yield 0.1
    return (yield from described(reading.read(data, options)))


def options_from(choices: dict[str, str]) -> "common.Options":
    from meiro.formats.readers.common import Options
    from meiro.formats.readers.reading import check_options

    given = {name: text.strip() for name, text in choices.items() if text.strip()}
    size: Any = given.get("tileSize")  # the reader checks it
    options = Options(
        start=parse_point("start", given["start"]) if "start" in given else None,
        goal=parse_point("goal", given["goal"]) if "goal" in given else None,
        wall=given.get("wall"),
        pad=given.get("pad"),
        tile_size=int(size) if size and re.fullmatch(r"\d{1,9}", size) else size,
    )
    check_options(options)
    return options


def described(found: "common.Reading") -> Work[Reading]:
    maze = found.maze
    if not isinstance(maze, Maze):
        from meiro.bridge import graph_files

        return (yield from graph_files.described(maze))
    check_has_passage(maze)
    yield 0.4
    code = encode_map(maze)
    report = yield from part(check_in_slices(maze), 0.5, 0.75)
    solution = yield from part(solve_in_slices(maze), 0.75, 1)
    handle = hold_code(code) if len(code) > limits.SHARED_MAP_LENGTH else None
    start_from, goal_from = end_sources(maze)
    return {
        "map": tile_map(maze),
        "kind": found.kind,
        "wall": found.wall,
        "skipped": found.skipped[:8],
        "maybeInverted": found.maybe_inverted,
        "start": maze.start,
        "goals": maze.goals,
        "startFrom": start_from,
        "goalFrom": goal_from,
        "fault": report.fault and ByName(report.fault),
        "length": solution.length,
        "links": {use: write_link(to, v=1, map=handle or code) for use, to in _ROUTES.items()},
        "held": {"handle": handle, "code": code} if handle else None,
    }


def hold(code: str) -> None:
    """Make the handle of a map that was too big for a link mean that map again."""
    hold_code(code)


def export(link: str, format: str, solution: bool) -> Work[Download]:
    """The file for a `#/maze` or `#/daily` link."""
    media_type = _MEDIA_TYPES[one_of("format", format, _MEDIA_TYPES)]
    if format == "png":
        import png  # noqa: F401 (before the long work: fetching it begins the call again)
    spec = MazeSpec.from_link(Link.parse(link))
    maze = yield from part(spec.build_any(), 0, 0.5)
    route = (yield from part(solve_in_slices(maze), 0.5, 0.7)) if solution else None
    chunks = []
    for chunk in maze_chunks(maze, format, route):
        chunks.append(chunk)
        yield 0.7 + 0.3 * min(1, len(chunks) / (2 * maze.rows + 1))
    extension = next(ending for ending, named in EXTENSIONS.items() if named == format)
    name = f"meiro-{_name_of(spec, maze)}{'-solution' if solution else ''}{extension}"
    return {"name": name, "type": media_type, "data": b"".join(chunks)}


def _name_of(spec: MazeSpec, maze: "AnyMaze") -> str:
    """Only letters, digits and hyphens, whatever the seed holds."""
    if spec.day:
        return f"daily-{spec.day}"
    if spec.stage:
        return f"path-{spec.stage}"
    if not spec.recipe:
        return f"map-{maze.fingerprint[:8]}"
    seed = "-".join(re.findall(r"[^\W_]+", spec.recipe.seed))[:40]
    made = spec.twist or spec.recipe.algorithm
    form = "" if spec.is_plain else "-".join(filter(None, [spec.grid, spec.shape])) + "-"
    return f"{form}{made}-{maze.columns}x{maze.rows}-{seed}".rstrip("-")
