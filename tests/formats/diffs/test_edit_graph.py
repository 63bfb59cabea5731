import io
import re
import shutil
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from meiro import limits
from meiro.diff import edit_script
from meiro.diff.graph import graph_search
from meiro.formats.colours import THREAD
from meiro.formats.diffs import edit_graph

LONG = [str(number) for number in range(900)]


def draw(old, new, format="svg"):
    return edit_graph.draw_edit_graph(old, new, edit_script(old, new), format)


def layers(svg):
    return {group.get("id"): list(group) for group in ElementTree.fromstring(svg)}


def points(element):
    return [tuple(map(float, p.split())) for p in re.split("[ML]", element.get("d"))[1:]]


def thread_pixels(png):
    return (np.asarray(Image.open(io.BytesIO(png)).convert("RGB")) == THREAD).all(axis=2)


def test_the_picture_has_the_matches_the_searched_nodes_and_the_path():
    old, new = list("abcabba"), list("cbabac")
    search, drawn = graph_search(old, new), layers(draw(old, new))
    search.run()
    path = points(drawn["path"][0])
    (left, top), cell = path[0], (path[-1][0] - path[0][0]) / len(old)

    def nodes(spots):
        return [((x - left) / cell, (y - top) / cell) for x, y in spots]

    dots = [(float(dot.get("cx")), float(dot.get("cy"))) for dot in drawn["searched"]]
    matches = {(x, y) for x, a in enumerate(old) for y, b in enumerate(new) if a == b}
    assert nodes(path) == search.path
    assert set(nodes(dots)) == search.expanded
    assert set(nodes(points(drawn["matches"][0])[::2])) == matches


def test_labels_stay_text():
    old = ["<b>&amp;\n", "\x01\udce9\uffff", "迷" * 50]
    labels = [label.text for label in layers(draw(old, []))["labels"]]
    assert {"<b>&amp;", "���", "迷" * 12 + "…"} <= set(labels)


def test_a_search_that_is_stopped_says_so_and_still_shows_a_path(monkeypatch):
    monkeypatch.setattr(limits, "GRAPH_NODES", 50)
    svg = draw(LONG, LONG[:300] + LONG[400:])
    assert b"50 nodes searched, then stopped" in svg
    assert b"100 removed, 0 added, 800 kept" in svg
    assert len(points(layers(svg)["path"][0])) == 4


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="rsvg-convert is not installed")
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ([], []),
        (["one", "迷路"], ["迷路", "\udce9"]),
        (LONG[:150], LONG[9:150]),
        (LONG, []),
        (LONG, LONG[50:]),
    ],
    ids=["empty", "named", "unnamed", "all-removed", "zoomed-out"],
)
def test_another_renderer_puts_the_path_where_the_png_does(old, new):
    rendered = subprocess.run(
        ["rsvg-convert"], input=draw(old, new), capture_output=True, check=True
    )
    theirs, ours = thread_pixels(rendered.stdout), thread_pixels(draw(old, new, "png"))
    assert theirs.shape == ours.shape
    assert (theirs & ours).sum() > ours.sum() / 2 > 20
