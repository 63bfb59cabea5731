"""What can befall the player and the monsters: wounds, falls, blasts and fire."""

from meiro.floors import tiles
from meiro.games.crawl import tables
from meiro.games.crawl.ground import ASH, SOLID, WALKABLE, ahead, beside, square
from meiro.games.crawl.state import Game, Monster, Windup
from meiro.games.sight import visible_tiles
from meiro.maze import Point
from meiro.search.best_first import Search


def harm(game: Game, at: Point, damage: int, cause: str) -> None:
    """Hurt whoever stands on a tile."""
    if at == game.player.at:
        hurt_player(game, damage, cause)
    elif monster := game.level.monster_at(at):
        hurt(game, monster, damage, cause)


def hurt_player(game: Game, damage: int, cause: str) -> None:
    player = game.player
    if game.outcome != "playing":
        return
    player.health = max(0, player.health - damage)
    game.tell("wounded", at=player.at, damage=damage, cause=cause)
    if not player.health and "grit" in player.upgrades:
        player.health = player.bonus("grit")
        player.upgrades.remove("grit")
        game.tell("grit")
    if not player.health:
        game.outcome, game.cause = "lost", cause
        game.tell("died", cause=cause)


def heal(game: Game, amount: int) -> None:
    player = game.player
    if amount := min(amount, player.max_health - player.health):
        player.health += amount
        game.tell("healed", at=player.at, amount=amount)


def refill(game: Game, oil: int) -> None:
    """Add oil to the lantern, which drives off the shades."""
    game.player.oil = min(game.player.max_oil, game.player.oil + oil)
    game.player.dark_turns = 0
    for shade in [monster for monster in game.level.monsters if monster.breed.ghost]:
        game.tell_of(shade, "faded")
        game.level.monsters.remove(shade)


def hurt(game: Game, monster: Monster, damage: int, cause: str) -> None:
    if monster.breed.ghost:
        return
    if monster.breed.habit == "burst":
        # Bursting at once would hurt tiles that were never marked.
        swell(game, monster)
        return
    monster.health -= damage
    game.tell_of(monster, "hit", damage=damage, cause=cause, fatal=monster.health <= 0)
    if monster.health <= 0:
        last_knife = cause == "knife" and not game.player.items["knife"]
        if last_knife and "tether" in game.player.upgrades:
            monster.loot.append("knife")
        slay(game, monster)
        if cause == "crash":
            _take_toll(game, monster)
    else:
        alert(game, monster)
        _rally(game, monster)


def _rally(game: Game, monster: Monster) -> None:
    """Cut a heavy monster's daze down to this turn, so that one bell does not win the fight."""
    if monster.breed.heavy and monster.dazed > 1 and tables.EDITIONS[game.version].rallying:
        monster.dazed = 1
        game.tell_of(monster, "rallied")


def slay(game: Game, monster: Monster) -> None:
    level = game.level
    level.monsters.remove(monster)
    game.kills += 1
    if "momentum" in game.player.upgrades:
        game.player.shove_wait = 0
    for item in monster.loot:
        _drop(game, item, monster.at)
    for minion in [other for other in level.monsters if other.master == monster.id]:
        game.tell_of(minion, "crumbled")
        level.monsters.remove(minion)
    if monster.breed.habit == "guard":
        game.tell("unsealed")


def _take_toll(game: Game, victim: Monster) -> None:
    if victim.at in game.visible and game.outcome == "playing":
        heal(game, game.player.bonus("toll"))


def _drop(game: Game, item: str, near: Point) -> None:
    level = game.level
    path = Search(
        near,
        lambda at: at not in level.things and at not in (level.stairs, game.player.at),
        lambda at: [(to, 1) for to in beside(at) if level.tile(to) in WALKABLE],
    ).run()
    if path:
        level.things[path[-1]] = item


def alert(game: Game, monster: Monster) -> None:
    """Put a monster on the player's trail, and with it all that it can see nearby."""
    if monster.mood in ("hunting", "fleeing"):
        return
    game.tell_of(monster, "noticed")
    earshot = visible_tiles(monster.at, game.level.blocks_sight, tables.ALARM_RADIUS)
    for other in game.level.monsters:
        if other.at in earshot and other.mood != "fleeing":
            other.mood, other.trail, other.unseen = "hunting", game.player.at, 0


def daze(monster: Monster, turns: int) -> None:
    """Make a monster miss turns and forget its plan. Nothing stops a bloat that has swollen."""
    monster.dazed = max(monster.dazed, turns)
    if monster.plan and monster.plan.move != "burst":
        monster.plan = None


def swell(game: Game, bloat: Monster) -> None:
    if not bloat.plan:
        game.tell_of(bloat, "marked", move="burst")
    bloat.mood, bloat.plan = "hunting", Windup("burst", tuple(blast_area(game, bloat.at)))


def put(game: Game, monster: Monster, at: Point) -> None:
    """Set a monster down on a free tile, which may be water or thin air."""
    tile = game.level.tile(at)
    if tile == tiles.CHASM and not monster.breed.flies:
        game.tell("fell", id=monster.id, kind=monster.kind, at=at)
        slay(game, monster)  # from where it last stood, so that its loot stays in reach
        _take_toll(game, monster)
        return
    if tile == tiles.WATER and not monster.breed.flies:
        daze(monster, 1)
    monster.at = at


def push(game: Game, monster: Monster, step: Point) -> None:
    """Send a monster back, into whatever is behind it."""
    level = game.level
    alert(game, monster)
    daze(monster, monster.breed.shove_daze)
    for _ in range(0 if monster.breed.heavy else tables.SHOVE_DISTANCE):
        behind = ahead(monster.at, step)
        other = level.monster_at(behind)
        if other or level.is_solid(behind):
            game.tell_of(monster, "crashed")
            for victim in filter(None, (monster, other)):
                if victim in level.monsters:  # a minion goes with its master
                    daze(victim, victim.breed.shove_daze + 1)
                    hurt(game, victim, tables.CRASH_DAMAGE, "crash")
            break
        put(game, monster, behind)
        if monster not in level.monsters:
            return
    if monster.breed.habit == "burst":
        swell(game, monster)


def drag(game: Game, monster: Monster, step: Point) -> None:
    """Haul a monster up to the player, over whatever lies between."""
    alert(game, monster)
    daze(monster, monster.breed.shove_daze + 1)  # it misses this turn, and is still reeling after
    while not monster.breed.heavy and not game.occupied(ahead(monster.at, step)):
        put(game, monster, ahead(monster.at, step))
        if monster not in game.level.monsters:
            return
    if monster.breed.habit == "burst":
        swell(game, monster)


def blast_area(game: Game, centre: Point) -> list[Point]:
    """The tiles that a blast reaches. Water is shelter."""
    return [at for at in square(centre) if game.level.tile(at) not in SOLID + tiles.WATER]


def blast(game: Game, area: list[Point], damage: int, cause: str) -> None:
    for at in area:
        _scorch(game, at, damage, cause)
        if game.level.tile(at) == tiles.GRASS:
            ignite(game, at)


def _scorch(game: Game, at: Point, damage: int, cause: str) -> None:
    if at != game.player.at or "salamander" not in game.player.upgrades:
        harm(game, at, damage, cause)


def ignite(game: Game, at: Point) -> None:
    level = game.level
    if level.tile(at) == tiles.GRASS:
        level.terrain[at] = ASH
    if level.tile(at) in WALKABLE and level.tile(at) != tiles.WATER:
        level.fire[at] = tables.FIRE_TURNS


def burn(game: Game, flames: list[Point]) -> None:
    """Let fires hurt, spread and die down.

    Only `flames`, those alight when the turn began, do so: a new fire leaves time to step out.
    """
    level = game.level
    for at in flames:
        _scorch(game, at, tables.FIRE_DAMAGE, "fire")
        for near in beside(at):
            if level.tile(near) == tiles.GRASS:
                ignite(game, near)
        level.fire[at] -= 1
        if level.fire[at] <= 0:
            del level.fire[at]
