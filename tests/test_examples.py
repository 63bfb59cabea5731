"""The programs in examples/ run, and do what they say."""

import json
import re
import runpy
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import networkx as nx
import pytest

import meiro

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"


def test_the_game_is_won_by_its_keys(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    import pygame

    game = runpy.run_path(EXAMPLES / "pygame_maze.py")
    maze = meiro.generate_maze(6, 6, seed=1)
    key_of = {step: key for key, step in game["STEPS"].items()}
    route = [key_of[u - x, v - y] for (x, y), (u, v) in pairwise(meiro.solve(maze).path)]

    def press(keys):
        pygame.event.clear()
        for key in keys:
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key))
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    pygame.display.init()
    try:
        screen = pygame.display.set_mode((game["WINDOW"],) * 2)
        press(route[:-1])
        assert not game["play"](screen, maze)
        press([pygame.K_UP, pygame.K_h, *route])  # a wall first, and with the hint on
        assert game["play"](screen, maze)
        game["main"]()  # the QUIT that is left over ends it
        assert pygame.display.get_caption()[0].startswith("Level 1")
    finally:
        pygame.quit()


@pytest.mark.filterwarnings("error::UserWarning")
def test_the_environment_passes_gymnasiums_checker(capsys):
    import gymnasium
    from gymnasium.utils.env_checker import check_env

    runpy.run_path(EXAMPLES / "gymnasium_maze.py", run_name="__main__")
    assert re.search(r"Return -(\d+), for a shortest route of \1\.", capsys.readouterr().out)
    check_env(gymnasium.make("Meiro-v0").unwrapped)


def test_the_dataset_is_varied_and_its_routes_are_shortest(tmp_path):
    command = [sys.executable, EXAMPLES / "dataset.py", "--count", "210"]
    subprocess.run(command, cwd=tmp_path, check=True)
    records = list(map(json.loads, (tmp_path / "mazes.jsonl").read_text().splitlines()))
    assert [record["seed"] for record in records] == list(range(210))
    assert len({(record["algorithm"], record["braid"]) for record in records}) == 21
    for record in records[::11]:
        tiles, path = record["tiles"], list(map(tuple, record["path"]))
        graph = nx.grid_2d_graph(len(tiles[0]), len(tiles))
        graph.remove_nodes_from([(x, y) for x, y in graph if tiles[y][x] == "#"])
        shortest = nx.shortest_path_length(graph, tuple(record["start"]), tuple(record["goal"]))
        assert nx.is_path(graph, path) and len(path) - 1 == record["length"] == shortest
