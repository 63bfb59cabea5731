"""Small games drawn as text. All around the drawing is rock, and monsters go by their letters."""

from textwrap import dedent

from meiro.games.crawl.state import Action, Game, Player, Storey
from meiro.games.crawl.tables import HEALTH, MONSTERS
from meiro.games.crawl.turns import play
from meiro.games.crawl.view import view_of

KINDS = {breed.letter: kind for kind, breed in MONSTERS.items()}
THINGS = {"k": "key", "_": "shrine", "&": "relic", "!": "potion", ")": "spear"}


class Scene:
    def __init__(self, drawing, mood="hunting", mapped=False, version=1, **player):
        rows = dedent(drawing).strip("\n").split("\n")
        self.level = Storey(1, "cellars", max(map(len, rows)), len(rows), (0, 0), {})
        for y, row in enumerate(rows):
            for x, mark in enumerate(row):
                if mark == "@":
                    self.player = Player((x, y), **player)
                elif mark in KINDS:
                    self.level.spawn(KINDS[mark], (x, y), mood)
                elif mark in THINGS:
                    self.level.things[x, y] = THINGS[mark]
                if mark != " ":
                    self.level.terrain[x, y] = "." if mark in ("@", *KINDS, *THINGS) else mark
        self.game = Game("scene", version, self.player, self.level)
        self.game.look()
        if mapped:
            self.level.memory.update(self.level.terrain)
        for monster in self.level.monsters:
            monster.met = monster.at in self.game.visible
            monster.trail = self.player.at if mood == "hunting" else None
        self.events = []

    def act(self, *action):
        self.events = play(self.game, Action(*action))
        return self

    def do(self, orders):
        """N, E, S and W move, the same in lower case shove, and a full stop waits."""
        for order in orders:
            verb = "wait" if order == "." else "move" if order.isupper() else "shove"
            self.act(verb, order.upper())
            assert not self.told("refused"), self.events
        return self

    def use(self, item, kind=None):
        self.player.gain(item)
        return self.act("use", item, self[kind].at if kind else None)

    def __getitem__(self, kind):
        return next(monster for monster in self.level.monsters if monster.kind == kind)

    def count(self, kind):
        return sum(monster.kind == kind for monster in self.level.monsters)

    def wounds(self, kind):
        return MONSTERS[kind].health - self[kind].health

    def told(self, happening):
        return [event for event in self.events if event["type"] == happening]

    @property
    def hurt(self):
        return HEALTH - self.player.health

    @property
    def view(self):
        return view_of(self.game)

    def shows(self, drawing):
        """Check the picture, in which `x` is an empty marked tile and `^` is fire."""
        marks = {
            **self.level.terrain,
            **dict.fromkeys(self.level.fire, "^"),
            **dict.fromkeys(self.view.marked, "x"),
            **{monster.at: monster.breed.letter for monster in self.level.monsters},
            self.player.at: "@",
        }
        columns, rows = range(self.level.width), range(self.level.height)
        picture = "\n".join("".join(marks.get((x, y), " ") for x in columns).rstrip() for y in rows)
        assert picture == dedent(drawing).strip("\n"), f"\n{picture}"
        return self
