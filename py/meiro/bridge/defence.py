"""Defence, for the page. A move answers with a frame, and a wave with a film of every tick."""

from typing import Literal, TypedDict

from meiro.bridge.by_name import ByName
from meiro.games.defence import codes, tables
from meiro.games.defence.address import Address
from meiro.games.defence.battle import Battle, Foe
from meiro.games.defence.field import field_of
from meiro.games.defence.game import Build, Game, Move, Outcome, Refused, Why
from meiro.games.defence.margin import breaking_point
from meiro.games.defence.routes import route_of
from meiro.games.defence.tables import FOES, STRIDE, WAVES, Pack
from meiro.games.defence.towers import heat_of, reach_of
from meiro.links import Link
from meiro.maze import Point

__all__ = ["begin", "fight", "identify", "margin", "play", "preview", "undo", "watch"]

Lesson = Literal["tower", "hairpin", "straight", "start"]


class Shared(TypedDict):
    """The build in a link, as it turned out when it was replayed."""

    code: str
    fought: int
    held: int
    lives: int
    coins: int


class Identity(TypedDict):
    link: str  # of the field alone
    address: str  # with the build, if there is one
    version: int
    seed: str
    date: str | None
    shared: Shared | None


class Ground(TypedDict):
    width: int
    height: int
    stops: list[Point]
    rocks: list[Point]


class Rules(TypedDict):
    lives: int
    waves: list[list[ByName[Pack]]]
    prices: dict[str, int]  # by tool, of those that have one
    foes: dict[str, ByName[tables.Breed]]


class Detour(TypedDict):
    """The way of a foe that does not follow the route."""

    kind: str
    route: list[Point]
    breaks: list[Point]


class Plan(TypedDict):
    pieces: list[tuple[Point, str]]
    heats: list[tuple[Point, int]]  # how hot each fire burns
    coins: int
    route: list[Point]
    detours: list[Detour]  # in the next wave


class Frame(TypedDict):
    plan: Plan
    fought: int
    held: int
    lives: int
    outcome: Outcome
    stars: int
    canUndo: bool
    lesson: Lesson | None
    leaks: int  # foreseen only in the first wave, for the lesson
    code: str
    link: str  # with the build


class Preview(TypedDict):
    why: Why | None  # if the move is refused
    plan: Plan | None  # if it is not
    reach: list[tuple[Point, int]]  # of the tower that is there, or would be, with its damage
    shutIn: list[Point]
    cutOff: Point | None


class Played(TypedDict):
    preview: Preview
    frame: Frame


class Tick(TypedDict):
    foes: list[tuple[int, float, float, int, bool]]  # number, x, y, health, slowed
    blows: list[tuple[Point, Point]]
    broken: int  # how many of the film's walls, so far
    lives: int


class Film(TypedDict):
    before: Frame
    cast: list[tuple[str, int]]  # each foe's kind and full health
    ticks: list[Tick]
    broken: list[Point]
    through: list[tuple[str, int]]  # each one's kind, and the health that it had left
    after: Frame


class Opening(TypedDict):
    ground: Ground
    rules: Rules
    frame: Frame


_address: Address
_game: Game


def identify(address: str, today: str) -> Identity:
    """The complete link of a field. An address that names none gets a new seed."""
    link = Link.parse(address)
    place = Address.from_link(link, today)
    shared = None
    if "build" in link.raw:
        game = codes.decode(code := link.text("build"), place.seed)
        shared = Shared(
            code=code, fought=game.fought, held=game.held, lives=game.lives, coins=game.build.coins
        )
    return Identity(
        link=place.link(),
        address=place.link(shared["code"] if shared else None),
        version=tables.VERSION,
        seed=place.seed,
        date=place.date,
        shared=shared,
    )


def begin(seed: str, date: str | None, code: str | None = None) -> Opening:
    global _address, _game
    _game = Game(field_of(seed)) if code is None else codes.decode(code, seed)
    _address = Address(seed, date)
    field, pieces = _game.field, tables.PIECES
    prices = {tool: pieces[tool].price for tool in tables.TOOLS if tool in pieces}
    return Opening(
        ground=Ground(
            width=field.width,
            height=field.height,
            stops=_points(list(field.stops)),
            rocks=_points(sorted(field.rocks)),
        ),
        rules=Rules(
            lives=tables.LIVES,
            waves=[list(map(ByName, wave)) for wave in WAVES],
            prices=prices | {"upgrade": tables.UPGRADE_PRICE},
            foes={kind: ByName(breed) for kind, breed in FOES.items()},
        ),
        frame=_frame(_game),
    )


def preview(tool: str, x: int, y: int) -> Preview:
    field = _game.field
    tile, build = y * field.width + x, _game.build
    shown = Preview(why=None, plan=None, reach=[], shutIn=[], cutOff=None)
    try:
        build = _game.after(Move(tool, tile))
        shown["plan"] = _plan(_game, build)
    except Refused as refused:
        shown["why"] = refused.why
        if refused.seal:
            shown["shutIn"] = _points(refused.seal.shut_in)
            shown["cutOff"] = field.point(refused.seal.stop)
    if tile in build.pieces:
        reach = reach_of(field, build.pieces, build.route, tile, build.pieces[tile])
        shown["reach"] = [(field.point(near), damage) for near, damage in reach.items()]
    return shown


def play(tool: str, x: int, y: int) -> Played:
    """The preview says what was done, or why nothing was."""
    shown = preview(tool, x, y)
    if not shown["why"]:
        _game.play(Move(tool, y * _game.field.width + x))
    return Played(preview=shown, frame=_frame(_game))


def undo() -> Frame:
    _game.undo()
    return _frame(_game)


def fight() -> Film:
    return _film(_game)


def margin() -> ByName[Pack] | None:
    """What it would have taken to get through in the last wave. None, if more than double."""
    pack = breaking_point(_game.field, _game.faced, WAVES[_game.fought - 1])
    return ByName(pack) if pack else None


def watch(code: str, wave: int) -> Film:
    """One wave, from 0, of any build on this field. The player's own game is left as it is."""
    turns = codes.decode(code, _address.seed).turns
    return _film(Game.replay(_game.field, turns[: wave + 1]))


def _points(tiles: list[int]) -> list[Point]:
    return list(map(_game.field.point, tiles))


def _plan(game: Game, build: Build) -> Plan:
    detours = []
    for kind, _, _ in WAVES[game.fought] if game.outcome == "playing" else ():
        breed = FOES[kind]
        if breed.skips_flags or breed.patience:
            route = route_of(game.field, build.pieces, breed)
            breaks = _points([tile for tile in route if tile in build.pieces])
            if route != build.route:
                detours.append(Detour(kind=kind, route=_points(route), breaks=breaks))
    return Plan(
        pieces=[(game.field.point(tile), kind) for tile, kind in build.pieces.items()],
        heats=[
            (game.field.point(tile), heat_of(game.field, build.route, tile, kind))
            for tile, kind in build.pieces.items()
            if kind.startswith("fire")
        ],
        coins=build.coins,
        route=_points(build.route),
        detours=detours,
    )


def _frame(game: Game) -> Frame:
    lesson: Lesson | None = None
    leaks = 0
    if not game.fought:
        leaks = len(game.battle().finish().through)
        built = {kind.removesuffix("2") for kind in game.build.pieces.values()}
        wanted: Lesson = "hairpin" if "fire" in built else "straight" if "bow" in built else "tower"
        lesson = wanted if leaks else "start"
    code = codes.encode(game.turns, _address.seed)
    return Frame(
        plan=_plan(game, game.build),
        fought=game.fought,
        held=game.held,
        lives=game.lives,
        outcome=game.outcome,
        stars=game.stars,
        canUndo=bool(game.turns[-1]),
        lesson=lesson,
        leaks=leaks,
        code=code,
        link=_address.link(code),
    )


def _film(game: Game) -> Film:
    before, battle = _frame(game), game.battle()
    cast = [(foe.kind, foe.health) for foe in battle.foes]
    ticks = [_tick(battle) for _ in battle.ticks()]
    game.fight(battle)
    return Film(
        before=before,
        cast=cast,
        ticks=ticks,
        broken=_points(battle.broken),
        through=[(foe.kind, foe.health) for foe in battle.through],
        after=_frame(game),
    )


def _tick(battle: Battle) -> Tick:
    point = battle.field.point

    def shown(foe: Foe) -> tuple[int, float, float, int, bool]:
        step, part = divmod(foe.gone, STRIDE)
        (x, y), (u, v) = point(foe.route[step]), point(foe.route[step + bool(part)])
        x_now, y_now = x + (u - x) * part / STRIDE, y + (v - y) * part / STRIDE
        slowed = foe.tile in battle.slowed
        return foe.number, round(x_now, 2), round(y_now, 2), max(0, foe.health), slowed

    return Tick(
        foes=list(map(shown, battle.marching)),
        blows=[(point(tower), point(target)) for tower, target in dict.fromkeys(battle.blows)],
        broken=len(battle.broken),
        lives=battle.lives,
    )
