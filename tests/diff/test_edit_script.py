"""Every search, against a plain table of common-subsequence lengths."""

import difflib
import random
from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import meiro
from meiro.diff import edit_script_in_slices
from meiro.diff.bit_table import bit_table_runs
from meiro.diff.furthest import furthest_runs
from meiro.diff.graph import corners, graph_search, script_from_path
from meiro.diff.script import count_changes, script_from_runs
from meiro.diff.sparse import sparse_runs
from meiro.diff.text import decode, split
from meiro.slices import finish


def longest_common(old, new):
    row = [0] * (len(new) + 1)
    for item in old:
        above, row = row, [0]
        for y, other in enumerate(new):
            row.append(above[y] + 1 if item == other else max(row[y], above[y + 1]))
    return row[-1]


def kept_by(script, old, new):
    """How many items a script keeps, once it is seen to be a well-formed one for these texts."""
    x = y = kept = 0
    for tag, old_start, old_end, new_start, new_end in script:
        assert (old_start, new_start) == (x, y)
        x, y = old_end, new_end
        assert (x > old_start, y > new_start) == (tag != "insert", tag != "delete")
        if tag == "equal":
            assert list(old[old_start:x]) == list(new[new_start:y])
            kept += x - old_start
    assert (x, y) == (len(old), len(new))
    assert all((a.tag == "equal") != (b.tag == "equal") for a, b in pairwise(script))
    return kept


def random_pairs(count, longest):
    """Unrelated pairs, edited copies and rotated copies, over small and large alphabets."""
    dice = random.Random(longest)
    for _ in range(count):
        letters = range(dice.choice([2, 4, 12, 100]))
        old = dice.choices(letters, k=dice.randrange(longest))
        cut = dice.randint(0, len(old))
        new = dice.choice([dice.choices(letters, k=cut), old[:], old[cut:] + old[:cut]])
        for _ in range(dice.randrange(6)):
            at = dice.randint(0, len(new))
            new[at : at + dice.randrange(3)] = dice.choices(letters, k=dice.randrange(3))
        yield old, new


ITEMS = st.lists(st.sampled_from(["a", "b", b"a", 0, 0.0, None, (1, 2), frozenset()]), max_size=30)


@settings(max_examples=200)
@given(ITEMS, ITEMS)
def test_literal_and_pruned_are_minimal_on_any_hashable_items(old, new):
    literal = script_from_path(graph_search(old, new).run())
    pruned = meiro.edit_script(old, new)
    assert kept_by(literal, old, new) == kept_by(pruned, old, new) == longest_common(old, new)


def test_every_short_pair_is_minimal():
    texts = ["".join(letters) for size in range(5) for letters in product("abc", repeat=size)]
    for old, new in product(texts, repeat=2):
        assert kept_by(meiro.edit_script(old, new), old, new) == longest_common(old, new)


def test_longer_pairs_are_minimal():
    for old, new in random_pairs(400, 120):
        assert kept_by(meiro.edit_script(old, new), old, new) == longest_common(old, new)


@pytest.mark.parametrize(
    "search",
    [
        lambda long, short: furthest_runs(long, short, 10**9),
        lambda long, short: sparse_runs(long, short, 10**9),
        *(lambda *pair, tile=tile: finish(bit_table_runs(*pair, tile)) for tile in (1, 3, 8, 99)),
    ],
    ids=["furthest", "sparse", "tile-1", "tile-3", "tile-8", "one-tile"],
)
def test_each_pruned_search_is_minimal_by_itself(search):
    for pair in random_pairs(300, 60):
        short, long = sorted(pair, key=len)
        script = script_from_runs(search(long, short), len(long), len(short))
        assert kept_by(script, long, short) == longest_common(long, short)


def test_the_literal_search_follows_the_rules_of_the_edit_graph():
    search = graph_search("abc", "bc")
    # (1, 0) has f = 3, and (0, 1) has f = 4. From there on the diagonal is always nearest.
    assert [node for node, _ in search.steps()] == [(0, 0), (1, 0), (2, 1), (3, 2)]
    assert search.cost_so_far[3, 2] == 3
    for old, new in random_pairs(40, 14):
        search, frontier = graph_search(old, new), {(0, 0)}

        def order(node, search=search, old=old, new=new):
            dx, dy = len(old) - node[0], len(new) - node[1]
            return search.cost_so_far[node] + max(dx, dy), dx * dx + dy * dy

        least = order((0, 0))
        for node, reached in search.steps():
            assert order(node) == least
            frontier = (frontier | set(reached)) - {node}
            least = min(map(order, frontier), default=None)
        assert len(search.path) - 1 == len(old) + len(new) - longest_common(old, new)


def test_the_script_has_the_form_of_difflibs():
    for old, new in ("qabxcd", "abycdf"), ("", ""), ("", "a"), ("a", ""), ("same", "same"):
        assert meiro.edit_script(old, new) == difflib.SequenceMatcher(None, old, new).get_opcodes()
    assert meiro.edit_script(iter(b"ab"), range(97, 100))[-1]._asdict() == {
        "tag": "insert",
        "old_start": 2,
        "old_end": 2,
        "new_start": 2,
        "new_end": 3,
    }
    assert corners(meiro.edit_script("axb", "ayb")) == [(0, 0), (1, 1), (2, 1), (2, 2), (3, 3)]


def test_an_item_matches_itself_as_it_does_in_a_dict():
    nan = float("nan")
    old, new = [1, nan, 2, nan, 1], [2, nan, nan, 2]
    literal = script_from_path(graph_search(old, new).run())
    assert count_changes(meiro.edit_script(old, new)) == count_changes(literal) == (3, 2)


def test_items_are_compared_only_with_each_other():
    class Caseless(str):
        def __hash__(self):
            return hash(self.lower())

        def __eq__(self, other):
            return self.lower() == other.lower()

        def __ne__(self, other):
            return not self == other

    for old, new in ("xAbC", "aBcy"), ("AbCdEfGhIj", "bcdefghija"):
        script = meiro.edit_script(map(Caseless, old), map(Caseless, new))
        assert count_changes(script) == (1, 1)


@pytest.mark.parametrize("old", [[[1], [2]], None, 7])
def test_what_cannot_be_compared_is_refused(old):
    with pytest.raises(meiro.MeiroError, match="hashable"):
        meiro.edit_script(old, ["a"])


def test_a_new_paragraph_is_not_cut_in_two_by_a_blank_line():
    old = ["first", "a", "", "b", "last"]
    new = ["1st", "a", "x", "", "y", "", "b", "end"]
    assert meiro.edit_script(old, new)[2] == ("insert", 2, 2, 2, 5)


def test_a_long_route_with_detours_keeps_all_of_the_best_one():
    best = [(x, 1) for x in range(200_000)]
    walked = []
    for x, y in best:
        walked += [(x, y), (x, 2), (x, y), (x - 1, y), (x, y)] if x % 50 == 1 else [(x, y)]
    assert count_changes(meiro.edit_script(best, walked)) == (0, 4 * 4_000)


def test_heavy_edits_past_one_tile_report_progress_and_stay_minimal():
    old = [number // 20 for number in range(20_000)]  # too many matches to visit one by one
    new = old[8_000:] + old[:8_000]
    progress = list(edit_script_in_slices(old, new))
    assert len(progress) > 3
    assert [0, *progress, 1] == sorted([0, *progress, 1])
    assert kept_by(meiro.edit_script(old, new), old, new) == 12_000


@pytest.mark.parametrize(
    ("pair", "counts"),
    [
        ("changelog", (18, 263)),
        ("no_final_newline", (1, 2)),
        ("crlf", (7, 7)),
        ("repetitive_verbs", (4, 416)),
    ],
)
def test_published_pairs_have_their_known_counts(outside_data, pair, counts):
    old, new = (
        split(decode((outside_data / "diff" / pair / name).read_bytes()), "lines")
        for name in ("before.txt", "after.txt")
    )
    assert count_changes(meiro.edit_script(old, new)) == counts
    assert count_changes(script_from_path(graph_search(old, new).run())) == counts
