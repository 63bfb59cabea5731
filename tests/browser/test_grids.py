"""Mazes that are not plain squares, played in the page."""

import io
import json
import math

from PIL import Image, ImageDraw
from playwright.sync_api import expect

import meiro
from browser.fingers import Finger, tap_on
from browser.graph_player import KEYS, expect_cell, legs, on_screen, opened, toward, win_by_keys
from browser.maze_player import canvas, catch_shares, expect_state, figure, go_to, ink_box, press
from browser.test_maze_files import drop
from meiro.formats.mazes.writing import write_maze
from meiro.games.maze.graph import Cells
from meiro.games.walking import keys_for

EASY = "#/maze?v=2&level=easy&seed=a"
TITLES = {"hex": "Hexagons", "triangle": "Triangles", "circle": "Circle", "weave": "Bridges"}

COLOR_AT = """(canvas, [x, y]) => {
    const box = canvas.getBoundingClientRect();
    const at = [x - box.x, y - box.y].map((length) => (length * canvas.width) / box.width);
    return [...canvas.getContext("2d").getImageData(...at, 1, 1).data];
}"""


def named(page, name):
    return page.get_by_role("button", name=name, exact=True)


def is_thread_at(page, spot):
    red, green, _, _ = canvas(page).evaluate(COLOR_AT, spot)
    return red > green + 60


def test_every_grid_is_won_by_keys(visit, check_accessible):
    page = visit(EASY)
    for grid, title in TITLES.items():
        press(page, "Shapes & twists")
        if grid == "hex":
            expect(named(page, "Squares")).to_have_attribute("aria-current", "true")
            check_accessible(page)
        press(page, title)
        maze = opened(page, f"grid={grid}&level=easy")
        assert bool(ink_box(page, "indigo")) == (grid != "weave")  # the keys beside the ball
        win_by_keys(page, maze)
        expect(page.get_by_role("img", name="3 of 3 stars")).to_be_visible()
    press(page, "Next")
    expect_state(page, "ready")
    assert opened(page, "grid=weave&level=easy") != maze


def test_every_grid_is_won_by_swipes(visit, swipe):
    page = visit(EASY, phone=True)
    for grid, title in [*TITLES.items(), ("weave&shape=heart", "Heart")]:
        tap_on(named(page, "Shapes & twists"))
        tap_on(named(page, title))
        maze = opened(page, f"grid={grid}")
        box = canvas(page).bounding_box()
        for cell, side, end in legs(maze):
            swipe(page, *toward(maze, cell, side, 45), start=(195, box["y"] + 8))
            expect_cell(page, end)
        expect_state(page, "won")
        tap_on(named(page, "Retry"))


def test_a_finger_turns_by_sixty_degrees_taps_and_drags(visit, touch):
    page = visit(
        "#/maze?v=2&grid=hex&algorithm=prim&size=7x7&seed=c", phone=True, reduced_motion="reduce"
    )
    maze = opened(page, "grid=hex")
    path, turns = [(60, canvas(page).bounding_box()["y"] + 8)], set()
    before = None
    for cell, side, end in legs(maze):
        bearing = maze.grid.bearings(cell)[side]
        if bearing == before:  # a finger cannot turn into the way that it is already going
            break
        turns.add(before is not None and abs(bearing - before) % 300)
        dx, dy = toward(maze, cell, side, 6)
        x, y = path[-1]
        path += [(x + dx * step, y + dy * step) for step in range(1, 9)]
        before, reached = bearing, end
    assert 60 in turns
    touch(page, path)
    expect_cell(page, reached)

    go_to(page, "#/maze?v=2&grid=circle&size=4&seed=a")
    maze = opened(page, "grid=circle")
    route = meiro.solve(maze).path
    spots = on_screen(page, maze, route)
    Finger(page).tap(spots[1])
    expect_cell(page, route[1])
    ink_box(page, "thread")  # which waits for the frame that puts the ball there
    touch(page, spots[1:])
    expect_state(page, "won")


def test_the_thread_keeps_to_a_ring_and_goes_under_a_bridge(visit):
    page = visit("#/maze?v=2&grid=weave&size=6x6&seed=a", reduced_motion="reduce")
    maze = opened(page, "grid=weave")
    route = meiro.solve(maze).path
    under = [
        cell
        for cell in maze.grid.crossings
        if cell not in route and set(maze.grid.tunnel_ends(cell)) <= set(route[:-1])
    ]
    deck, mouth = on_screen(page, maze, [under[0], maze.grid.tunnel_ends(under[0])[0]])
    win_by_keys(page, maze)
    ink_box(page, "thread")
    assert not is_thread_at(page, deck)
    assert any(
        is_thread_at(page, [a + (b - a) * k for a, b in zip(mouth, deck, strict=True)])
        for k in (0.4, 0.5)
    )

    go_to(page, "#/maze?v=2&grid=circle&size=3&seed=a")
    maze = opened(page, "grid=circle")
    route = meiro.solve(maze).path
    hub, *spots = on_screen(page, maze, [0, *route])
    win_by_keys(page, maze)
    ink_box(page, "thread")
    radii = [math.dist(hub, spot) for spot in spots]
    along = [at for at in range(len(route) - 1) if abs(radii[at] - radii[at + 1]) < 3]
    at = min(along, key=radii.__getitem__)
    chord = [(a + b) / 2 for a, b in zip(spots[at], spots[at + 1], strict=True)]
    arc = [h + (c - h) * radii[at] / math.dist(hub, chord) for h, c in zip(hub, chord, strict=True)]
    assert (is_thread_at(page, arc), is_thread_at(page, chord)) == (True, False)


def test_a_shaped_maze_has_all_that_a_square_has(visit):
    link = "#/maze?v=2&grid=hex&shape=heart&size=12x12&seed=a"
    page = visit(link, before=catch_shares, phone=True)
    maze = opened(page, "shape=heart")
    cell, side, end = legs(maze)[0]
    page.keyboard.press(KEYS[keys_for(Cells(maze), cell)[side]])
    expect_cell(page, end)
    expect(page.locator("[aria-live]", has_text="Open: ").first).to_be_attached()
    go_to(page, "#/today")
    page.get_by_role("link", name="Heart · Hexagons").click()
    expect_cell(page, end)

    whole = ink_box(page, "ink")
    press(page, "Lantern")
    expect(named(page, "Lantern")).to_have_attribute("aria-pressed", "true")
    assert ink_box(page, "ink") not in (whole, None)
    assert not ink_box(page, "star")
    press(page, "Lantern")
    press(page, "Hint")
    press(page, "Solution")
    expect(named(page, "Solution")).to_have_attribute("aria-pressed", "true")
    assert ink_box(page, "star")

    press(page, "Menu")
    expect(named(page, "SVG")).to_be_visible()
    expect(named(page, "Text")).to_have_count(0)
    with page.expect_download() as saved:
        press(page, "JSON")
    assert saved.value.suggested_filename == "meiro-hex-heart-backtracker-12x12-a.json"
    assert json.loads(saved.value.path().read_text())["passages"] == list(map(list, maze.edges()))

    press(page, "Restart")
    expect_cell(page, maze.start)
    win_by_keys(page, maze)
    press(page, "Share")
    page.wait_for_function("() => window.shared")
    friend = visit(page.evaluate("shared.url"))
    expect(friend.get_by_text("Race the ghost")).to_contain_text("saw the solution")
    expect(figure(friend, "par")).to_have_text(str(meiro.solve(maze).length))


def test_a_name_or_a_picture_becomes_a_shape(visit):
    page = visit(EASY, locale="ja")
    press(page, "形としかけ")
    press(page, "作る")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_have_text(
        "形になる文字がありません。"
    )
    page.get_by_label("名前やことば").fill("Ai")
    press(page, "作る")
    name = opened(page, "mask=")
    assert name.columns > name.rows
    press(page, "形としかけ")
    press(page, "六角")
    assert opened(page, "grid=hex").grid.mask

    picture, data = Image.new("RGB", (90, 90), "white"), io.BytesIO()
    ImageDraw.Draw(picture).polygon([(5, 5), (5, 85), (85, 85)], "black")
    picture.save(data, "JPEG")
    press(page, "形としかけ")
    before = page.url
    for content in b"no picture", data.getvalue():
        with page.expect_file_chooser() as chooser:
            press(page, "画像から作る")
        chooser.value.set_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": content})
        if content == b"no picture":
            expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(
                "画像として表示できません"
            )
    page.wait_for_url(lambda address: address != before, wait_until="commit")
    wedge = opened(page, "mask=")
    centres = map(wedge.grid.centre, wedge.cells)
    assert all(x / wedge.grid.width < y / wedge.grid.height + 0.15 for x, y in centres)
    win_by_keys(page, wedge)


def test_options_offer_what_serves_the_grid(visit):
    page = visit("#/maze?size=8x8&seed=a")
    press(page, "Menu")
    algorithms = page.get_by_label("Algorithm").locator("option")
    expect(algorithms).to_have_count(len(meiro.algorithms()))
    page.get_by_label("Grid").select_option("triangle")
    expect(algorithms).to_have_count(len(meiro.algorithms("triangle")))
    page.get_by_label("Shape", exact=True).select_option("cat")
    page.get_by_label("Columns").fill("3")
    press(page, "Make this maze")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("too fine")
    page.get_by_label("Grid").select_option("circle")
    page.get_by_label("Rings").fill("5")
    page.get_by_label("Start and goal").select_option("farthest")
    press(page, "Make this maze")
    made = meiro.generate_maze(5, 5, grid="circle", ends="farthest", seed="a")
    assert opened(page, "grid=circle") == made


def test_a_dropped_json_plays_as_it_is_written(visit):
    maze = meiro.generate_maze(7, 7, grid="weave", seed="a")
    fields = json.loads(write_maze(maze, "json"))
    page = visit(EASY)
    dialog = drop(page, json.dumps(fields).encode(), "maze.json")
    expect(dialog).to_contain_text(f"The shortest route takes {fields['par']} moves")
    press(page, "Play")
    assert opened(page, "grid=weave") == maze

    fields["goals"] = [meiro.solve(maze).path[-3]]
    drop(page, json.dumps(fields).encode(), "edited.json")
    press(page, "Play")
    edited = opened(page, "v=2&map=")
    assert (edited.edges(), list(edited.goals)) == (maze.edges(), fields["goals"])
    page.reload()
    expect_cell(page, edited.start)
    expect_state(page, "ready")
    press(page, "Menu")
    press(page, "Print")
    expect(page.locator("[data-part=figure]")).to_have_count(2)
    page.go_back()
    opened(page, "maze?v=2&map=")
    page.keyboard.press(KEYS[keys_for(Cells(edited), edited.start)[legs(edited)[0][1]]])
    expect_cell(page, legs(edited)[0][2])
