import io
import json
from xml.etree import ElementTree

import pytest
from PIL import Image

from meiro import MeiroError, generate_dungeon, read_maze, solve
from meiro.cli import main
from meiro.formats.floors.picture import TILE

FLOOR = next(floor for seed in range(50) if (floor := generate_dungeon(seed=seed, depth=2)).key)
OPTIONS = ("--seed", FLOOR.seed, "--depth", "2")


@pytest.fixture
def made(capsysbinary):
    def made(*words):
        assert main(["dungeon", *words]) == 0
        return capsysbinary.readouterr()

    return made


def test_the_command_and_the_library_agree(made):
    assert made(*OPTIONS) == (str(FLOOR).encode(), b"")
    wide = generate_dungeon(100, 30, seed="迷路")
    assert made("--seed", "迷路", "--size", "100x30").out == str(wide).encode()


def test_a_drawn_seed_is_reported_and_makes_the_floor_again(made):
    text, note = made()
    assert made("--seed", note.decode().removeprefix("seed: ").strip()).out == text


def test_json_holds_the_whole_floor(made):
    data = json.loads(made(*OPTIONS, "--format", "json").out)
    assert (data["format"], data["version"]) == ("meiro-dungeon", 1)
    assert generate_dungeon(data["width"], data["height"], **data["recipe"]) == FLOOR
    assert (data["tiles"], data["fingerprint"]) == (list(FLOOR.rows), FLOOR.fingerprint)
    for name, tile in ("stairs_up", "<"), ("stairs_down", ">"), ("key", "k"), ("lock", "="):
        x, y = data[name]
        assert data["tiles"][y][x] == tile
    assert set("".join(data["tiles"])) <= set(data["legend"])
    assert data["rooms"][data["landmark"]["room"]]["kind"] == "landmark"
    assert [room["role"] for room in data["rooms"]] == [room.role for room in FLOOR.rooms]


@pytest.mark.parametrize("name", ["floor.txt", "floor.json"])
def test_a_floor_reads_back_as_a_map_to_solve(made, tmp_path, name):
    assert made(*OPTIONS, "-o", str(tmp_path / name)) == (b"", b"")
    maze = read_maze(tmp_path / name)
    assert maze.tiles() == bytes(tile not in '.+#<>=k"~' for tile in "".join(FLOOR.rows))
    path = solve(maze).path
    assert (tuple(path[0]), tuple(path[-1])) == (FLOOR.stairs_up, FLOOR.stairs_down)


def test_the_png_gives_each_kind_of_tile_a_look_of_its_own(made):
    data = made(*OPTIONS, "--format", "png").out
    image = Image.open(io.BytesIO(data))
    kinds_by_look = {}
    for y, row in enumerate(FLOOR.rows, 1):
        for x, tile in enumerate(row.replace("|", "-"), 1):
            middle = (x * TILE + 4, y * TILE + 4, x * TILE + 12, y * TILE + 12)
            kinds_by_look.setdefault(image.crop(middle).tobytes(), set()).add(tile)
    assert max(map(len, kinds_by_look.values())) == 1
    with pytest.raises(MeiroError, match="dungeon"):
        read_maze(io.BytesIO(data))


def test_the_svg_keeps_a_seed_as_text_and_has_every_pillar(made):
    seed = '</title><script>&"\x01'
    svg = ElementTree.fromstring(made("--seed", seed, "--format", "svg").out)
    assert svg.find("{*}title").text.endswith(seed[:-1] + "\ufffd")
    pillars = {(int(dot.get("cx")), int(dot.get("cy"))) for dot in svg.find("*[@id='pillars']")}
    rows = generate_dungeon(seed=seed).rows
    assert {(x // TILE - 1, y // TILE - 1) for x, y in pillars} == {
        (x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == "O"
    }


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--size", "10x5"], "size 10x5 is too small: a floor is from 40x20 to 200x100 tiles"),
        (["--size", "999999999x25"], "too large"),
        (["--size", "wide"], "size must look like"),
        (["--depth", "0"], "depth must be"),
        (["--maze-version", "3"], "needs a newer Meiro"),
    ],
)
def test_bad_options_give_one_line_and_leave_the_file_alone(words, cause, capsys, tmp_path):
    kept = tmp_path / "kept.txt"
    kept.write_text("kept")
    assert main(["dungeon", *words, "-o", str(kept)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert kept.read_text() == "kept"
