"""`meiro diff`, with its output handed to the real `patch`, `git apply` and GNU `diff`."""

import io
import os
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from meiro import limits
from meiro.cli import main

APPLIERS = {"patch": ["patch", "--quiet", "--force", "-p1"], "git": ["git", "apply", "-"]}
CONTENTS = [
    b"",
    b"\n",
    b"a",
    b"a\n",
    b"a\nb\nc",
    b"a\r\nb\r\nc\r\n",
    b"a\r\nb\nc\r",
    b"caf\xe9\n" + "迷路\n".encode("shift_jis") + b"\xff",
    b"\xef\xbb\xbf-- a\n++ b\n@@ -1 +1 @@\n\\ No newline\n \n\x0c\n",
]


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    for folder in "a", "b", "copy":
        Path(folder).mkdir()


@pytest.fixture
def diff(capfdbinary):
    def diff(old, new, *options, name="file"):
        Path("a", name).write_bytes(old)
        Path("b", name).write_bytes(new)
        status = main(["diff", f"a/{name}", f"b/{name}", *options])
        return status, *capfdbinary.readouterr()

    return diff


@pytest.fixture(params=APPLIERS)
def round_trip(request, diff):
    if not shutil.which(request.param):
        pytest.skip(f"{request.param} is not installed")

    def round_trip(old, new, *options, name="file"):
        status, patch, _ = diff(old, new, *options, name=name)
        assert (status, bool(patch)) == (old != new, old != new)
        Path("copy", name).write_bytes(old)
        zero = ["--unidiff-zero"] if request.param == "git" and "-U0" in options else []
        if patch:
            subprocess.run(APPLIERS[request.param] + zero, input=patch, cwd="copy", check=True)
        assert Path("copy", name).read_bytes() == new

    return round_trip


def test_awkward_files_are_rebuilt_byte_for_byte(round_trip):
    for old in CONTENTS:
        for new in CONTENTS:
            round_trip(old, new)


def test_random_files_are_rebuilt_at_any_context(round_trip):
    dice = random.Random(1)
    for _ in range(40):
        old = dice.choices([b"a\n", b"b\n", b"\n", b"c\r\n", b"\xe9\n", b"d"], k=60)
        new = [line for line in old for _ in range(dice.choices([0, 1, 2], [1, 20, 1])[0])]
        round_trip(b"".join(old), b"".join(new), f"-U{dice.choice([0, 1, 3, 99])}")


def test_files_of_many_windows_are_rebuilt(round_trip, monkeypatch):
    monkeypatch.setattr(limits, "DIFF_WINDOW_BYTES", 20)
    monkeypatch.setattr(limits, "DIFF_WINDOW_LINES", 8)
    old = b"".join(b"%d\n" % number for number in range(200))
    for new in old.replace(b"7\n", b"x\n"), old[300:-1], old[::-1], old[:90] + old * 2, b"z":
        round_trip(old, new)
        round_trip(new, old)


def test_the_graph_never_overwrites_a_file_that_is_compared(diff):
    Path("link.svg").symlink_to("a/map.svg")
    for graph in "b/map.svg", "a/../b/map.svg", "link.svg":
        status, _, complaint = diff(b"a\n", b"b\n", "--graph", graph, name="map.svg")
        assert status == 2 and b"would overwrite" in complaint
        assert Path("a/map.svg").read_bytes() + Path("b/map.svg").read_bytes() == b"a\nb\n"


def test_the_graph_has_a_limit(diff, monkeypatch):
    monkeypatch.setattr(limits, "GRAPH_ITEMS", 2)
    assert diff(b"a b", b"a", "--words", "--graph", "g.svg")[0] == 1
    assert b"limit of 2 words" in diff(b"a", b"a b c", "--words", "--graph", "g.svg")[2]


def test_japanese_loses_one_word(diff, outside_data):
    old, new = ((outside_data / f"faults/words_{age}.txt").read_bytes() for age in ("old", "new"))
    assert diff(old, new, "--words")[1].decode().endswith("迷路[-の-]解法\n")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse some of these names")
def test_odd_file_names_reach_the_right_file(round_trip):
    names = ["two words", "space ", "tab\there", "new\nline", 'quo"te', "back\\slash", "迷路", "-x"]
    for name in [*names, "\x1b[31m", os.fsdecode(b"caf\xe9")]:
        round_trip(b"old\n", b"new\n", name=name)


def test_published_pairs_are_rebuilt(round_trip, outside_data):
    folders = list((outside_data / "diff").iterdir())
    assert folders
    for folder in folders:
        round_trip((folder / "before.txt").read_bytes(), (folder / "after.txt").read_bytes())


@pytest.mark.skipif(not shutil.which("diff"), reason="diff is not installed")
def test_the_hunks_are_those_of_the_system_diff(diff):
    old = b"".join(b"%d\n" % number for number in range(40))
    new = old.replace(b"\n5\n", b"\nfive\n").replace(b"\n12\n", b"\n").replace(b"39\n", b"39")
    status, output, _ = diff(old, new)
    theirs = subprocess.run(["diff", "-u", "a/file", "b/file"], capture_output=True, check=False)
    assert status == theirs.returncode
    assert output == b"--- a/file\n+++ b/file\n" + theirs.stdout.split(b"\n", 2)[2]


def test_binary_files_only_differ_or_do_not(diff):
    assert diff(b"a\0b", b"a\n") == (1, b"Binary files a/file and b/file differ\n", b"")
    assert diff(b"a\0b", b"a\0b") == (0, b"", b"")


def test_words_and_characters_keep_bytes_that_are_not_utf8(diff):
    old, new = b"caf\xe9 noir\n", b"caf\xe9 noix\n"
    assert diff(old, new, "--words")[1].endswith(b"@@\ncaf\xe9 [-noir-]{+noix+}\n")
    assert diff(old, new, "--chars")[1].endswith(b"@@\ncaf\xe9 noi[-r-]{+x+}\n")
    assert diff(old, old, "--words") == (0, b"", b"")


def test_standard_input_can_be_either_file_or_both(monkeypatch, capfdbinary):
    Path("file").write_bytes(b"a\n")
    for files, status in (["-", "file"], 1), (["file", "-"], 1), (["-", "-"], 0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"b\n")))
        assert main(["diff", *files]) == status
    assert capfdbinary.readouterr().out.startswith(b"--- -\n+++ file\n@@ -1 +1 @@\n-b\n+a\n")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["-U", "-1"], b"-U must be"),
        (["--words", "--chars"], b"not allowed"),
        (["--graph", "graph.pdf"], b".svg or .png"),
        (["--graph", "absent/graph.svg"], b"cannot write"),
    ],
)
def test_bad_options_exit_with_2_and_one_line(diff, options, cause):
    status, output, complaint = diff(b"a\n", b"b\n", *options)
    assert (status, output, complaint.count(b"\n")) == (2, b"", 1)
    assert cause in complaint


@pytest.mark.parametrize("name", ["absent", "a"])
def test_a_file_that_cannot_be_read_exits_with_2(name, capfdbinary):
    assert main(["diff", name, name]) == 2
    assert f"cannot read '{name}'".encode() in capfdbinary.readouterr().err


@pytest.mark.parametrize(("name", "start"), [("g.svg", b"<svg"), ("g.PNG", b"\x89PNG")])
def test_the_graph_is_written_beside_the_same_diff(diff, name, start):
    assert diff(b"a\nb\n", b"b\nc\n", "--graph", name) == diff(b"a\nb\n", b"b\nc\n")
    assert Path(name).read_bytes().startswith(start)
    assert diff(b"\0", b"a", "--graph", name)[0] == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_it_is_declined(diff, no_color, coloured):
    _, plain, _ = diff(b"old\n", b"new\n")
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "meiro", "diff", "a/file", "b/file"]
    wishes = {"NO_COLOR": no_color, "TERM": "xterm"}
    done = subprocess.run(command, stdout=terminal, stderr=subprocess.PIPE, env=os.environ | wishes)
    assert (done.returncode, done.stderr) == (1, b"")
    shown = b""
    while shown.count(b"\n") < plain.count(b"\n"):
        shown += os.read(screen, 4096).replace(b"\r", b"")
    os.close(screen)
    os.close(terminal)
    assert (b"\x1b[31m-old\x1b[m\n\x1b[32m+new\x1b[m\n" in shown) == coloured
    assert re.sub(rb"\x1b\[\d*m", b"", shown) == plain
