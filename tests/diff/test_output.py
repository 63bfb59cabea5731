"""Items, hunks and marks. The round trips through `patch` are with the command's tests."""

import difflib
import random
import re
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from meiro import limits
from meiro.diff import edit_script
from meiro.diff.comparing import compare
from meiro.diff.graph import overview
from meiro.diff.inline import inline_diff
from meiro.diff.problems import random_problem
from meiro.diff.text import UNITS, decode, encode, split
from meiro.diff.unified import unified_diff
from meiro.slices import finish


def marked(old, new, unit, context=3):
    old, new = encode(old), encode(new)
    write = unified_diff if unit == "lines" else inline_diff
    return list(write(old, new, finish(compare(old, new, unit)), context))


def joined(pieces):
    return decode(b"".join(piece.text for piece in pieces))


@pytest.mark.parametrize(
    ("unit", "text", "items"),
    [
        ("lines", "a\r\nb\rc\x0c\u2028d\n\ne", ["a\r\n", "b\rc\x0c\u2028d\n", "\n", "e"]),
        ("words", " it's a_b,  café!\n", ["it's", "a_b", ",", "café", "!"]),
        ("words", "迷路をクリアした。　नमस्ते", ["迷", "路", "を", "クリア", "した", "。", "नमस्ते"]),
        (
            "chars",
            "e\u0301\r\n🇯🇵👩\u200d🚀👍🏽",
            ["e\u0301", "\r", "\n", "🇯🇵", "👩\u200d🚀", "👍🏽"],
        ),
    ],
)
def test_texts_split_as_a_reader_would_split_them(unit, text, items):
    assert split(text, unit) == items


@given(st.one_of(st.binary(), st.text().map(str.encode)))
def test_splitting_loses_nothing_but_the_space_between_words(data):
    text = decode(data)
    assert encode("".join(split(text, "lines"))) == encode("".join(split(text, "chars"))) == data
    assert "".join("".join(split(text, "words")).split()) == "".join(text.split())


@given(st.sets(st.integers(0, 39)), st.sets(st.integers(0, 39)), st.integers(0, 4))
def test_hunks_are_those_of_difflib_where_only_one_diff_is_minimal(removed, added, context):
    old, new = ([f"{n}\n" for n in range(40) if n not in absent] for absent in (added, removed))
    ours = joined(marked("".join(old), "".join(new), "lines", context))
    assert ours == "".join(list(difflib.unified_diff(old, new, n=context))[2:])


@pytest.mark.parametrize(
    ("unit", "old", "new", "expected"),
    [
        ("words", "the long way\n", "the short way\n", "the [-long-]{+short+} way\n"),
        ("words", "a b c d\n", "d x y z\n", "[-a b c -]d{+ x y z+}\n"),
        ("words", "a b\n", "a  b\n", "a {+ +}b\n"),
        ("words", "迷路の解法\n", "迷路解法\n", "迷路[-の-]解法\n"),
        ("words", "我喜欢走迷宫。", "我不喜欢走迷宫。", "我{+不+}喜欢走迷宫。\n"),
        ("chars", "maze", "amazed", "{+a+}maze{+d+}\n"),
    ],
)
def test_changes_are_marked_in_place(unit, old, new, expected):
    assert joined(marked(old, new, unit)) == "@@ -1 +1 @@\n" + expected


def test_marked_lines_come_with_context_and_true_line_numbers():
    old = "".join(f"line {number}\n" for number in range(1, 21))
    new = old.replace("line 3\n", "line 3\nextra\n").replace("line 17", "row 17")
    assert joined(marked(old, new, "words", context=1)) == (
        "@@ -3,3 +3,4 @@\nline 3\n{+extra\n+}line 4\nline 5\n"
        "@@ -16,3 +17,3 @@\nline 16\n[-line-]{+row+} 17\nline 18\n"
    )


TEXTS = st.text("ab \n\r.迷", max_size=30).map(lambda text: text + "\n")


@settings(max_examples=300)
@given(TEXTS, TEXTS, st.sampled_from(["words", "chars"]))
def test_both_texts_can_be_read_back_from_the_marks(old, new, unit):
    old, new = old + "end\n", new + "end\n"
    body = joined(marked(old, new, unit, context=99)[1:]) or old
    assert re.sub(r"(?s)\{\+.*?\+\}|\[-|-\]", "", body) == old
    assert re.sub(r"(?s)\[-.*?-\]|\{\+|\+\}", "", body) == new


@pytest.fixture
def small_windows(monkeypatch):
    monkeypatch.setattr(limits, "DIFF_WINDOW_BYTES", 40)
    monkeypatch.setattr(limits, "DIFF_WINDOW_LINES", 12)
    monkeypatch.setattr("meiro.diff.comparing._MARGIN", 8)


@pytest.mark.parametrize("unit", UNITS)
def test_window_by_window_the_changes_still_rebuild_the_new_text(unit, small_windows):
    chance = random.Random(unit)
    for _ in range(400):
        letters = [*"ab 迷🧱", "cde "] + ["\n"] * chance.randrange(4)
        old = chance.choices(letters, k=chance.randrange(300))
        new = old[:]
        for _ in range(chance.randrange(5)):
            at = chance.randint(0, len(new))
            new[at : at + chance.choice([0, 1, 60])] = chance.choices(
                letters, k=chance.randrange(9)
            )
        old, new = "".join(old).encode(), "".join(new).encode()
        rebuilt, done = "", 0
        for x, x_end, y, y_end in finish(compare(old, new, unit)):
            assert done <= x and (x < x_end or y < y_end)
            assert unit != "lines" or b"\n" == (b"\n" + old)[x:][:1] == (b"\n" + new)[y:][:1]
            rebuilt += old[done:x].decode() + new[y:y_end].decode()  # no character is cut
            done = x_end
        assert rebuilt + old[done:].decode() == new.decode()


@pytest.mark.parametrize("unit", UNITS)
def test_scattered_changes_are_marked_the_same_across_windows(unit, request):
    old = "".join(f"line {number}\n" for number in range(300))
    new = re.sub(r"line (\d*7)\n", r"row \1\n", old)
    whole = joined(marked(old, new, unit))
    request.getfixturevalue("small_windows")
    assert joined(marked(old, new, unit)) == whole


@pytest.mark.parametrize("end", ["\n", " "])
@pytest.mark.parametrize(
    ("unit", "shown"), [("words", b"[-long-]{+lung+}"), ("chars", b"[-o-]{+u+}")]
)
def test_one_change_in_a_large_text_splits_little_of_it(unit, shown, end):
    half = f"a few more words{end}".encode() * 300_000
    old, new = half + b"long " + half, half + b"lung " + half
    tracemalloc.start()
    changes = finish(compare(old, new, unit))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert shown in b"".join(piece.text for piece in inline_diff(old, new, changes))
    assert peak < 5 * len(old)


def test_the_overview_marks_the_blocks_where_a_streak_starts():
    assert overview("abc", "cab", blocks=9) == (1, 1, 1, [0b100, 0b001, 0b010])
    assert overview("abcdef", "efabxc", blocks=3) == (2, 2, 2, [0b100, 0b001, 0])


@pytest.mark.parametrize("unit", UNITS)
def test_random_problems_have_something_to_keep_and_something_to_change(unit):
    problems = {random_problem(unit, str(seed)) for seed in range(100)}
    assert len(problems) == 100
    for old, new in problems:
        tags = {edit.tag for edit in edit_script(split(old, unit), split(new, unit))}
        assert tags > {"equal"}


def test_a_seed_gives_the_same_problem_for_ever():
    assert random_problem("chars", "a") == ("acdbbbdcdb", "cdcbbdcada")
    assert random_problem("words", "b") == (
        "a lost fox follows the long clue past a wall at last",
        "at last a lost fox winds the long clue round a hidden wall",
    )
