"""What a book is made from: its puzzles, how it is to look, and its words."""

from collections.abc import Mapping
from typing import NamedTuple

from meiro.formats.mazes.sketch import Sketch
from meiro.formats.vector.marks import Mark

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}  # millimetres
PER_PAGE = ("1", "2", "4", "6")
WEIGHTS = {"fine": 0.6, "normal": 1, "bold": 1.7}  # of the walls' lines


class Puzzle(NamedTuple):
    sketch: Sketch
    level: str = ""  # its name
    grade: tuple[int, int] = (0, 0)  # which level that is, from 1, and of how many
    facts: str = ""  # the technical caption
    address: str = ""  # where it can be played
    rule: str = ""  # a line on how to play it, if it has a twist
    pieces: tuple[Mark, ...] = ()  # a twist's, in the sketch's units
    answer: str = ""  # in words, where a route may cross itself


class Style(NamedTuple):
    paper: str = "a4"
    per_page: int = 1
    keys_per_page: int = 6  # or 0, for no keys
    title: str = ""
    cover: bool = False
    name_line: bool = False
    pictures: bool = False  # at the start and the goal, in colour, as the keys' routes then are
    weight: str = "normal"
    captions: bool = False
    qr: bool = True


class Words(NamedTuple):
    """The page brings its own, in its language."""

    one_maze: str = "Maze"
    mazes: str = "Mazes"
    answers: str = "Answers"
    numbered: str = "No. {number}"
    key_to: str = "Answer {number}"
    start: str = "Start"
    goal: str = "Goal"
    name: str = "Name"
    belongs_to: str = "This book belongs to"
    one_inside: str = "1 maze"
    inside: str = "{number} mazes"
    graded: str = "{first} to {last}"
    play: str = "Play it on a screen"
    from_to: str = "From S to G"
    rules: Mapping[str, str] = {}  # by twist, in place of its rule's own English
    par_is: str = "It can be done in {number} moves."
    ways: str = "U,R,D,L,wait"
    signs: str = "circle,triangle,square,star,cross,hourglass"
    keys_are: str = "Keys in order: {keys}"
    no_route: str = "there is no route"
    seed_is: str = "seed {seed}"
    braid_is: str = "loops {braid}%"

    def rule(self, twist: str, english: str, par: float | None) -> str:
        aim = "" if par is None else self.par_is.format(number=par)
        return f"{self.rules.get(twist, english)} {aim}".strip()

    def answer(self, words: list[str]) -> str:
        """`words` are as a twist's rule gives them: moves, or the colours of keys."""
        if words and words[0].isdigit():
            signs = self.signs.split(",")
            return self.keys_are.format(keys=", ".join(signs[int(colour)] for colour in words))
        ways = dict(zip((*"NESW", "wait"), self.ways.split(","), strict=True))
        return " ".join(map(ways.__getitem__, words))


class Book(NamedTuple):
    puzzles: list[Puzzle]
    style: Style = Style()
    words: Words = Words()
    site: str = ""  # the game's address, if it is known
    cover_maze: Sketch | None = None
    copies: int = 1  # of each puzzle; it still has one key

    @property
    def title(self) -> str:
        alone = len(self.puzzles) * self.copies == 1
        return self.style.title or (self.words.one_maze if alone else self.words.mazes)
