"""Every link in docs/lesson.md opens, and shows what the lesson says that it does."""

import re
from pathlib import Path

from browser.routes import OPEN_MODE
from meiro.bridge.lab import build, code, search
from meiro.cli.play import USUAL_PORTS
from meiro.cli.site_server import HOST
from meiro.exercises.record import Record
from meiro.exercises.tasks import TASKS
from meiro.slices import finish

LESSON = Path(__file__).resolve().parents[2] / "docs" / "lesson.md"
TEXT = LESSON.read_text("utf-8")
HOME = f"http://{HOST}:{USUAL_PORTS[0]}/"
TARGETS = re.findall(r"\]\((.*?)\)", TEXT)
LINKS = [target.removeprefix(HOME) for target in TARGETS if target.startswith(HOME)]


def item_with(part):
    """The link that has this in it, and the numbers in the rest of its item."""
    (link,) = (link for link in LINKS if part in link)
    words = re.split(r"\n(?!  )", TEXT.partition(f"{link})")[2])[0]
    return link, [int(number) for number in re.findall(r"\d+", words)]


def race(part):
    link, stated = item_with(part)
    lanes = finish(search.begin(link))["lanes"]
    return stated, [(lane["length"], len(lane["steps"]["order"])) for lane in lanes]


def test_every_link_opens_and_the_page_keeps_all_of_its_fields(visit):
    assert all(
        target.startswith(HOME) or (LESSON.parent / target.partition("#")[0]).is_file()
        for target in TARGETS
    )
    page = visit(LINKS[0], reduced_motion="reduce")
    for link in LINKS:
        assert page.evaluate(OPEN_MODE, link) == "ready", link
        # The engine rewrites an address with the fields that it took, and drops any other.
        if "/lab/" in link:
            page.wait_for_url(re.compile("&step="))
        assert set(link.split("&")) <= set(page.url[page.url.index("#") :].split("&"))


def test_it_takes_45_minutes_and_has_each_exercise_in_order():
    assert sum(map(int, re.findall(r"\*\*(\d+) min", TEXT))) == 45
    exercises = [name for name in TASKS if TASKS[name].trials]
    assert re.findall(r"\[Exercise \d.*task=([\w-]+)", TEXT) == exercises


def test_its_figures_are_the_engines():
    link, stated = item_with("rival=prim")
    assert stated == [len(each["deadEnds"]) for each in finish(build.begin(link))["builds"]]
    stated, ((fewest, _), (cheapest, _)) = race("search=bfs")
    assert stated == [code.MUD_COST, fewest, cheapest]
    stated, ((cost, dijkstra), (same, astar)) = race("search=dijkstra")
    assert stated == [dijkstra, astar] and cost == same
    stated, ((cost, visited), (best, _)) = race("weight=")
    assert stated == [visited, cost] and cost > best
    link, stated = item_with("task=search")
    assert stated == [code.judge(link, 0, Record().pack())["figures"]["astar"]]
