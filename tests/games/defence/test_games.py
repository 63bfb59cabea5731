import json
import re
from itertools import pairwise
from pathlib import Path

import networkx
import pytest

from bench.defence_bots import at_random, maze_builder, play
from games.defence.drawn_fields import drawn
from meiro import MeiroError, limits
from meiro.bridge import defence
from meiro.games.defence import codes
from meiro.games.defence.field import field_of
from meiro.games.defence.game import Game, Move, Refused
from meiro.games.defence.tables import FIRST_COINS, FOES, PIECES, TOOLS, WAVES
from meiro.randomness import Dice

ROOT = Path(__file__).parents[3]
GOLDEN = json.loads(Path(__file__).with_name("golden_game.json").read_text("utf-8"))


def small_game():
    return Game(drawn("G...o ..... ....L")[0])


def why(game, tool, tile):
    before = game.build
    with pytest.raises(Refused) as refused:
        game.play(Move(tool, tile))
    assert game.build == before
    return refused.value.why


def test_each_refusal_says_why_and_changes_nothing():
    game = small_game()
    for move in ("fire", 1), ("upgrade", 1):
        game.play(Move(*move))
    tried = {
        "rock": ("wall", 4),
        "stop": ("wall", 14),
        "taken": ("bow", 1),
        "empty": ("sell", 2),
        "no-tower": ("upgrade", 2),
        "best": ("upgrade", 1),
        "coins": ("wall", 2),
        "seal": ("wall", 5),
    }
    assert [why(game, *move) for move in tried.values()] == list(tried)


def test_undo_is_free_until_the_wave_starts():
    game = small_game()
    fresh = game.build
    for move in ("wall", 6), ("bow", 6), ("upgrade", 6), ("sell", 6), ("wall", 7):
        game.play(Move(*move))
    assert game.build.coins == FIRST_COINS - 1
    for _ in range(6):
        game.undo()
    assert (game.build, game.turns) == (fresh, [[]])
    game.play(Move("wall", 6))
    game.fight()
    game.undo()
    assert game.build.pieces == {6: "wall"}


def test_what_has_seen_a_wave_sells_for_half():
    game = small_game()
    game.play(Move("bow", 6))
    game.fight()
    coins = game.build.coins
    for tool in "upgrade", "sell", "bow", "sell":
        game.play(Move(tool, 6))
    assert game.build.coins == coins + 5


def test_the_moves_before_a_wave_have_a_limit():
    game = small_game()
    for move in range(limits.DEFENCE_MOVES):
        game.play(Move("sell" if move % 2 else "wall", 6))
    assert why(game, "wall", 6) == "moves"


@pytest.mark.parametrize("seed", "abc")
def test_routes_and_seals_agree_with_networkx(seed):
    field, dice, seals = field_of(seed), Dice("test", seed), 0
    game = Game(field)
    for _ in range(90):
        game._builds[-1] = game.build._replace(coins=1)
        tile = dice.below(field.width * field.height)
        if tile in (*field.rocks, *field.stops, *game.build.pieces):
            continue
        graph = networkx.grid_2d_graph(field.width, field.height)
        graph.remove_nodes_from(map(field.point, (*field.rocks, *game.build.pieces, tile)))
        *legs, last = pairwise(map(field.point, field.stops))
        early = graph.subgraph(set(graph) - {last[1]})
        try:
            lengths = [networkx.shortest_path_length(early, *leg) for leg in legs]
            lengths.append(networkx.shortest_path_length(graph, *last))
        except networkx.NetworkXNoPath:
            assert why(game, "wall", tile) == "seal"
            seals += 1
        else:
            game.play(Move("wall", tile))
            assert len(game.build.route) - 1 == sum(lengths)
    assert seals


@pytest.mark.parametrize("bot", [maze_builder, at_random])
def test_saving_and_loading_at_every_wave_changes_nothing(bot):
    def state(game):
        return game.build, game.lives, game.turns, game.outcome

    game = Game(field_of("saved"))
    while game.outcome == "playing":
        for step in bot, Game.fight:
            step(game)
            loaded = codes.decode(codes.encode(game.turns, "saved"), "saved")
            assert state(loaded) == state(game)
            game = loaded
    assert state(game) == state(play(bot, "saved"))


def test_the_golden_game_is_played_as_it_always_was():
    seed, code = GOLDEN["seed"], GOLDEN["code"]
    opening = defence.begin(seed, None, code)
    films = [defence.watch(code, wave) for wave in range(len(WAVES))]
    assert json.loads(json.dumps(opening["ground"])) == GOLDEN["ground"]
    assert [
        [
            len(film["ticks"]),
            sum(foe[3] for tick in film["ticks"] for foe in tick["foes"]),
            film["after"]["lives"],
        ]
        for film in films
    ] == GOLDEN["waves"]
    assert films[-1]["after"] == opening["frame"]  # Watched or skipped, it ends the same.


def test_a_result_link_means_what_it_always_did():
    identity = defence.identify(GOLDEN["daily"], "2030-01-01")
    shared = identity["shared"]
    assert (identity["date"], shared["held"], shared["lives"], shared["coins"]) == (
        "2026-12-29",
        10,
        10,
        55,
    )
    turns = codes.decode(shared["code"], identity["seed"]).turns
    assert turns[:4] == [
        [("fire", 64), ("wall", 5), ("wall", 14), ("wall", 23), ("wall", 41), ("wall", 57)],
        [("bow", 80)],
        [],
        [("upgrade", 64)],
    ]
    assert turns[8] == [("bell", 46)]
    frame = defence.begin(identity["seed"], identity["date"], shared["code"])["frame"]
    assert frame["link"] == GOLDEN["daily"]


def test_a_wall_that_falls_stays_broken_except_in_the_picture_of_a_win():
    identity = defence.identify(GOLDEN["daily"], "2030-01-01")
    code = identity["shared"]["code"]
    defence.begin(identity["seed"], None)
    for wave, steps in (8, 28), (9, 54):
        film = defence.watch(code, wave)
        assert (film["broken"], len(film["after"]["plan"]["route"]) - 1) == ([(5, 2)], steps)


def test_a_damaged_build_is_refused():
    seed, code = GOLDEN["seed"], GOLDEN["code"]
    cheats = (
        [[Move("bow", tile) for tile in range(3)]],
        [[Move("wall", 200)]],
        [[]] * 12,
    )
    damaged = [code[:-5], code[:20] + code[21:], code.swapcase(), "", "迷", "AQ"]
    for text in damaged + [codes.encode(turns, seed) for turns in cheats]:
        with pytest.raises(MeiroError, match="build is damaged"):
            codes.decode(text, seed)
    with pytest.raises(MeiroError, match="another field"):
        codes.decode(code, "elsewhere")


def test_links():
    def link(address):
        return defence.identify(address, "2027-01-31")["link"]

    assert link("#/defence?seed=hello") == "#/defence?v=1&seed=hello"
    assert link("#/defence?date=today") == "#/defence?v=1&date=2027-01-31"
    assert link("#/defence") != link("#/defence")
    with pytest.raises(MeiroError, match="newer"):
        link("#/defence?v=2")


def test_the_lesson_follows_what_is_built():
    defence.begin("hello", None)
    assert defence.undo()["lesson"] == "tower"
    assert defence.play("bow", 0, 0)["frame"]["lesson"] == "straight"
    defence.undo()
    frame = defence.play("fire", 0, 0)["frame"]
    assert (frame["lesson"], frame["leaks"]) == ("hairpin", WAVES[0][0].number)
    opening = codes.decode(GOLDEN["code"], GOLDEN["seed"]).turns[:1]
    frame = defence.begin(GOLDEN["seed"], None, codes.encode(opening, GOLDEN["seed"]))["frame"]
    assert frame["lesson"] == "start"


def test_the_page_and_the_manual_know_every_row():
    words = (ROOT / "web/src/modes/defence/words.js").read_text("utf-8")
    keys = re.findall(r"(?m)^ +(\w+):", words)
    assert {keys.count(name) for name in (*TOOLS, *FOES)} == {4}
    assert all(name in keys for name in PIECES)
    manual = (ROOT / "docs/defence.md").read_text("utf-8")
    for kind, breed in FOES.items():
        assert f"| {kind} | {breed.pace} | {breed.toll} |" in manual
