import hashlib
import io
import json
import re
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from meiro import MeiroError, generate_maze, limits
from meiro.cli.shape_input import shape_from
from meiro.grids import tiling_of
from meiro.grids.shapes import SHAPES, decode_mask, encode_mask, mask_of, size_for
from meiro.grids.shapes.drawings import DRAWINGS
from meiro.grids.shapes.stencil import Stencil
from meiro.grids.shapes.tracing import trace

GRIDS = ["square", "hex", "triangle"]
GOLDEN = json.loads((Path(__file__).parent / "golden.json").read_text("utf-8"))
each_grid = pytest.mark.parametrize("grid", GRIDS)


def pieces(mask, tiling):
    graph = nx.empty_graph(slot for slot, inside in enumerate(mask) if inside)
    graph.add_edges_from((a, b) for a in list(graph) for b in tiling.neighbours(a) if mask[b])
    return nx.number_connected_components(graph)


def advised(shape, grid):
    with pytest.raises(MeiroError, match="too fine for size 2x2") as refusal:
        mask_of(shape, tiling_of(grid, 2, 2))
    return tiling_of(
        grid, *map(int, re.search(r"try size (\d+)x(\d+)", str(refusal.value)).groups())
    )


def as_array(mask, tiling):
    return np.frombuffer(mask, np.uint8).reshape(tiling.rows, tiling.columns)


@pytest.fixture
def font(tmp_path):
    """Pillow's own, which is thin, and has little but ASCII."""
    (path := tmp_path / "font.ttf").write_bytes(ImageFont.load_default(10).font_bytes)
    return str(path)


@pytest.mark.parametrize("name", GOLDEN)
def test_a_released_shape_keeps_its_cells(name):
    tilings = [
        tiling_of(grid, *size) for grid in GRIDS for size in ((20, 20), (45, 31), (130, 121))
    ]
    tilings += [advised(name, grid) for grid in GRIDS]
    masks = b"/".join(mask_of(name, tiling) for tiling in tilings)
    assert hashlib.sha256(masks).hexdigest()[:16] == GOLDEN[name]


@each_grid
def test_every_shape_is_one_piece_from_the_size_that_is_advised(grid):
    assert set(GOLDEN) == set(SHAPES)
    for name in SHAPES:
        least = advised(name, grid)
        assert max(least.columns, least.rows) <= 20
        for more in 0, 1, 2, 7:
            tiling = tiling_of(grid, least.columns + more, least.rows + more)
            assert pieces(mask_of(name, tiling), tiling) == 1


@each_grid
@pytest.mark.parametrize("columns", [20, 21])
def test_a_symmetrical_drawing_gives_symmetrical_cells(grid, columns):
    tiling = tiling_of(grid, columns, 24)
    for name in "heart", "cat", "star", "ghost":
        spots = {tiling.spot(at) for at, inside in enumerate(mask_of(name, tiling)) if inside}
        both = min(spots)[0] + max(spots)[0]
        assert {(both - x, y) for x, y in spots} == spots, name


def test_a_shape_keeps_its_proportions_and_its_holes():
    for name, drawing in DRAWINGS.items():
        stencil, tiling = drawing.stencil(2), tiling_of("square", 60, 50)
        cells = as_array(mask_of(name, tiling), tiling)
        cells = cells[ndimage.find_objects(cells)[0]]
        picture = Image.frombytes("L", (stencil.width, stencil.height), stencil.pixels)
        assert cells.shape[1] / cells.shape[0] == pytest.approx(picture.width / picture.height, 0.1)
        assert (np.asarray(picture.resize(cells.shape[::-1])) == cells).mean() > 0.92, name


@each_grid
@pytest.mark.parametrize(("text", "count"), [("Mia", 4), ("jill", 6), ("Hi, Bo!", 8), ("I", 1)])
def test_a_name_keeps_every_letter_and_dot_and_is_joined_up(grid, text, count, font):
    pattern = shape_from(None, text, font)
    tiling = advised(pattern, grid)
    letters, mask = trace(pattern, tiling), mask_of(pattern, tiling)
    assert (pieces(letters, tiling), pieces(mask, tiling)) == (count, 1)
    assert all(cell >= letter for cell, letter in zip(mask, letters, strict=True))
    assert sum(mask) - sum(letters) <= 0.08 * sum(letters), "the bridges are short"


def test_thin_letters_are_made_three_cells_thick_and_keep_their_counters(font):
    pattern = shape_from(None, "Phoebe", font)
    tiling = advised(pattern, "square")
    cells = as_array(trace(pattern, tiling), tiling)
    assert ndimage.binary_opening(cells, np.ones((3, 3))).sum() > 0.8 * cells.sum()
    assert ndimage.label(ndimage.binary_fill_holes(cells) & ~cells.astype(bool))[1] == 5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Aあ", r"the font has no letter 'あ' \(U\+3042\)"),
        (" \n", "empty"),
        ("x" * (limits.SHAPE_TEXT_LENGTH + 1), "the limit is"),
    ],
)
def test_a_text_that_cannot_be_a_shape_is_refused(text, cause, font):
    with pytest.raises(MeiroError, match=cause):
        shape_from(None, text, font)


@pytest.mark.parametrize(
    ("mode", "paper", "ink", "format", "outline"),
    [
        ("L", 255, 0, "PNG", False),
        ("L", 0, 255, "PNG", False),
        ("L", 255, 0, "PNG", True),
        ("1", 1, 0, "BMP", False),
        ("RGB", (250, 240, 220), (250, 200, 40), "JPEG", False),
        ("RGBA", (0, 0, 0, 0), (255, 255, 255, 255), "PNG", False),
        ("I;16", 60000, 9000, "PNG", False),
    ],
)
def test_a_silhouette_gives_its_shape_however_it_was_saved(
    mode, paper, ink, format, outline, tmp_path
):
    image = Image.new(mode, (900, 700), paper)
    corners = [(200, 100), (700, 100), (700, 350), (450, 350), (450, 600), (200, 600)]
    ImageDraw.Draw(image).polygon(corners, None if outline else ink, ink, 5 if outline else 1)
    ImageDraw.Draw(image).rectangle((20, 20, 23, 23), ink)  # dirt
    image.save(path := tmp_path / "shape.picture", format)
    expected = np.ones((12, 12), np.uint8)
    expected[6:, 6:] = 0
    assert mask_of(shape_from(str(path), None, None), tiling_of("square", 12, 12)) == bytes(
        expected
    )


def test_a_blank_picture_and_a_file_that_is_none_are_refused(tmp_path):
    Image.new("RGB", (50, 50), "white").save(blank := tmp_path / "blank.png")
    (cut := tmp_path / "cut.png").write_bytes(blank.read_bytes()[:60])
    for shape, cause in (blank, "empty"), (cut, "cannot be read"), ("unicorn", "one of heart"):
        with pytest.raises(MeiroError, match=cause):
            shape_from(str(shape), None, None)


@each_grid
def test_an_array_of_the_mazes_size_is_taken_cell_for_cell_and_its_pieces_joined(grid):
    random, tiling = np.random.default_rng(3), tiling_of(grid, 14, 11)
    for _ in range(30):
        array = random.random((11, 14)) < random.uniform(0.05, 0.7)
        mask = mask_of(array, tiling)
        assert (as_array(mask, tiling) >= array).all()
        assert pieces(mask, tiling) == 1
        assert mask_of(as_array(mask, tiling).tolist(), tiling) == mask


def test_an_array_of_another_size_is_scaled():
    array = [[1, 0, 1], [1, 1, 1]]
    maze = generate_maze(9, 6, shape=array, seed=1)
    assert maze.grid.mask == bytes(np.kron(array, np.ones((3, 3))).astype(np.uint8))


@pytest.mark.parametrize(
    ("array", "cause"),
    [
        (np.zeros((4, 4)), "empty"),
        ([[]], "empty"),
        ([], "2-D"),
        ([1, 0], "2-D"),
        (["#.", ".#"], "2-D"),
        (np.ones((2, 2, 3)), "2-D"),
        (io.BytesIO(), "2-D"),
        ([[1, 1], [1]], "different lengths"),
        (np.indices((40, 40)).sum(0) % 2, "try size 40x40"),
    ],
)
def test_a_bad_array_is_refused(array, cause):
    with pytest.raises(MeiroError, match=cause):
        generate_maze(10, 10, shape=array)


def test_pieces_of_a_stencil_are_scipys():
    random = np.random.default_rng(1)
    for _ in range(40):
        array = (random.random((9, 13)) < 0.35).astype(np.uint8)
        assert len(Stencil(13, bytes(array)).pieces()) == ndimage.label(array, np.ones((3, 3)))[1]


def test_a_mask_travels_whole_or_is_refused(font):
    pattern = shape_from(None, "Olivia", font)
    tiling = tiling_of("hex", *size_for(pattern, tiling_of("hex", 2, 2)))
    code = encode_mask(mask := mask_of(pattern, tiling))
    assert decode_mask(code, tiling) == mask
    assert len(code) < 600
    assert decode_mask("1Y2RkYGQEAA751c798a", tiling_of("square", 5, 1)) == b"\1\1\0\1\1"
    with pytest.raises(MeiroError, match="mask is damaged"):
        decode_mask(code[:-3], tiling)
    with pytest.raises(MeiroError, match="another size than 9x9"):
        decode_mask(code, tiling_of("hex", 9, 9))
