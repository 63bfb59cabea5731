import random
import re
from itertools import product
from math import hypot
from xml.etree import ElementTree

import networkx as nx
import pytest

import meiro
from meiro import limits
from meiro.bridge.lab import search
from meiro.editing import mud_code
from meiro.formats.mazes.writing import write_maze
from meiro.map_code import encode_map
from meiro.search.tile_search import POLICIES
from meiro.slices import finish
from search.tile_maps import drawn, random_problems


def begin(maze, options=""):
    return finish(search.begin(f"#/lab/search?v=1&map={encode_map(maze)}&{options}"))


@pytest.mark.parametrize("name", POLICIES)
@pytest.mark.parametrize("diagonal", [0, 1])
def test_the_steps_end_at_exactly_the_librarys_result(name, diagonal):
    for maze in random_problems(60):
        (lane,) = begin(maze, f"search={name}&diagonal={diagonal}")["lanes"]
        solution = meiro.solve(maze, algorithm=name, diagonal=bool(diagonal))
        steps = lane["steps"]
        assert (lane["length"], lane["path"], len(steps["order"])) == solution

        done, reached = steps["doneAt"], steps["reachedAt"]
        assert [done[place] for place in steps["order"]] == list(range(1, solution.expanded + 1))
        for step, size in enumerate(steps["frontier"]):
            waiting = [
                0 <= a <= step and not 0 < b <= step for a, b in zip(reached, done, strict=True)
            ]
            assert sum(waiting) == size
        if solution.path:
            places = [y * maze.width + x for x, y in solution.path]
            assert steps["order"][-1] == places[-1]
            assert [steps["parents"][place] for place in places] == [-1, *places[:-1]]


def test_scores_are_those_known_at_the_step():
    begin(drawn("S... .##. ...G"), "rival=greedy")
    assert search.scores(1, 0) == [{"place": 1, "g": None, "h": 4, "f": None}] * 2
    assert [(each["g"], each["f"]) for each in search.scores(1, 1)] == [(1, 5), (1, 4)]
    assert search.scores(99, 9) == []


def muddied(maze, dice):
    total = maze.width * maze.height
    mud = {place for place in range(total) if dice.random() < 0.3}
    return mud, f"v=2&mud={mud_code(mud, total)}"


@pytest.mark.parametrize("diagonal", [0, 1])
def test_mud_costs_what_networkx_says_and_a_weight_stays_within_its_bound(diagonal):
    dice, misled = random.Random(2), 0
    for maze in random_problems(60):
        mud, fields = muddied(maze, dice)
        graph = nx.DiGraph()
        graph.add_nodes_from([maze.start, *maze.goals])
        for x, y, dx, dy in product(range(maze.width), range(maze.height), *[(-1, 0, 1)] * 2):
            tiles = product((x, x + dx), (y, y + dy))
            if (diagonal or not dx * dy) and not any(maze.is_wall(*tile) for tile in tiles):
                toll = 5 if (y + dy) * maze.width + x + dx in mud else 1
                graph.add_edge((x, y), (x + dx, y + dy), weight=toll * hypot(dx, dy))
        costs = nx.single_source_dijkstra_path_length(graph, maze.start)
        best = min((costs[goal] for goal in maze.goals if goal in costs), default=None)
        for name in "astar", "dijkstra", "dead-end-fill":
            run = begin(maze, f"{fields}&diagonal={diagonal}&weight=300&rival={name}")
            weighted, plain = (lane["length"] for lane in run["lanes"])
            assert plain == run["shortest"] == pytest.approx(best)
            assert best is None or plain <= weighted <= 3 * plain
            misled += weighted != plain
    assert misled


@pytest.mark.parametrize("options", [*(f"search={name}" for name in POLICIES), "weight=250"])
def test_the_head_of_the_queue_is_what_is_visited_next(options):
    dice = random.Random(3)
    for maze in random_problems(25):
        (lane,) = begin(maze, f"{muddied(maze, dice)[1]}&diagonal=1&{options}")["lanes"]
        steps = lane["steps"]
        for step in range(steps["fills"], len(steps["order"])):
            (queue,) = search.queues(step)
            assert (len(queue), queue[0]["place"]) == (
                steps["frontier"][step],
                steps["order"][step],
            )


def test_new_options_need_version_2_and_a_link_carries_the_lowest():
    maze = drawn("S..G")
    assert begin(maze, "weight=300&label=g")["link"].endswith("&search=astar")
    assert "v=1" in begin(maze, "v=2&weight=100&label=f")["link"]
    for field in "weight=0", "label=g":
        link = begin(maze, f"v=2&{field}")["link"]
        assert link.startswith("#/lab/search?v=2&")
        assert link.endswith(field)


def test_breadth_first_goes_straight_with_diagonals_and_says_how_many_moves():
    (lane,) = finish(search.begin("#/lab/search?ground=field&search=bfs&diagonal=1"))["lanes"]
    assert (lane["path"], lane["moves"]) == ([(x, 9) for x in range(4, 23)], 18)


def test_a_map_too_large_to_animate_still_gets_its_route(monkeypatch):
    monkeypatch.setattr(limits, "ANIMATED_TILES", 100)
    maze = meiro.generate_maze(9, 9, seed=1)
    (lane,) = begin(maze, "search=greedy&rival=bfs")["lanes"]
    assert (lane["steps"], lane["path"]) == (None, meiro.solve(maze).path)


def test_the_picture_has_each_search_with_what_it_visited():
    lanes = begin(drawn("..... .S.#G ....."), "rival=dijkstra")["lanes"]
    svg = ElementTree.fromstring(search.picture(["A* <1>", "Dijkstra"]))
    assert [text.text for text in svg.iterfind(".//{*}text")] == ["A* <1>", "Dijkstra"]
    for number, lane in enumerate(lanes, 1):
        boxes = re.findall(r"M(\d+) \d+H(\d+)", svg.find(f"*[@id='visited-{number}']")[0].get("d"))
        assert sum(int(right) - int(left) for left, right in boxes) == 20 * len(
            lane["steps"]["order"]
        )
        assert svg.find(f"*[@id='route-{number}']")[0].get("d").count("L") == lane["length"]


def test_the_map_file_is_the_map_with_its_route():
    maze = drawn("S... .##. ...G")
    begin(maze, "search=bfs")
    assert search.map_file("png") == write_maze(maze, "png", meiro.solve(maze, algorithm="bfs"))


@pytest.mark.parametrize("field", ["search=auto", "rival=hare", "diagonal=2"])
def test_a_bad_option_is_named(field):
    with pytest.raises(meiro.MeiroError, match="^" + field.split("=")[0]):
        begin(drawn("SG"), field)
