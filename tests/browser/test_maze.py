import re
from itertools import pairwise
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import meiro
from browser.maze_player import (
    ARROWS,
    CLIPBOARD,
    SMALL,
    canvas,
    catch_shares,
    copied,
    expect_maze,
    expect_player,
    expect_state,
    figure,
    go_to,
    ink_box,
    on_screen,
    press,
    route_of,
    step_along,
    turns,
    way,
    win,
)
from linked import maze_from_link

MAZE = maze_from_link(SMALL)
ROUTE = meiro.solve(MAZE).path[::2]


def test_the_first_screen_is_a_maze_with_a_complete_link(visit, check_accessible):
    page = visit()
    assert re.search(r"#/maze\?v=1&algorithm=dig&size=\d+x\d+&seed=[\w-]+$", page.url)
    expect_maze(page, maze_from_link(page.url))
    expect_player(page, (1, 1))
    expect(figure(page, "par")).to_have_text(str(len(route_of(page)) - 1))
    check_accessible(page)


def test_winning_by_each_set_of_keys_with_every_turn_pressed_early(visit):
    page = visit(SMALL)
    for keys in list(ARROWS.values()), "wdsa", "kljh":
        names = [dict(zip(ARROWS, keys, strict=True))[way] for way, _ in turns(MAZE)]
        page.evaluate(
            "keys => keys.forEach((key) => dispatchEvent(new KeyboardEvent('keydown', { key })))",
            names,
        )
        expect_state(page, "won")
        expect(figure(page, "steps")).to_have_text(str(len(ROUTE) - 1))
        expect(page.get_by_role("img", name="3 of 3 stars")).to_be_visible()
        press(page, "Retry")
        expect_state(page, "ready")


def test_winning_by_swipe_and_sharing_by_the_sheet(visit, swipe):
    page = visit(SMALL, phone=True, before=catch_shares)
    page.get_by_role("button", name="Share").tap()
    assert page.evaluate("() => window.shared.url") == page.url
    for (dx, dy), end in turns(MAZE):
        swipe(page, 45 * dx, 45 * dy, start=(195, 160))
        expect_player(page, end)
    expect_state(page, "won")


def test_winning_by_a_dragging_finger(visit, touch):
    page = visit(SMALL, phone=True)
    touch(page, on_screen(page, MAZE, ROUTE))
    expect_state(page, "won")
    expect(figure(page, "steps")).to_have_text(str(len(ROUTE) - 1))


def test_winning_by_a_dragging_mouse(visit):
    page = visit(SMALL)
    first, *rest = on_screen(page, MAZE, ROUTE)
    page.mouse.move(*first)
    page.mouse.down()
    for spot in rest:
        page.mouse.move(*spot, steps=2)
    expect_state(page, "won")


@pytest.mark.parametrize("seed", ["<img src=x>", "迷路 🎲", "a&b=c#d"])
def test_a_typed_seed_stays_text_and_reaches_a_fresh_profile(visit, seed):
    page = visit(SMALL, **CLIPBOARD)
    press(page, "Menu")
    page.get_by_label("Columns").fill("9")
    page.get_by_label("Algorithm").select_option("prim")
    page.get_by_label("Seed").fill(seed)
    page.keyboard.press("Enter")
    maze = meiro.generate_maze(9, 6, algorithm="prim", seed=seed)
    expect_maze(page, maze)
    press(page, "Share")
    friend = visit(copied(page))
    expect_maze(friend, maze)
    press(friend, "Menu")
    expect(friend.get_by_role("dialog")).to_contain_text(f"seed {seed}")
    assert friend.locator("img").count() == 0


def test_a_bad_size_in_the_form_keeps_the_game(visit):
    page = visit(SMALL)
    press(page, "Menu")
    for label, text in ("Rows", "0"), ("Columns", ""):
        page.get_by_label(label).fill(text)
        press(page, "Make this maze")
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(f"{label} must be")
    assert page.url.endswith(SMALL)


def test_back_forward_reload_and_a_pasted_link(visit):
    page = visit(SMALL)
    step_along(page, ROUTE[:3])
    press(page, "New maze")
    expect(canvas(page)).not_to_have_attribute("data-fingerprint", MAZE.fingerprint)
    second = maze_from_link(page.url)
    page.go_back()
    expect_maze(page, MAZE)
    expect_player(page, ROUTE[2])
    page.go_forward()
    expect_maze(page, second)
    page.reload()
    expect_maze(page, second)
    page.goto(page.url.split("#")[0] + "#/maze?seed=" + quote("é"))
    expect_maze(page, meiro.generate_maze(20, 20, seed="é"))


def test_bad_links_name_the_field_and_offer_a_way_on(visit, check_accessible):
    page = visit("#/nowhere")
    for link, named in [
        ("#/nowhere", "route"),
        ("#/maze?size=0", "size"),
        ("#/maze?algorithm=<b>", "algorithm"),
        ("#/maze?size=99999x99999", "size"),
        ("#/maze?seed=%E8%B", "seed"),
        ("#/maze?v=3", "v=3"),
        ("#/daily?date=soon", "date"),
    ]:
        go_to(page, link)
        expect(page.locator("main [role=alert]")).to_have_text(re.compile(f"^{named} "))
        expect_state(page, "error")
    check_accessible(page)
    press(page, "Play a new maze")
    expect_state(page, "ready")


def test_hint_solution_and_restart(visit):
    page = visit(SMALL)
    assert ink_box(page, "star") is None
    press(page, "Hint")
    expect(page.locator("#narration")).to_contain_text("Hint: go")
    assert ink_box(page, "star")
    step_along(page, ROUTE[:4])
    expect(page.locator("#narration")).to_contain_text("Open: ")
    press(page, "Solution")
    expect(page.get_by_role("button", name="Solution")).to_have_attribute("aria-pressed", "true")
    press(page, "Restart")
    expect_player(page, ROUTE[0])
    expect(figure(page, "steps")).to_have_text("0")
    expect(figure(page, "time")).to_have_text("0:00")
    step_along(page, ROUTE)
    expect(page.locator(".play-result")).to_contain_text("You saw the solution.")
    expect(page.get_by_role("img", name="1 of 3 stars")).to_be_visible()


def test_the_end_counts_detours(visit, check_accessible):
    page = visit(SMALL, phone=True, dark=True)
    step_along(page, [*ROUTE[:3], *ROUTE[1:]])
    expect(page.locator(".play-result")).to_contain_text("1 detour cost 2 steps")
    check_accessible(page)
    page.keyboard.press("Enter")
    expect(canvas(page)).not_to_have_attribute("data-fingerprint", MAZE.fingerprint)
    assert "size=6x6" in page.url


def test_levels_choose_size_and_seed(visit):
    page = visit(SMALL, phone=True)
    page.get_by_role("button", name="Hard").tap()
    expect(page.get_by_role("heading", name="Hard")).to_be_visible()
    assert "level=hard&algorithm=kruskal&size=" in page.url
    expect_maze(page, maze_from_link(page.url))


def test_the_lantern_hides_what_is_out_of_sight(visit):
    page = visit("#/maze?seed=hello&size=20x20", dark=True)
    walls = lambda: canvas(page).evaluate(  # noqa: E731
        """(canvas) => {
            const { data } = canvas.getContext("2d").getImageData(0, 0, 900, 750);
            return data.filter((red, at) => at % 4 === 0 && red > 90 && data[at + 3] > 200).length;
        }"""
    )
    ink_box(page, "ink")
    everything = walls()
    press(page, "Lantern")
    expect(page.get_by_role("button", name="Lantern")).to_have_attribute("aria-pressed", "true")
    ink_box(page, "ink")
    at_first = walls()
    step_along(page, route_of(page)[:25])
    ink_box(page, "ink")
    assert 0 < at_first < walls() < everything / 2


def test_a_million_cells_open_play_and_show_their_solution(visit):
    page = visit("#/maze?size=1024x1024&seed=big")
    expect_maze(page, meiro.generate_maze(1024, 1024, seed="big"))
    step_along(page, route_of(page)[:60])
    assert canvas(page).evaluate("(canvas) => canvas.width <= innerWidth")
    assert ink_box(page, "gold") is None
    press(page, "Solution")
    expect(page.get_by_role("button", name="Solution")).to_have_attribute("aria-pressed", "true")
    left, top, right, bottom = ink_box(page, "gold")  # on the minimap
    assert min(right - left, bottom - top) > 100


def test_long_work_can_be_cancelled(visit):
    page = visit(SMALL)
    go_to(page, "#/maze?size=2048x2048&algorithm=wilson&seed=a")
    press(page, "Cancel")
    expect_state(page, "error")
    page.go_back()
    expect_maze(page, MAZE)


def test_wheel_pan_and_the_following_camera(visit):
    page = visit("#/maze?size=200x200&seed=hello", reduced_motion="reduce")
    page.mouse.move(40, 90)
    corner = ink_box(page, "ink")[:2]
    page.mouse.move(600, 600)
    page.mouse.down()
    page.mouse.move(300, 300, steps=3)
    page.mouse.up()
    assert ink_box(page, "ink")[0] < corner[0]
    page.mouse.wheel(0, 10**6)
    press(page, "Whole maze")
    left, top, right, bottom = ink_box(page, "thread")
    assert min(right - left, bottom - top) > 600  # the ball and the flag, in opposite corners
    press(page, "Whole maze")
    step_along(page, route_of(page)[:150])
    assert ink_box(page, "ink")[1] < corner[1] or ink_box(page, "ink")[0] < corner[0]


def test_pinching_zooms_and_moves_nobody(visit, touch):
    page = visit(SMALL, phone=True)
    _, top, _, bottom = ink_box(page, "ink")
    touch(page, [(180, 400), (150, 400), (110, 400)], [(220, 400), (250, 400), (290, 400)])
    _, new_top, _, new_bottom = ink_box(page, "ink")
    assert new_bottom - new_top > 1.3 * (bottom - top)
    expect_player(page, (1, 1))


def test_game_keys_are_consumed_and_all_others_left_alone(visit):
    page = visit(SMALL)
    consumed = """(init) => !document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }))"""
    assert page.evaluate(consumed, {"key": "ArrowUp"})
    for key in "wdsa":
        for modifier in "ctrlKey", "metaKey", "altKey":
            assert not page.evaluate(consumed, {"key": key, modifier: True})
    press(page, "Menu")
    page.get_by_label("Seed").fill("")
    page.keyboard.type("dsrn")
    expect(page.get_by_label("Seed")).to_have_value("dsrn")
    page.keyboard.press("Escape")
    step_along(page, ROUTE[:2])
    expect(figure(page, "steps")).to_have_text("1")


def test_movement_stops_on_blur(visit):
    page = visit(SMALL)
    page.evaluate(
        """(keys) => {
            for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", { key }));
            dispatchEvent(new Event("blur"));
        }""",
        [ARROWS[way] for way, _ in turns(MAZE)],
    )
    press(page, "Hint")  # answered only after any move that was still on its way
    expect(page.locator("#narration")).to_contain_text("Hint")
    expect_player(page, turns(MAZE)[0][1])


@pytest.mark.parametrize("ratio", [1, 1.5, 2, 3])
def test_the_canvas_has_one_pixel_for_each_of_the_screens(visit, ratio):
    page = visit(SMALL, phone=True, device_scale_factor=ratio)
    assert ink_box(page, "ink")
    box = canvas(page).bounding_box()
    size = canvas(page).evaluate("(canvas) => [canvas.width, canvas.height]")
    assert size == pytest.approx([box["width"] * ratio, box["height"] * ratio], abs=0.51)


def test_moves_pressed_right_after_a_restart_belong_to_the_new_run(visit):
    page = visit(SMALL, before=lambda page: page.clock.install())
    win(page)  # so that each restart has a ghost to fetch
    press(page, "Retry")
    expect_state(page, "ready")
    step_along(page, ROUTE[:3])
    page.clock.fast_forward(120_000)
    keys = ["r", *(ARROWS[way(*leg)] for leg in pairwise(ROUTE))]
    page.evaluate(
        """keys => keys.forEach((key) =>
            dispatchEvent(new KeyboardEvent("keydown", {key, shiftKey: true})))""",
        keys,
    )
    expect_state(page, "won")
    expect(figure(page, "steps")).to_have_text(str(len(ROUTE) - 1))
    expect(figure(page, "time")).to_have_text(re.compile(r"^0:"))


def test_the_end_of_a_run_outlives_a_change_of_language(visit):
    page = visit(SMALL)
    win(page)
    time = figure(page, "time").inner_text()
    press(page, "Settings")
    page.get_by_label("Language").select_option("ja")
    press(page, "閉じる")
    expect(page.get_by_role("heading", name="最短でゴール")).to_be_visible()
    expect(figure(page, "time")).to_have_text(time)
    expect(page.locator(".play-result")).not_to_contain_text("ゴースト")
    press(page, "もう一度")
    expect_player(page, MAZE.start)


def test_a_phone_keeps_the_ball_clear_of_the_buttons_and_ends_on_the_whole_maze(visit):
    link = "#/maze?v=1&algorithm=binary-tree&size=32x32&seed=a"
    page = visit(link, phone=True, viewport={"width": 360, "height": 640}, reduced_motion="reduce")
    maze, corner = maze_from_link(link), (1, 63)
    step_along(page, meiro.solve(maze, maze.start, corner).path[::2])
    zoom = page.get_by_role("button", name="Zoom in")
    assert ink_box(page, "thread")[3] < zoom.bounding_box()["y"]
    step_along(page, meiro.solve(maze, corner).path[::2])
    expect_state(page, "won")
    expect(zoom).to_be_hidden()
    left, top, right, bottom = ink_box(page, "ink")
    stage = canvas(page).bounding_box()
    assert stage["x"] < left < right < stage["x"] + stage["width"] - 2
    assert stage["y"] < top < bottom < stage["y"] + stage["height"] - 2
