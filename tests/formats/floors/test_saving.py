"""A floor as JSON, as an array and as a Tiled map, which pytiled-parser reads back."""

import io
import json

import numpy as np
import pytest
import pytiled_parser
from PIL import Image

import meiro
from meiro.cli import main

FLOOR = meiro.generate_dungeon(seed="迷路", depth=3)


@pytest.mark.parametrize("depth", range(1, 7))
def test_a_tiled_loader_finds_the_floor(depth, tmp_path):
    floor = meiro.generate_dungeon(60, 30, seed="迷路", depth=depth)
    meiro.save_maze(floor, tmp_path / "floor.tmj")
    loaded = pytiled_parser.parse_map(tmp_path / "floor.tmj")
    ground, rooms, places = loaded.layers
    ((first, tile_set),) = loaded.tilesets.items()
    kinds = {first + number: tile.properties for number, tile in tile_set.tiles.items()}

    assert tuple("".join(kinds[n]["symbol"] for n in row) for row in ground.data) == floor.rows
    assert (tuple(loaded.map_size), loaded.properties["seed"]) == ((60, 30), "迷路")
    at = {o.name: (o.coordinates.x // 16, o.coordinates.y // 16) for o in places.tiled_objects}
    assert (at["stairs_up"], at["stairs_down"]) == (floor.stairs_up, floor.stairs_down)
    assert (at.get("key"), at.get("lock")) == (floor.key, floor.lock)
    for box, room in zip(rooms.tiled_objects, floor.rooms, strict=True):
        corner, far = np.min(room.tiles, 0) * 16, np.max(room.tiles, 0) * 16 + 16
        assert (box.name, *box.coordinates, *box.size) == (room.role, *corner, *(far - corner))
    blocked = [[not kinds[n]["walkable"] for n in row] for row in ground.data]
    assert meiro.solve(blocked, floor.stairs_up, floor.key or floor.stairs_down).length

    picture = Image.open(tmp_path / tile_set.image)
    assert picture.size == (tile_set.image_width, tile_set.image_height)
    looks = {picture.crop((16 * n, 0, 16 * n + 16, 16)).tobytes() for n in tile_set.tiles}
    assert len(looks) == len({tile.class_ for tile in tile_set.tiles.values()})


@pytest.mark.parametrize("extension", ["txt", "json", "svg", "png", "tmj"])
def test_the_library_saves_what_the_command_does(extension, tmp_path):
    ours, theirs = tmp_path / f"library.{extension}", tmp_path / f"command.{extension}"
    assert main(["dungeon", "--seed", "迷路", "--depth", "3", "-o", str(theirs)]) == 0
    assert (tmp_path / "meiro-tiles.png").exists() == (extension == "tmj")
    meiro.save_maze(FLOOR, ours)
    assert ours.read_bytes() == theirs.read_bytes()


def test_a_repainted_tile_set_stays_and_a_stream_gets_none(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["dungeon", "--format", "tiled"]) == 0
    out, remarks = capsys.readouterr()
    assert json.loads(out)["type"] == "map" and "-o FILE.tmj" in remarks
    assert not list(tmp_path.iterdir())
    (picture := tmp_path / "meiro-tiles.png").write_text("mine")
    meiro.save_maze(FLOOR, "floor.tmj")
    assert picture.read_text() == "mine"


def test_to_json_is_what_the_file_holds():
    meiro.save_maze(FLOOR, file := io.BytesIO(), format="json")
    assert FLOOR.to_json() == json.loads(file.getvalue())


def test_an_array_holds_the_tiles():
    codes, (x, y) = np.asarray(FLOOR), FLOOR.stairs_down
    assert (codes.shape, codes.dtype, codes[y, x]) == ((25, 80), np.uint8, ord(">"))
    assert tuple(map("".join, np.asarray(FLOOR, "U1"))) == FLOOR.rows


def test_a_floor_with_a_route_is_saved_as_its_maze(tmp_path):
    meiro.save_maze(FLOOR, tmp_path / "route.txt", solution=meiro.solve(FLOOR))
    assert meiro.read_maze(tmp_path / "route.txt") == FLOOR.to_maze()
