import json
import sys
from array import array
from types import SimpleNamespace

import pytest

from meiro.bridge import dispatch
from meiro.limits import whole_number


@pytest.fixture
def offer(monkeypatch):
    """Makes a function callable as `sample.work`, with one yield to a slice."""
    monkeypatch.setattr(dispatch, "SLICE_SECONDS", 0)

    def offer(work):
        module = SimpleNamespace(__all__=["work"], work=work, private=work)
        monkeypatch.setitem(sys.modules, "meiro.bridge.sample", module)

    return offer


def send(*blobs, **order):
    text, *blobs = dispatch.answer([json.dumps({"id": 1} | order).encode(), *blobs])
    return (json.loads(text), *blobs) if blobs else json.loads(text)


def call(*blobs, **keywords):
    return send(*blobs, name="sample.work", keywords=keywords)


def test_bytes_cross_at_any_depth(offer):
    offer(lambda files: {"back": [files[0]["data"][::-1], bytearray(b"x"), array("B", [7])]})
    reply = call(b"abc", files=[{"data": {"$bytes": 1}}])
    expected = {"result": {"back": [{"$bytes": 1}, {"$bytes": 2}, {"$bytes": 3}]}}
    assert reply == (expected, b"cba", b"x", b"\x07")


def test_any_text_survives(offer):
    offer(lambda text: text)
    assert call(text="迷路 🎲 \ud800\0") == {"result": "迷路 🎲 \ud800\0"}


def test_long_work_reports_progress_and_then_its_result(offer):
    def work():
        yield 0
        yield 0.5
        return "done"

    offer(work)
    assert [call(), send(), send()] == [{"progress": 0}, {"progress": 0.5}, {"result": "done"}]
    assert "bug" in send()


def test_cancelled_work_is_closed_and_forgotten(offer):
    ended = []

    def work():
        try:
            yield 0
        finally:
            ended.append(True)

    offer(work)
    call()
    assert not ended
    send(cancel=True)
    assert ended
    assert "bug" in send()


def test_bad_input_is_an_error_with_its_code_even_midway(offer):
    def work():
        yield 0
        whole_number("size", 0, 1, 9)

    offer(work)
    call()
    error = send()["error"]
    assert (error["code"], error["details"]["field"]) == ("range", "size")


@pytest.mark.parametrize("work", [lambda: 1 / 0, lambda: {1}, lambda: float("nan")])
def test_our_own_fault_comes_back_as_a_traceback(offer, work):
    offer(work)
    assert call()["bug"].startswith("Traceback")


@pytest.mark.parametrize("name", ["sample.private", "dispatch.answer"])
def test_only_listed_functions_can_be_called(offer, name):
    offer(lambda: None)
    assert "__all__" in send(name=name, keywords={})["bug"]


def test_running_out_of_memory_is_left_to_the_worker(offer):
    offer(lambda: bytes(1 << 60))
    with pytest.raises(MemoryError):
        call()
