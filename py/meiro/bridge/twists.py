"""A twist as the page is told of it: its pieces, their outlines, and how a run stands."""

from typing import TypedDict

from meiro.formats.mazes import pieces, strokes
from meiro.games.maze.run import Run
from meiro.games.maze.twists.twisted import Twisted
from meiro.passages import Position

__all__: list[str] = []  # The page may call nothing here by name.


class Key(TypedDict):
    at: Position
    colour: int


class Gate(TypedDict):
    posts: tuple[Position, Position]
    colour: int


class Token(TypedDict):
    at: list[Position]
    ink: str  # path data, as in `pieces.Token`
    paper: str


class Outlines(TypedDict):
    """A key's parts as path data about 0, 0, the same as in print."""

    signs: list[str]  # by colour
    bow: Position
    blade: str


class Twist(TypedDict):
    kind: str
    keys: list[Key]
    gates: list[Gate]
    tokens: dict[str, Token]
    posts: str  # path data
    outlines: Outlines
    answer: list[str]  # as `Twisted.answer` has it


class Standing(TypedDict):
    undos: int
    recorded: int  # moves and undos; unlike the steps, it never falls
    held: list[int]
    barred: list[tuple[str, int]]  # each way on that a gate shuts, and its colour
    chase: list[Position]  # where the Minotaur was before the last move, and after each step
    caught: bool


def twist_of(run: Run[object, int]) -> Twist:
    rule = _rule(run)
    maze, twist = rule.maze, rule.pieces
    return {
        "kind": twist["kind"],
        "keys": [
            {"at": strokes.position(maze, cell), "colour": colour}
            for cell, colour in twist.get("keys", ())
        ],
        "gates": [
            {"posts": pieces.gate_bar(maze, a, b), "colour": colour}
            for a, b, colour in twist.get("gates", ())
        ],
        "tokens": {
            name: {"at": spots, "ink": pieces.TOKENS[name].ink, "paper": pieces.TOKENS[name].paper}
            for name, spots in pieces.tokens_of(maze).items()
        },
        "posts": pieces.posts_of(maze),
        "outlines": {"signs": list(pieces.SIGNS), "bow": pieces.BOW, "blade": pieces.BLADE},
        "answer": rule.answer(run.course.places),
    }


def standing_of(run: Run[object, int]) -> Standing:
    rule, state = _rule(run), run.state
    before = run.states[-2] if run.steps else None
    return {
        "undos": run.undos,
        "recorded": sum(1 for _ in run.recording.moves()),
        "held": rule.held(state),
        "barred": [
            (rule.passages.way(run.place, side), c) for side, c in rule.barred(state).items()
        ],
        "chase": [strokes.position(rule.maze, cell) for cell in rule.chase(before, state)],
        "caught": rule.is_lost(state),
    }


def _rule(run: Run[object, int]) -> Twisted[object]:
    assert isinstance(run.rule, Twisted)
    return run.rule
