import random
from operator import itemgetter

import pytest

from meiro import MeiroError
from meiro.bridge.lab import diff as lab_diff
from meiro.bridge.lab import link_fields as lab
from meiro.diff.graph import graph_search
from meiro.slices import finish


def compare(old, new, by):
    return finish(lab_diff.compare(old, new, by))


def test_the_steps_are_those_of_the_literal_search():
    search, frontier, run = (
        graph_search("abcabba", "cbabac"),
        {(0, 0)},
        compare("abcabba", "cbabac", "chars"),
    )
    done = []
    for (node, reached), step in zip(search.steps(), run["expansions"], strict=True):
        x, y, parent, g, h, found = itemgetter("x", "y", "parent", "g", "h", "found")(step)
        done.append(node)
        frontier = (frontier | set(reached)) - {node}
        assert (x, y, g, h) == (*node, len(search.path_to(node)) - 1, max(7 - x, 6 - y))
        assert done[parent] == search.came_from.get(node, node)
        assert set(run["found"][:found]) - set(done) == frontier
    assert (run["removed"], run["added"]) == (3, 2)


def test_a_link_holds_any_texts():
    old, new = "a&b=c#d+%\r\n<img src=x>", "迷路 🎲"
    link = lab.link_at(compare(old, new, "lines")["link"], step=3, speed=400)
    assert lab_diff.read_link(link) == {"by": "lines", "old": old, "new": new, "held": None}
    assert lab.playback(link) == {"step": 3, "speed": 400}
    assert lab.link_at("#/lab/diff", None, 100) == "#/lab/diff"
    assert lab.playback("#/lab/diff") == {"step": None, "speed": 100}


def test_long_texts_come_as_stretches_and_stay_out_of_the_link():
    old = [f"line {number}\n" for number in range(3000)]
    run = compare("".join(old), "".join([*old[:10], "new\r\n", *old[12:]]), "lines")
    assert [
        [move[name] for name in ("kind", "x", "y", "endX", "endY")] for move in run["moves"]
    ] == [
        ["equal", 0, 0, 10, 10],
        ["delete", 10, 10, 12, 10],
        ["insert", 12, 10, 12, 11],
        ["equal", 12, 11, 3000, 2999],
    ]
    assert [move["text"] for move in run["moves"][1:3]] == ["- line 10\n- line 11", "+ new␍"]
    assert run["moves"][3]["text"].count("\n") == 6
    assert lab_diff.read_link(run["link"])["held"] == run["held"] is not None
    assert lab_diff.read_link("#/lab/diff?v=1&by=lines&held=1")["old"] == ""


def test_a_missing_line_end_is_a_change_only_when_the_other_text_has_one():
    assert compare("a\nb", "a\nb\nc", "lines")["removed"] == 0
    assert compare("a\nb", "a\nb\n", "lines")["items"]["delete"][1] == {
        "text": "- b ⊘",
        "space": "",
    }


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (b"\xef\xbb\xbfa\r\n", "a\r\n"),
        ("迷路".encode("utf-16"), "迷路"),
        (b"caf\xe9", "caf\\xe9"),
        ("迷路".encode("utf-32"), "迷路"),
        ("Привет".encode() + b"\xff", "Привет\\xff"),
    ],
)
def test_files_are_read_without_losing_a_byte(data, text):
    assert lab_diff.file_text(data, len(data), "utf-8") == {"text": text, "whole": "\\" not in text}


def test_shift_jis_is_doubted_and_read_when_asked_for():
    data = "吾輩は猫である。\r\n".encode("cp932")
    assert not lab_diff.file_text(data, len(data), "utf-8")["whole"]
    read = lab_diff.file_text(data, len(data), "cp932")
    assert read == {"text": "吾輩は猫である。\r\n", "whole": True}


def test_a_change_in_the_middle_of_a_long_line_is_shown():
    old, new = ("lorem " * 97 + word + " ipsum" * 97 for word in ("cat", "dog"))
    items = compare(old, new, "lines")["items"]
    assert (items["delete"][0]["text"], items["insert"][0]["text"]) == (f"- {old}", f"+ {new}")


def test_the_download_is_the_diff_on_screen():
    assert finish(lab_diff.diff_file("a\nb", "a\nb\nc", "lines")).endswith("@@\n a\n b\n+c\n")
    dice = random.Random(1)
    for _ in range(200):
        old, new = ("\n".join(dice.choices("abc", k=dice.randint(1, 4))) for _ in range(2))
        run = compare(old, new, "lines")
        shown, node = [], run["expansions"][-1]
        while node["parent"] >= 0:
            end, node = node, run["expansions"][node["parent"]]
            x, y = node["x"], node["y"]
            kind = "delete" if y == end["y"] else "insert" if x == end["x"] else "equal"
            shown.insert(0, run["items"][kind][x if kind == "delete" else y]["text"])
        saved = finish(lab_diff.diff_file(old, new, "lines")).splitlines()[2:]
        for sign in "+-":
            assert [f"{sign} {line[1:]}" for line in saved if line[0] == sign] == [
                line for line in shown if line[0] == sign
            ]


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: lab_diff.file_text(b"\x89PNG\0", 5, "utf-8"), "binary"),
        (lambda: lab_diff.file_text(b"start", 10**9, "utf-8"), "2,000,000 characters"),
        (lambda: compare("x" * 300_001, "", "chars"), "300,000 items"),
        (lambda: lab_diff.read_link("#/lab/diff?by=pages"), "by must be"),
        (lambda: lab_diff.read_link("#/lab/diff?v=2"), "newer"),
        (lambda: lab_diff.read_link("#/lab/diff?old=%E8%BF"), "old has broken"),
        (lambda: lab.playback("#/lab/diff?step=-1"), "step must be"),
        (lambda: lab.playback("#/lab/diff?speed=0"), "speed must be"),
    ],
)
def test_bad_input_is_refused_by_name(attempt, cause):
    with pytest.raises(MeiroError, match=cause):
        attempt()
