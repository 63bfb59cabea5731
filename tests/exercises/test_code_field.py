import re
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from meiro import MeiroError, limits
from meiro.exercises.code_field import pack_code, unpack_code
from meiro.exercises.starters import BACKTRACKER
from meiro.links import to_base64url


@given(st.text())
def test_any_text_comes_back_from_a_field_that_chat_programs_leave_whole(code):
    field = pack_code(code)
    assert re.fullmatch(r"[\w-]+z", field, re.ASCII)
    assert unpack_code(field) == code


def test_a_field_that_was_once_shared_still_opens():
    assert unpack_code("eNorKMrMK9FQf7F_-4vt69U1uQBBcQeDz") == "print('迷路')\n"


def test_a_link_that_is_cut_or_changed_is_refused():
    field = pack_code(BACKTRACKER)
    changed = field[:40] + ("B" if field[40] == "A" else "A") + field[41:]
    for damaged in [changed, "迷路", *(field[:end] for end in range(len(field) - 1))]:
        with pytest.raises(MeiroError, match="cut short"):
            unpack_code(damaged)


def test_the_limit_counts_characters_once_inflated():
    longest = "迷" * limits.CODE_LENGTH
    assert unpack_code(pack_code(longest)) == longest
    with pytest.raises(MeiroError, match="20,000"):
        pack_code(longest + "#")
    for length in limits.CODE_LENGTH + 1, 10_000_000:
        with pytest.raises(MeiroError, match="20,000"):
            unpack_code(to_base64url(zlib.compress(b"#" * length)) + "z")
