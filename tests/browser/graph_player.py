"""Plays a maze on any grid as a person would, with the library as the map in their hand."""

import math
from itertools import pairwise

from playwright.sync_api import expect

import meiro
from browser.maze_player import canvas, expect_maze, expect_state, ink_box, uncover
from linked import maze_from_link
from meiro.games.maze.graph import Cells
from meiro.games.walking import keys_for

KEYS = {0: "ArrowUp", 90: "ArrowRight", 180: "ArrowDown", 270: "ArrowLeft"}
KEYS |= {45: "KeyE", 135: "KeyC", 225: "KeyZ", 315: "KeyQ"}


def opened(page, part_of_link):
    """The maze that the page goes on to, once its link has that part."""
    page.wait_for_url(lambda address: part_of_link in address, wait_until="commit")
    page.wait_for_function("() => !document.querySelector('dialog[open]')")
    maze = maze_from_link(page.url)
    expect_maze(page, maze)
    return maze


def expect_cell(page, cell):
    expect(canvas(page)).to_have_attribute("data-player", str(cell))


def legs(maze):
    """From the start and from each junction: the cell, the side to take, and where that ends."""
    route, cells = meiro.solve(maze).path, Cells(maze)
    forks = [at for at in range(1, len(route) - 1) if len(maze.exits(route[at])) > 2]
    stops = pairwise([0, *forks, len(route) - 1])
    return [(route[at], cells.side_to(route[at], route[at + 1]), route[end]) for at, end in stops]


def win_by_keys(page, maze):
    uncover(page)
    for cell, side, _ in legs(maze):
        page.keyboard.press(KEYS[keys_for(Cells(maze), cell)[side]])
    expect_cell(page, maze.goal)
    expect_state(page, "won")


def toward(maze, cell, side, pixels):
    angle = math.radians(maze.grid.bearings(cell)[side])
    return pixels * math.sin(angle), -pixels * math.cos(angle)


def on_screen(page, maze, cells):
    """Where cells are, found from the walls that are drawn. The maze must be whole, and fit."""
    left, top, right, bottom = ink_box(page, "ink")
    across, down = (right - left) / maze.grid.width, (bottom - top) / maze.grid.height
    return [(left + x * across, top + y * down) for x, y in map(maze.grid.centre, cells)]
