import io
import os
import stat

import pytest

from command_line import meiro
from maze_samples import MAZE, drawn
from meiro import MeiroError, limits, read_maze, save_maze, solve
from meiro.cli.files import atomic_output

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.mark.parametrize("name", ["maze", "maze.txt", "maze.json", "迷路.PNG"])
def test_a_saved_maze_reads_back(name, tmp_path):
    save_maze(MAZE, tmp_path / name, solution=solve(MAZE))
    assert read_maze(tmp_path / name) == read_maze(str(tmp_path / name)) == MAZE


def test_open_files_are_read():
    assert read_maze(io.StringIO(drawn("■"))) == read_maze(io.BytesIO(drawn().encode())) == MAZE


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (path := tmp_path / "sparse").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(MeiroError, match="past the limit"):
        read_maze(path)


@posix_only
def test_a_full_disk_leaves_the_old_file(tmp_path):
    import resource

    (path := tmp_path / "maze.txt").write_text("old")

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

    ended = meiro("maze", "--seed", 1, "-o", path, preexec_fn=small_disk)
    assert ended.returncode == 2 and ended.stderr.startswith(b"meiro: cannot write")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


@posix_only
def test_a_link_is_followed_and_permissions_are_kept(tmp_path):
    (target := tmp_path / "target").write_text("old")
    target.chmod(0o640)
    (link := tmp_path / "link").symlink_to(target)
    with atomic_output(link) as output:
        output.write(b"new")
        assert target.read_text() == "old"
    assert link.is_symlink() and target.read_text() == "new"
    assert stat.S_IMODE(target.stat().st_mode) == 0o640


@posix_only
def test_a_new_file_obeys_the_umask(tmp_path):
    meiro("maze", "-o", tmp_path / "new", umask=0o027)
    assert stat.S_IMODE((tmp_path / "new").stat().st_mode) == 0o640


@pytest.mark.parametrize("old", [[], [b"old"]])
def test_output_streams_to_the_disk_and_an_interruption_leaves_no_trace(tmp_path, old):
    for data in old:
        (tmp_path / "maze").write_bytes(data)
    with pytest.raises(KeyboardInterrupt), atomic_output(tmp_path / "maze") as output:
        output.write(bytes(1 << 20))
        assert max(path.stat().st_size for path in tmp_path.iterdir()) == 1 << 20
        raise KeyboardInterrupt
    assert [path.read_bytes() for path in tmp_path.iterdir()] == old


@posix_only
def test_a_named_pipe_is_written_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        save_maze(MAZE, pipe)
        assert read_maze(reader) == MAZE
    assert pipe.is_fifo()


@posix_only
def test_dev_stdout_is_written_and_not_replaced(tmp_path):
    words = "maze", "--size", 1, "-o", "/dev/stdout"
    assert meiro(*words).stdout == b"###\n# #\n###\n"
    (log := tmp_path / "log").write_text("before\n")
    with log.open("ab") as appending:
        meiro(*words, stdout=appending)
    assert log.read_text() == "before\n###\n# #\n###\n"


def test_an_open_file_is_read_from_where_it_stands(tmp_path):
    (path := tmp_path / "maze").write_text("#\n" + drawn())
    with path.open() as file:
        file.readline()
        assert read_maze(file) == MAZE


def test_an_open_file_is_written(tmp_path):
    save_maze(MAZE, memory := io.BytesIO(), format="png")
    with (tmp_path / "maze.png").open("wb") as file:
        save_maze(MAZE, file)
    assert (tmp_path / "maze.png").read_bytes() == memory.getvalue()
    assert read_maze(tmp_path / "maze.png") == MAZE


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: read_maze("a\0b"), "file's name"),
        (lambda: read_maze(io.TextIOWrapper(io.BytesIO(b"\x81"), "utf-8")), "as utf-8 text"),
        (lambda: read_maze([[0, 1]], wall="0"), "are for files"),
        (lambda: save_maze(MAZE, None), "path must be"),
        (lambda: save_maze(MAZE, io.StringIO()), "open for bytes"),
        (lambda: save_maze(MAZE, io.BytesIO(), solution=True), "what solve"),
    ],
)
def test_a_mistaken_argument_is_named(mistake, cause):
    with pytest.raises(MeiroError, match=cause):
        mistake()
