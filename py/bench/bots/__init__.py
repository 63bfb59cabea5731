"""Players for balancing the crawl. Each is given only a `View`, and returns an `Action`."""

from collections.abc import Callable, Iterator

from bench.bots.careful import Careful
from bench.bots.simple import Brawler, Drunkard, Runner
from meiro.games.crawl.events import Event
from meiro.games.crawl.state import Action, Game
from meiro.games.crawl.turns import play
from meiro.games.crawl.view import View, view_of

Bot = Callable[[View], Action]

BOTS: dict[str, Callable[[], Bot]] = {
    "random": Drunkard,
    "head-on": Brawler,
    "rush": Runner,
    "careful": Careful,
}

# Far beyond any game that is getting somewhere.
_STALLED = 8000


def turns_of(game: Game, bot: Bot) -> Iterator[tuple[Action, list[Event]]]:
    """Let a bot play to the end, yielding after each action. A stalled game is left "playing"."""
    for _ in range(_STALLED):
        if game.outcome != "playing":
            return
        action = bot(view_of(game))
        yield action, play(game, action)
