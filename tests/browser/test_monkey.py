"""Seeded nonsense, through the real keyboard and mouse, in every mode."""

import random

import pytest

from browser.maze_player import SMALL, expect_maze, go_to
from browser.routes import EVERY_KIND, OPEN_MODE, on_the_day
from browser.sample_picture import PICTURE
from browser.test_maze_files import drop
from linked import maze_from_link

ACTIONS = 2000
KEYS = [
    *["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"] * 6,
    *["Shift+ArrowRight", "Shift+ArrowDown", "Space", "Enter", "Escape", "Escape", "Home", "End"],
    *["Backspace", "Control+z"],
    *"wasdhjklcefgimnopqrtuxz0123456+-[]?.",
]
TEXTS = ["", "0", "-1", "7", "33", "1e9", "9x5", "0x0", "<b>&", "迷路 🎲", "a b\nc", "x" * 300]
BAD_FIELDS = ["&v=9", "&size=0", "&seed=%", "&run=1abc", "&map=1abc", "&step=-1", "&x=y"]

# Where the controls are that a pointer could reach. The licences are a page of their own.
CONTROLS = """(selector) => [...document.querySelectorAll(selector)].flatMap((control) => {
    const box = control.getBoundingClientRect();
    const spot = [box.x + box.width / 2, box.y + box.height / 2];
    const reachable = control.contains(document.elementFromPoint(...spot));
    return reachable && !control.matches("[href$='.txt'], .bar a") ? [spot] : [];
})"""


class Monkey:
    def __init__(self, page, seed):
        self.page, self.chance = page, random.Random(seed)

    def spot(self):
        size = self.page.viewport_size
        return self.chance.randrange(size["width"]), self.chance.randrange(50, size["height"])

    def key(self):
        self.page.keyboard.press(self.chance.choice(KEYS))

    def control(self, selector="button, a, summary, [type=checkbox], [type=range]"):
        spots = self.page.evaluate(CONTROLS, selector)
        if spots:
            self.page.mouse.click(*self.chance.choice(spots))
        return bool(spots)

    def type(self):
        if self.control("textarea, input:not([type=checkbox], [type=range], [type=radio])"):
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.insert_text(self.chance.choice(TEXTS))
            self.page.keyboard.press("Enter")

    def choose(self):
        self.page.evaluate(
            """([which, option]) => {
                const all = document.querySelectorAll(".view:not([inert]) select, dialog select");
                const menu = all[which % all.length];
                if (!menu) return;
                menu.selectedIndex = option % menu.length;
                for (const type of ["input", "change"]) {
                    menu.dispatchEvent(new Event(type, { bubbles: true }));
                }
            }""",
            [self.chance.randrange(999), self.chance.randrange(999)],
        )

    def click(self):
        self.page.mouse.click(*self.spot())

    def drag(self):
        self.page.mouse.move(*self.spot())
        self.page.mouse.down()
        self.page.mouse.move(*self.spot(), steps=2)
        self.page.mouse.up()

    def wheel(self):
        self.page.mouse.wheel(0, self.chance.randint(-600, 600))

    def resize(self):
        width, height = self.chance.choice([(1280, 800), (390, 844), (844, 390), (360, 500)])
        self.page.set_viewport_size({"width": width, "height": height})

    def stray(self):
        """Follow a spoilt link, and come back without waiting for it."""
        go_to(self.page, self.chance.choice(EVERY_KIND) + self.chance.choice(BAD_FIELDS))
        self.page.go_back(wait_until="commit")

    def act(self):
        habits = {self.key: 50, self.control: 20, self.click: 8, self.drag: 6, self.type: 5}
        habits |= {self.choose: 5, self.wheel: 3, self.resize: 1, self.stray: 2}
        self.chance.choices(list(habits), list(habits.values()))[0]()


@pytest.mark.parametrize("half", [0, 1])
def test_a_monkey_breaks_nothing(visit, half):
    page = visit(SMALL, before=on_the_day, permissions=["clipboard-write"])
    page.on("filechooser", lambda chooser: None)
    monkey = Monkey(page, seed=half)
    actions = -(-ACTIONS // 2 // len(EVERY_KIND))
    for link in EVERY_KIND:
        page.evaluate(OPEN_MODE, link)
        for _ in range(actions):
            monkey.act()
    page.evaluate(OPEN_MODE, SMALL)
    for action in range(actions):
        if action % 10 == 0:  # It soon closes the dialog.
            drop(page, PICTURE, "maze.jpg").last.wait_for()
        monkey.act()
    go_to(page, SMALL + "2")
    expect_maze(page, maze_from_link(SMALL + "2"))
