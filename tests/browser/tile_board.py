"""Reads and edits the map in the lab's Search and Check views, going only by what is drawn."""

import base64
import io

import numpy as np
from PIL import Image

from meiro.links import Link
from meiro.map_code import decode_map

AFTER_DRAWING = """async (canvas) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    return canvas.toDataURL();
}"""


def pixels_of(data_url):
    data = base64.b64decode(data_url.partition(",")[2])
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGBA"), int)


class TileBoard:
    """Make one while the whole map shows."""

    def __init__(self, page, maze, number=0):
        self.page = page
        board = page.locator(".lab:not([inert]) .tiles-board").nth(number)
        self.canvas, self.caption = board.locator("canvas"), board.locator(".tiles-caption")
        self.look()
        painted = self.pixels[..., 3] > 200
        self.ratio = painted.shape[1] / self.canvas.bounding_box()["width"]
        self.left, self.top = (np.argmax(painted.mean(axis) > 0.2) for axis in (0, 1))
        self.scale = (painted.shape[1] - 2 * self.left) / maze.width

    def look(self):
        self.pixels = pixels_of(self.canvas.evaluate(AFTER_DRAWING))

    def _pixel(self, x, y):
        return self.left + (x + 0.5) * self.scale, self.top + (y + 0.5) * self.scale

    def hue(self, x, y):
        """At a place on the map, as of the last `look`: red, gold, green, blue or plain."""
        column, row = self._pixel(x, y)
        red, green, blue, _ = self.pixels[int(row), int(column)]
        if red > green + 30 and green < blue + 30:
            return "red"
        if blue > red:
            return "blue"
        return "green" if green > red else "gold" if green > blue + 35 else "plain"

    def tinted(self, maze, hue):
        """The tiles of that hue. Each is read near a corner, clear of the marks on it."""
        tiles = [(x, y) for y in range(maze.height) for x in range(maze.width)]
        return {(x, y) for x, y in tiles if self.hue(x - 0.35, y - 0.35) == hue}

    def spot(self, x, y):
        """A tile's place on the screen."""
        box, (column, row) = self.canvas.bounding_box(), self._pixel(x, y)
        return box["x"] + column / self.ratio, box["y"] + row / self.ratio

    def drag(self, first, *rest):
        self.page.mouse.move(*self.spot(*first))
        self.page.mouse.down()
        for tile in rest:
            self.page.mouse.move(*self.spot(*tile))
        self.page.mouse.up()

    def expect_map(self, maze):
        """Wait until the link holds this map."""

        def holds(address):
            link = Link.parse(address)
            return "map" in link.raw and decode_map(link.text("map")) == maze

        self.page.wait_for_url(holds)
