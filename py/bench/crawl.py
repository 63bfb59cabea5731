"""The crawl: how its bots fare, and how long a turn takes in the browser."""

import json
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median, quantiles
from typing import NamedTuple

from bench.bots import BOTS, turns_of
from bench.harness import Bound, Row, at_most, figure
from meiro.games.crawl import saves, tables
from meiro.games.crawl.turns import new_game

# By version. They are for measuring alone: tune the tables on "tune-0", "tune-1" and so on.
_SEEDS = {
    1: [f"unseen-{number}" for number in range(200)],
    2: [f"fresh-{number}" for number in range(200)],
}
_WINS = {
    "random": at_most(0),
    "head-on": at_most(14.5),
    "rush": at_most(14.5),
    "careful": Bound(35, 70),
}
_PACE = (119.5, 1199.5)  # the careful bot's median turns in version 2: floor 1, and a whole win
_FRAME_MS = 1000 / 60

_REPLAY = """async ([seed, version, actions]) => {
  await client.engine.call("crawl.begin", { seed, version });
  const times = [];
  let frame;
  for (const [verb, what, target] of actions) {
    const began = performance.now();
    frame = await client.engine.call("crawl.act", { verb, what, target });
    times.push(performance.now() - began);
  }
  return [times, frame.save];
}"""


class _Ending(NamedTuple):
    outcome: str  # "playing" if it stalled
    cause: str
    turns: int
    first_floor: int | None  # the turns that it took, if it was left alive


def _ending(bot: str, version: int, seed: str) -> _Ending:
    game = new_game(seed, version)
    below = [game.turn for _ in turns_of(game, BOTS[bot]()) if game.level.depth > 1]
    return _Ending(game.outcome, game.cause, game.turn, min(below, default=None))


def _pace(name: str, endings: list[_Ending]) -> Iterator[Row]:
    first = median(ending.first_floor for ending in endings if ending.first_floor)
    whole = median(ending.turns for ending in endings if ending.outcome == "won")
    for work, turns, most in zip(("floor 1", "win"), (first, whole), _PACE, strict=True):
        yield figure(f"{name}, the careful bot's median {work}", turns, "turns", must=at_most(most))


def _worst_killer(work: str, endings: list[_Ending]) -> Row:
    deaths = Counter(ending.cause for ending in endings if ending.outcome == "lost")
    note = ", ".join(f"{cause} {count}" for cause, count in deaths.most_common(4))
    share = 100 * max(deaths.values()) / deaths.total()
    return figure(work, share, "%", must=at_most(35), note=f"of {deaths.total()}: {note}")


def _balance(version: int) -> Iterator[Row]:
    name, seeds, endings = f"Crawl v={version}", _SEEDS[version], {}
    with ProcessPoolExecutor() as pool:
        for bot, must in _WINS.items():
            endings[bot] = list(pool.map(partial(_ending, bot, version), seeds))
            wins = [ending.turns for ending in endings[bot] if ending.outcome == "won"]
            note = f"{len(seeds)} seeds" + (
                f"; a win takes {median(wins):.0f} turns" if wins else ""
            )
            share = 100 * len(wins) / len(seeds)
            yield figure(f"{name}, wins by the {bot} bot", share, "%", must=must, note=note)
    # The random bot is left out: it seldom leaves the first rooms, and so dies of the dark.
    for bot in ("head-on", "rush", "careful"):
        yield _worst_killer(f"{name}, the {bot} bot's deaths to one monster", endings[bot])
    stalls = sum(ending.outcome == "playing" for games in endings.values() for ending in games)
    yield figure(f"{name}, bot games that stall", stalls, must=at_most(0))
    if version > 1:
        yield from _pace(name, endings["careful"])


def _turn_time() -> Row:
    """Whole round trips to the worker, with the frame and the save that each one brings."""
    from bench.browser import WALL_CLOCK, chromium, desktop_page, hosted
    from sitebuild.probe import build_probe

    times = []
    with hosted(lambda folder: build_probe(folder, "")) as server, chromium() as browser:
        page = desktop_page(browser)
        page.goto(server.address)
        for version, (seed, *_) in _SEEDS.items():
            game = new_game(seed, version)
            actions = [list(action) for action, _ in turns_of(game, BOTS["careful"]())]
            taken, save = page.evaluate(_REPLAY, [seed, version, actions])
            if json.loads(save) != json.loads(json.dumps(saves.save(game))):
                raise RuntimeError(f"Pyodide played another game from the seed {seed}")
            times += taken
    note = f"{WALL_CLOCK}; {len(times)} turns, median {median(times):.1f} ms"
    slow = quantiles(times, n=20)[-1]
    work = "Crawl, a turn in Chromium at the 95th percentile"
    return figure(work, slow, "ms", must=at_most(_FRAME_MS), note=note)


def rows() -> Iterator[Row]:
    yield _turn_time()
    for version in tables.EDITIONS:
        yield from _balance(version)
