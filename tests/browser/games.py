"""The least that a test needs to play any game: a first move, and a sign that it was made."""

from typing import NamedTuple

# Where the player stands, and in Defence, which has no player, the coins.
STANDING = """() => {
    const view = document.querySelector("main > .view:not([inert])");
    if (!view || document.body.dataset.state === "loading") return null;
    const { player, turn } = view.querySelector("[data-board]").dataset;
    return view.querySelector("[data-figure=coins]")?.textContent ?? `${player} ${turn}`;
}"""


class Game(NamedTuple):
    link: str
    keys: list[str]
    undoes: bool = False

    def standing(self, page):
        return page.wait_for_function(STANDING).json_value()

    def expect_at(self, page, standing):
        page.wait_for_function(f"(wanted) => ({STANDING})() === wanted", arg=standing)

    def move(self, page):
        """Returns how the game then stands."""
        before = self.standing(page)
        for key in self.keys:
            page.keyboard.press(key)
        page.wait_for_function(f"(old) => ![null, old].includes(({STANDING})())", arg=before)
        return self.standing(page)


GAMES = [
    Game("#/maze?v=2&grid=hex&size=6x6&seed=a", ["ArrowRight"]),
    Game("#/maze?v=2&twist=ice&level=easy&seed=a", ["ArrowUp"], undoes=True),
    Game("#/descent?seed=a", ["ArrowDown"]),
    Game("#/dungeon?seed=a", ["Space"]),
    Game("#/defence?seed=a", ["Escape", "1", "]", "]", "]", "Enter"], undoes=True),
]
