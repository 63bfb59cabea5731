import errno
import io
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from command_line import meiro, start
from meiro import __version__, generate_maze
from meiro.cli import COMMANDS, main

ENDLESS = "maze", "--size", "1000x1000000000000", "--seed", "1"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


def test_version():
    assert meiro("--version").stdout.decode().split() == ["meiro", __version__]


def test_help_lists_every_command():
    listed = meiro("--help").stdout.decode()
    assert all(f"    {name} " in listed for name in COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_examples(name, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([name, "--help"])
    assert f"meiro {name}" in capsys.readouterr().out.split("examples:")[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("labyrinth", "invalid choice"),
        ("check", "FILE"),
        ("check no-such-file", "cannot read 'no-such-file'"),
        ("check .", "cannot read"),
        ("maze --colour", "--colour"),
        ("maze --size 0", "size must look like"),
        ("maze --size 99999x99999 --algorithm prim", "past the limit"),
        ("maze --size 99999x99999 --solution", "past the limit"),
        ("maze --size 999999999x1", "columns"),
        ("maze --size 2x100000 --algorithm wilson", "limit of 20,000 cells"),
        ("maze --braid 101", "braid"),
        ("maze --braid half", "--braid"),
        ("maze --maze-version 3", "newer Meiro"),
        ("maze -o maze.gif", "--format"),
        ("maze -o no-such-folder/maze.txt", "cannot write"),
        ("maze --link #/maze?size=5 --size 6", "--size"),
        ("maze --link https://example.org/", "names no maze"),
        ("maze --link #/dungeon?seed=1", "route"),
        ("maze --link #/maze?v=9", "newer Meiro"),
        ("maze -o new-folder/", "no file name"),
        ("solve - --from 1,", "--from"),
        ("solve - --json --format svg", "-o"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(line, cause, capsys):
    assert main(line.split()) == 2
    out, error = capsys.readouterr()
    assert not out
    assert error.startswith("meiro: ") and error.count("\n") == 1 and cause in error


def test_a_command_imports_only_what_it_needs():
    code = "import sys; from meiro.cli import main; main(['maze']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "meiro.cli.maze" in loaded.split()
    assert not {"numpy", "PIL", "tqdm", "meiro.cli.play", "meiro.floors"} & set(loaded.split())


@posix_only
def test_a_closed_pipe_is_quiet():
    with start(*ENDLESS) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_an_interrupted_write_is_quiet_and_leaves_the_old_file(name, tmp_path):
    number = getattr(signal, name)
    (path := tmp_path / "maze.txt").write_text("old")

    def allow_interrupts():  # a shell's background job inherits them ignored
        signal.signal(number, signal.SIG_DFL)

    with start(*ENDLESS, "-o", path, preexec_fn=allow_interrupts) as process:
        while process.poll() is None and sum(f.stat().st_size for f in tmp_path.iterdir()) < 9:
            time.sleep(0.01)
        process.send_signal(number)
        assert (process.stderr.read(), process.wait()) == (b"", 128 + number)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


@pytest.mark.parametrize(
    ("windows", "status", "said"), [(True, 141, "seed: "), (False, 2, "meiro")]
)
def test_windows_calls_a_closed_pipe_an_invalid_argument(
    windows, status, said, monkeypatch, capsys
):
    class Closed(io.BytesIO):
        def write(self, data):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("meiro.cli.remarks._WINDOWS", windows)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(Closed()))
    assert main(["maze"]) == status
    assert capsys.readouterr().err.startswith(said)


@pytest.mark.parametrize("size", [(1, 100_000), (100_000, 1)])
def test_wilson_makes_the_longest_corridor(size):
    assert generate_maze(*size, algorithm="wilson").tiles().count(0) == 199_999


@posix_only
def test_long_work_shows_a_bar_on_a_terminal():
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with start(*ENDLESS, stdout=subprocess.DEVNULL, stderr=terminal) as process:
        os.close(terminal)
        shown = b""
        try:
            while b"%|" not in shown:
                shown += os.read(screen, 1000)
        finally:
            process.kill()
            os.close(screen)
    assert b"writing" in shown


@posix_only
def test_the_c_locale_changes_nothing():
    plain = {"LC_ALL": "C"}
    made = meiro("maze", "--seed", "迷路", "--format", "wide", env=plain).stdout
    expected = str(generate_maze(20, 20, seed="迷路"))
    assert made.decode().replace("■", "#").replace("\u3000", " ") == expected
    assert meiro("check", "-", stdin=made, env=plain).returncode == 0


needs_full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
TINY = b"Title\n###\n# #\n###\n"


@needs_full_device
@pytest.mark.parametrize("line", ["maze", "dungeon", "solve - --json", "check - --json"])
def test_a_failed_write_is_the_only_line(line):
    with Path("/dev/full").open("wb") as full:
        ended = meiro(*line.split(), stdin=TINY, stdout=full)
    assert ended.returncode == 2
    assert ended.stderr.startswith(b"meiro: cannot write standard output")
    assert ended.stderr.count(b"\n") == 1


@needs_full_device
@pytest.mark.parametrize("line", ["maze --size 1", "solve - --json", "check no-such-file"])
def test_standard_error_may_be_closed_or_full(line):
    usual = meiro(*line.split(), stdin=TINY)
    closed = meiro(*line.split(), stdin=TINY, preexec_fn=lambda: os.close(2))
    with Path("/dev/full").open("wb") as full:
        unwritable = meiro(*line.split(), stdin=TINY, stderr=full)
    for ended in closed, unwritable:
        assert (ended.returncode, ended.stdout) == (usual.returncode, usual.stdout)


@posix_only
def test_the_seed_of_a_maze_that_was_cut_short_is_reported():
    with start(*ENDLESS[:3]) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read().startswith(b"seed: ")
