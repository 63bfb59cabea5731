"""Keys, ice and the Minotaur, played in the page."""

from playwright.sync_api import expect

import meiro
from browser.fingers import Finger, tap_on
from browser.graph_player import KEYS, expect_cell, on_screen, opened, toward
from browser.maze_player import (
    CLIPBOARD,
    canvas,
    copied,
    expect_state,
    figure,
    go_to,
    ink_box,
    press,
)
from linked import maze_from_link
from meiro.games.maze.course import course_of
from meiro.games.maze.rule import WAIT
from meiro.games.maze.run import Run
from meiro.games.walking import Wish, keys_for
from meiro.slices import finish

TITLES = {"keys": "Keys", "ice": "Ice", "minotaur": "Minotaur"}
EASY = "#/maze?v=2&level=easy&seed=a"
LAIR = "#/maze?v=2&twist=minotaur&level=first&seed=a"  # won by right, left, up, left, down


def named(page, name):
    return page.get_by_role("button", name=name, exact=True)


def best_wishes(maze):
    """For each key press or swipe of a best run: its cell, its move, and the cell it ends in."""
    run = Run(finish(course_of(maze)))
    while not run.won:
        cell, onward = run.place, finish(run.rule.solve(run.state))[1]
        move = next(move for move, to in run.rule.moves(run.state).items() if to == onward)
        run.act(Wish("wait") if move == WAIT else Wish("run", maze.grid.bearings(cell)[move]), 0)
        yield cell, move, run.place


def type_in(page, *keys):
    for key in keys:
        page.keyboard.press(key if len(key) == 1 else f"Arrow{key}")


def expect_words(page, words):
    expect(page.locator("main").get_by_text(words)).to_be_visible()


def test_every_twist_is_picked_and_won_by_keys(visit, check_accessible):
    page = visit(EASY)
    for title, part in [
        *((TITLES[t], f"twist={t}") for t in ("minotaur", "ice", "keys")),
        ("Hexagons", "twist=keys&grid=hex"),
    ]:
        press(page, "Shapes & twists")
        press(page, title)
        maze = opened(page, f"{part}&level=easy")
        check_accessible(page)
        for cell, move, end in best_wishes(maze):
            keys = keys_for(maze.rule().passages, cell)
            page.keyboard.press("Space" if move == WAIT else KEYS[keys[move]])
            expect_cell(page, end)
        expect_state(page, "won")
        expect(figure(page, "steps")).to_have_text(str(meiro.solve(maze).length))
        expect(page.get_by_role("img", name="3 of 3 stars")).to_be_visible()
        press(page, "Retry")
    press(page, "Hard")
    opened(page, "twist=keys&grid=hex&level=hard")


def test_every_twist_is_picked_and_won_by_touch(visit, swipe):
    page = visit(EASY, phone=True)
    for twist, title in TITLES.items():
        tap_on(named(page, "Shapes & twists"))
        tap_on(named(page, title))
        maze = opened(page, f"twist={twist}")
        top = canvas(page).bounding_box()["y"] + 8
        for cell, move, end in best_wishes(maze):
            if move == WAIT:
                tap_on(named(page, "Wait"))
            else:
                swipe(page, *toward(maze, cell, move, 45), start=(195, top))
            expect_cell(page, end)
        expect_state(page, "won")
        expect(page.get_by_role("img", name="3 of 3 stars")).to_be_visible()
        tap_on(named(page, "Retry"))


def test_taps_step_and_buttons_wait_and_undo(visit):
    page = visit(LAIR, phone=True, reduced_motion="reduce")
    maze, finger = maze_from_link(LAIR), Finger(page)
    spots = on_screen(page, maze, maze.cells)
    finger.tap(spots[8])
    finger.tap(spots[8], after_ms=120)  # by accident, and now on the ball
    tap_on(named(page, "Wait"))
    expect(figure(page, "steps")).to_have_text("2")
    tap_on(named(page, "Undo"))
    expect(figure(page, "steps")).to_have_text("1")
    for cell in meiro.solve(maze).path[2:]:
        finger.tap(spots[cell])
        expect_cell(page, cell)
    expect_words(page, "5 moves, 1 undo")


def test_being_caught_is_resumed_undone_and_raced(visit):
    page = visit(LAIR, **CLIPBOARD)
    type_in(page, "Up")
    expect_words(page, "Caught!")
    page.reload()
    expect_words(page, "Caught!")
    press(page, "Hint")
    expect_words(page, "can no longer be won. Undo 1 move.")
    type_in(page, "u")
    expect_cell(page, 7)
    page.reload()
    expect(figure(page, "steps")).to_have_text("0")
    type_in(page, "Right")
    expect(page.get_by_text("The Minotaur is 1 up. The flag is 2 left.")).to_be_attached()
    type_in(page, ".", "Left", "Up", "Left", "Down")
    expect_words(page, "6 moves, 1 undo")
    press(page, "Share")

    friend = visit(copied(page).split()[-1])
    expect_words(friend, "To beat: 6 moves, 1 undo")
    assert not ink_box(friend, "ghost")
    press(friend, "Start")
    type_in(friend, "Up", "u", "Up", "u", "Right", "Left", "Up", "Left", "Down")
    expect_words(friend, "You win the race, with less help.")


def test_a_puzzle_prints_with_its_rule_and_its_key(visit):
    page = visit(LAIR, locale="ja-JP")
    press(page, "答え")
    expect_words(page, "→←↑←↓")
    press(page, "メニュー")
    press(page, "印刷")
    expect(page.locator(".sheet").first).to_contain_text("最短は5手です")
    expect(page.locator(".sheet").last).to_contain_text("右 左 上 左 下")
    page.get_by_label("しかけ").select_option("ice")
    expect(page.locator(".sheet").first).to_contain_text("すべります")
    go_to(page, "#/maze?v=2&twist=ice&grid=hex")
    expect_words(page, "四角いマスの長方形だけ")
