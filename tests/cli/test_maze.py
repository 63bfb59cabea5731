import os
import tracemalloc

import pytest

from linked import maze_from_link
from maze_samples import MAZE
from meiro import generate_maze, read_maze, solve
from meiro.cli import main
from meiro.formats.mazes.writing import FORMATS, write_maze
from meiro.generate import ALGORITHMS
from meiro.map_code import encode_map


@pytest.fixture
def made(capsysbinary):
    def made(*words):
        assert main(["maze", *words]) == 0
        return capsysbinary.readouterr()

    return made


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_command_and_the_library_agree(algorithm, made):
    maze = generate_maze(9, 4, algorithm=algorithm, seed=42)
    assert made("--algorithm", algorithm, "--size", "9x4", "--seed", "42") == (
        str(maze).encode(),
        b"",
    )


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_with_and_without_the_solution(format, made):
    words = "--size", "300x250", "--seed", "", "--format", format
    maze = generate_maze(300, 250, seed="")
    assert made(*words).out == write_maze(maze, format)
    assert made(*words, "--solution").out == write_maze(maze, format, solve(maze))


@pytest.mark.parametrize("words", [[], ["--braid", "50"], ["--link", "#/maze?size=20"]])
def test_a_drawn_seed_is_reported_and_makes_the_maze_again(words, made):
    out, error = made(*words)
    seed = error.decode().removeprefix("seed: ").strip()
    assert out.decode() == str(generate_maze(20, 20, seed=seed, braid=50 * ("50" in words)))


def test_links(made):
    link = "https://example.org/a/#/maze?v=1&algorithm=prim&size=6x3&seed=a%26b&braid=20&run=x"
    expected = generate_maze(6, 3, algorithm="prim", seed="a&b", braid=20)
    assert made("--link", link) == (str(expected).encode(), b"")
    assert made("--link", f"#/maze?map={encode_map(MAZE)}").out.decode() == str(MAZE)
    daily = "#/daily?v=1&date=2027-01-31"
    assert made("--link", daily) == (str(maze_from_link(daily)).encode(), b"")


@pytest.mark.parametrize(("name", "begins"), [("m.png", b"\x89PNG"), ("m.json", b"{"), ("m", b"#")])
def test_the_extension_picks_the_format(name, begins, made, tmp_path):
    assert not made("--seed", "1", "-o", str(tmp_path / name)).out
    assert (tmp_path / name).read_bytes().startswith(begins)
    assert read_maze(tmp_path / name) == generate_maze(20, 20, seed=1)


def test_height_costs_a_streamed_maze_no_memory(made):
    def peak(rows):
        tracemalloc.start()
        made("--size", f"300x{rows}", "--seed", "1", "-o", os.devnull)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(400) + 100_000 > peak(4000)
