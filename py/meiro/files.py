"""Mazes in files: bounded reads, and writes that replace a file whole or not at all."""

import errno
import io
import os
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, cast

from meiro import limits
from meiro.errors import MeiroError, quoted
from meiro.maze import Maze, Point

if TYPE_CHECKING:
    from meiro.floors import Floor
    from meiro.search.solving import Solution

FilePath = str | os.PathLike[str]

_BLOCK = 1 << 20


def read_maze(
    path: Any,
    *,
    start: Point | None = None,
    goal: Point | list[Point] | None = None,
    wall: str | None = None,
    pad: str | None = None,
    tile_size: int | None = None,
    encoding: str | None = None,
    crop: tuple[int, int, int, int] | None = None,
) -> Maze | Any:  # `Any` is for a graph: naming it would make every reader of tiles test for one
    """The maze in a file of any known kind. `path` may also be an open file or an array.

    It is a `Maze` of tiles, except that Meiro's JSON of version 2 gives a maze of numbered cells.

    Only an ambiguous file needs the last five options. `wall` lists the symbols that are wall
    (for an image, "dark", "light" or "colour"), `pad` fills short rows with "passage" or "wall",
    `tile_size` gives the pixels or characters across one tile, and `encoding` is that of a text.
    `crop` is the left, top, right and bottom of the part of a picture to read.
    """
    from meiro.arrays import as_maze
    from meiro.ends import with_options
    from meiro.formats.readers.common import crop_box
    from meiro.formats.readers.reading import read_bytes

    if isinstance(path, str | os.PathLike):
        data = read_file(path)
    elif hasattr(path, "read"):
        data = read_stream(path, "the open file")
    elif (wall, pad, tile_size, encoding, crop) != (None,) * 5:
        raise MeiroError(
            "wall, pad, tile_size, encoding and crop are for files: pass `array == wall` instead"
        )
    else:
        return with_options(as_maze(path), start, goal)
    if not isinstance(path, io.TextIOBase):
        data = in_utf8(data, encoding)
    return read_bytes(
        data, start=start, goal=goal, wall=wall, pad=pad, tile_size=tile_size, crop=crop_box(crop)
    )


def save_maze(
    maze: Any, path: Any, *, format: str | None = None, solution: "Solution | None" = None
) -> None:
    """Write a maze or a floor to a file, in the format of its extension unless `format` says.

    `path` may also be a file that is open for writing bytes.
    """
    is_named = isinstance(path, str | os.PathLike)
    if not is_named and (not hasattr(path, "writelines") or isinstance(path, io.TextIOBase)):
        raise MeiroError(f"path must be a name or a file open for bytes, not {quoted(path)}")
    name = path if is_named else getattr(path, "name", None)
    name = name if isinstance(name, str | os.PathLike) else None
    is_floor = hasattr(maze, "stairs_up") and solution is None
    if is_floor:
        from meiro.formats.floors.writing import EXTENSIONS, WRITERS

        format = limits.one_of("format", format or format_for(name, EXTENSIONS), WRITERS)
        chunks: Iterable[bytes] = [WRITERS[format](maze)]
    else:
        from meiro.arrays import as_maze
        from meiro.formats.mazes import writing

        format = format or format_for(name, writing.EXTENSIONS)
        maze = maze if hasattr(maze, "joins") else as_maze(maze)
        chunks = writing.maze_chunks(maze, format, solution)
    if not is_named:
        path.writelines(chunks)
        return
    with file_output(path) as output:
        output.writelines(chunks)
    if format == "tiled":
        save_tile_set(maze, path)


def save_tile_set(floor: "Floor", map_path: FilePath) -> bool:
    """See that the picture that a Tiled map names lies beside it, if the map is a plain file.

    One that is there already stays, since it may have been repainted.
    """
    from meiro.formats.floors.picture import tile_set_png
    from meiro.formats.floors.tiled import TILE_SET_FILE

    if not Path(map_path).is_file() or _names_a_descriptor(map_path):
        return False
    if not (picture := Path(map_path).with_name(TILE_SET_FILE)).exists():
        with file_output(picture) as output:
            output.write(tile_set_png(floor))
    return True


def format_for(path: FilePath | None, extensions: Mapping[str, str]) -> str:
    """The format that a file's extension names. With no file or no extension, that is text."""
    suffix = Path(path or "").suffix.lower()
    if suffix and suffix not in extensions:
        known = ", ".join(extensions)
        raise MeiroError(f"no format has the extension {quoted(suffix)}: use {known} or --format")
    return extensions.get(suffix, "text")


def read_file(path: FilePath) -> bytes:
    with _explained("read", _named(path)), Path(path).open("rb") as stream:
        _check_length(os.fstat(stream.fileno()).st_size, _named(path))
        return read_stream(stream, _named(path))


def read_stream(stream: Any, name: str) -> bytes:
    blocks, length = [], 0
    with _explained("read", name):
        while block := stream.read(_BLOCK):
            blocks.append(block.encode() if isinstance(block, str) else block)
            length += len(block)
            _check_length(length, name)
    return b"".join(blocks)


def in_utf8(data: bytes, encoding: str | None) -> bytes:
    """Text in the encoding that the user named, as UTF-8. With none, the readers recognise it."""
    if encoding is None:
        return data
    try:
        return data.decode(encoding).encode()
    except UnicodeError as error:
        raise MeiroError(f"the file is not {quoted(encoding)} text: {error}") from None
    except (LookupError, TypeError, ValueError):
        message = f"encoding must be a name such as utf-8, cp932 or big5, not {quoted(encoding)}"
        raise MeiroError(message) from None


def _check_length(length: int, name: str) -> None:
    if length > limits.FILE_BYTES:
        raise MeiroError(f"{name} is past the limit of {limits.FILE_BYTES >> 20} MB")


@contextmanager
def file_output(path: FilePath) -> Iterator[BinaryIO]:
    """The file changes only if the block ends well, and keeps its permissions.

    A symbolic link is followed. A device or a pipe cannot be replaced, so it is written directly.
    """
    if not os.path.basename(path):  # noqa: PTH119 (`Path` drops the slash that marks a folder)
        raise MeiroError(f"cannot write {_named(path)}: it has no file name")
    with _explained("write", _named(path)):
        try:
            old = Path(path).stat()
        except FileNotFoundError:
            old = None
        if old and (not stat.S_ISREG(old.st_mode) or _names_a_descriptor(path)):
            with Path(path).open("ab") as stream:
                yield stream
        else:
            with _replacing(Path(path).resolve(), old) as replacement:
                yield replacement


def _names_a_descriptor(path: FilePath) -> bool:
    """`/dev/stdout` and its kind lead to a plain file when the shell has redirected them."""
    name = Path(path).absolute().as_posix()
    return name.startswith(("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/"))


@contextmanager
def _replacing(target: Path, old: os.stat_result | None) -> Iterator[BinaryIO]:
    import safer

    if old and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    # safer's own draft is private until it takes the old file's mode. A new file has no mode to
    # take, and would stay private: a draft that we name obeys the umask instead.
    draft = True if old else target.with_name(f".meiro-{os.urandom(6).hex()}.tmp")
    with cast(BinaryIO, safer.open(target, "wb", temp_file=draft)) as stream:
        if old:
            with suppress(OSError, AttributeError):  # not every system or user can
                os.fchown(stream.fileno(), old.st_uid, old.st_gid)
        yield stream
        stream.flush()
        os.fsync(stream.fileno())


@contextmanager
def _explained(action: str, name: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise MeiroError(f"cannot {action} {name}: {error.strerror or error}") from error
    except UnicodeError as error:
        raise MeiroError(f"cannot {action} {name} as {error.args[0]} text") from error


def _named(path: FilePath) -> str:
    name = quoted(os.fspath(path), longest=200)
    if "\0" in os.fspath(path):
        raise MeiroError(f"{name} cannot be a file's name")
    return name
