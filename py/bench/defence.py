"""Defence: how its bots fare, and whether the page keeps up with it."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from statistics import median, quantiles

from bench.defence_bots import BOTS, maze_builder, play
from bench.harness import Bound, Row, at_least, at_most, figure
from meiro.games.defence import codes
from meiro.games.defence.address import Address
from meiro.games.defence.game import Game
from meiro.games.defence.tables import TOWERS, WAVES

# The tables were tuned on the seeds "tune-0" to "tune-39", and never on these.
_SEEDS = [f"fresh-{number}" for number in range(200)]
_WINS = {"random": at_most(0), "no maze": at_most(9.5), "maze": Bound(40, 80)}
_FRAME_MS = 1000 / 60
_TICK_MS = 75  # as the page shows a wave
_FRAMES = 120
_ROUNDS = 3

_PREVIEW_EVERY_TILE = """async ([seed, code]) => {
  const { ground } = await client.engine.call("defence.begin", { seed, date: null, code });
  const times = [];
  for (let y = 0; y < ground.height; y++) {
    for (let x = 0; x < ground.width; x++) {
      const began = performance.now();
      await client.engine.call("defence.preview", { tool: "wall", x, y });
      times.push(performance.now() - began);
    }
  }
  return times;
}"""

_FRAME_RATE = """async ([skipped, frames]) => {
  const nextFrame = () => new Promise(requestAnimationFrame);
  for (let frame = 0; frame < skipped; frame++) await nextFrame();
  const began = await nextFrame();
  let now;
  for (let frame = 0; frame < frames; frame++) now = await nextFrame();
  return (1000 * frames) / (now - began);
}"""


def _wins(seed: str) -> dict[str, Game]:
    games = {name: play(bot, seed) for name, bot in BOTS.items()}
    return {name: game for name, game in games.items() if game.outcome == "won"}


def _minutes_of_waves(won: Game) -> float:
    games = (Game.replay(won.field, won.turns[: wave + 1]) for wave in range(len(WAVES)))
    return sum(1 for game in games for _ in game.battle().ticks()) * _TICK_MS / 60_000


def balance() -> Iterator[Row]:
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(_wins, _SEEDS))
    wins = {bot: sum(bot in result for result in results) for bot in BOTS}
    for bot, must in _WINS.items():
        share, note = 100 * wins[bot] / len(_SEEDS), f"{len(_SEEDS)} seeds"
        yield figure(f"Defence, wins by the {bot} bot", share, "%", must=must, note=note)
    for kind in TOWERS:
        held = wins[f"maze, {kind} only"]
        work, note = f"Defence, the maze bot with only the {kind}", f"{held} against {wins['maze']}"
        yield figure(work, held / wins["maze"], "x its wins", must=at_most(0.5), note=note)
    won = [result["maze"] for result in results if "maze" in result]
    moves = median(sum(map(len, game.turns)) for game in won)
    work, note = "Defence, the waves of the maze bot's median win", f"and {moves:.0f} moves"
    yield figure(work, median(map(_minutes_of_waves, won)), "minutes", note=note)


def _a_win() -> tuple[str, Game]:
    games = ((seed, play(maze_builder, seed)) for seed in _SEEDS)
    return next((seed, game) for seed, game in games if game.outcome == "won")


def frames() -> Iterator[Row]:
    from bench.browser import WALL_CLOCK, chromium, desktop_page, hosted
    from sitebuild.probe import build_probe
    from sitebuild.site import build_site

    seed, game = _a_win()
    with hosted(lambda folder: build_probe(folder, "")) as server, chromium() as browser:
        page = desktop_page(browser)
        page.goto(server.address)
        times = []
        for wave in range(len(WAVES)):
            code = codes.encode([*game.turns[:wave], []], seed)
            times += page.evaluate(_PREVIEW_EVERY_TILE, [seed, code])
    yield figure(
        "Defence, a route's preview in Chromium at the 95th percentile",
        quantiles(times, n=20)[-1],
        "ms",
        must=at_most(_FRAME_MS),
        note=f"{WALL_CLOCK}; every tile before every wave, median {median(times):.1f} ms",
    )

    fullest = max(range(len(WAVES)), key=lambda wave: sum(pack.number for pack in WAVES[wave]))
    link = Address(seed).link(codes.encode(game.turns, seed))
    with hosted(build_site) as server, chromium() as browser:
        page = desktop_page(browser)
        page.goto(server.address + link)
        idle, busy = [], []
        for _ in range(_ROUNDS):
            page.get_by_role("button", name="Watch", exact=True).wait_for()
            idle.append(page.evaluate(_FRAME_RATE, [30, _FRAMES]))
            page.get_by_role("button", name="Watch", exact=True).click()
            for wave in range(fullest + 1):
                page.locator(".defence-note", has_text=f"wave {wave + 1}.").wait_for()
                if wave < fullest:
                    page.keyboard.press("g")
            busy.append(page.evaluate(_FRAME_RATE, [2 * _FRAMES, _FRAMES]))  # once most are out
            if page.locator("[data-figure=wave]").inner_text() != f"{fullest + 1}/{len(WAVES)}":
                raise RuntimeError("the wave ended before it was measured")
            page.keyboard.press("Escape")
    yield figure(
        "Defence, the fullest wave against the idle page",
        max(busy) / max(idle),
        "x the frame rate",
        must=at_least(0.9),
        note=f"best of {_ROUNDS}: {max(busy):.1f} and {max(idle):.1f} frames a second",
    )


def rows() -> Iterator[Row]:
    yield from frames()
    yield from balance()
