"""Why a picture was not read. Each names the cause, and gives advice only if it would help."""

from meiro.errors import MeiroError


def one_tone() -> MeiroError:
    message = "the image has one tone all over, so it does not look like a maze"
    return MeiroError(message, "file-one-tone")


def no_maze() -> MeiroError:
    return MeiroError(
        "the picture does not look like a maze, or is too faint or grainy:"
        " no outer wall with passages inside it can be made out",
        "file-no-maze",
    )


def too_coarse() -> MeiroError:
    return MeiroError(
        "the picture is too small or blurred to tell every wall from a gap:"
        " use a larger or sharper copy",
        "file-coarse",
    )


def mark_or_wall() -> MeiroError:
    return MeiroError(
        "a mark or a route on the maze cannot be told from its walls: use a copy without them",
        "file-mark-or-wall",
    )


def several(left: int, top: int, right: int, bottom: int) -> MeiroError:
    return MeiroError(
        f"the picture holds more than one maze; choose one, as with --crop"
        f" {left},{top},{right},{bottom}",
        "file-mazes",
    )


def unknown_tone() -> MeiroError:
    return MeiroError(
        "the image has no frame that shows which tone is wall;"
        " if it is a map, say which with --wall dark, --wall light or --wall colour",
        "file-tone",
    )


def unclear_ends(why: str) -> MeiroError:
    return MeiroError(
        f"the maze's start and goal are not plain, as {why};"
        " give them in pixels with --from X,Y and --to X,Y",
        "file-ends",
    )


def off_maze(field: str, point: tuple[int, int]) -> MeiroError:
    place = "{},{}".format(*point)
    message = f"{field} {place} is not in a passage of the maze, nor at an opening"
    return MeiroError(message, "file-off-maze", field=field, place=place)


def bridged(parts: int) -> MeiroError:
    return MeiroError(
        f"the passages in the picture fall into {parts} parts, and none holds both ends:"
        " bridges and tunnels cannot be followed",
        "file-bridges",
        parts=parts,
    )
