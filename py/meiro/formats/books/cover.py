"""A book's cover: its title over a maze with the thread run through it."""

from meiro.formats.books.book import PAPERS, Book
from meiro.formats.books.figure import Look, place_upright
from meiro.formats.books.pictures import JOURNEYS, picture
from meiro.formats.books.signs import Signage
from meiro.formats.colours import FLOOR, INK, THREAD
from meiro.formats.vector.lettering import ems, wrapped
from meiro.formats.vector.marks import Line, Mark, Text
from meiro.formats.vector.paths import rounded_box, through

_FRAME, _MARGIN = 12, 26  # millimetres from the paper's edge
_PARADE = ("cat", "rocket", "dinosaur", "butterfly", "car", "duck", "elephant")


def cover(book: Book) -> list[Mark]:
    width, height = PAPERS[book.style.paper]
    middle, room = width / 2, width - 2 * _MARGIN
    marks: list[Mark] = [
        Line(rounded_box((at, at, width - 2 * at, height - 2 * at), 18 - at), weight, colour)
        for at, weight, colour in ((_FRAME, 1.2, THREAD), (_FRAME + 2.2, 0.3, INK))
    ]
    size, lines = _title_lines(book.title, room)
    y = 30.0
    for line in lines:
        y += 1.15 * size
        marks.append(Text(middle, y, line, size, "heading", "middle", INK, "title"))
    y += 0.25 * size + 10
    marks.append(Text(middle, y, _contents(book), 5.5, anchor="middle", colour=THREAD))

    foot = height - 22
    marks.append(Text(middle, foot, "Meiro", 4, "heading", "middle", INK))
    if book.style.name_line:
        foot -= 17
        label = ems(book.words.belongs_to, "plain") * 4.5
        marks.append(Text(_MARGIN + 6, foot, book.words.belongs_to, 4.5, colour=INK))
        rule = through((_MARGIN + 9 + label, foot + 0.8), (width - _MARGIN - 6, foot + 0.8))
        marks.append(Line(rule, 0.25, INK))
    if book.style.pictures:
        foot -= 29
        step = room / len(_PARADE)
        for place, name in enumerate(_PARADE):
            marks.append(picture(name, (_MARGIN + (place + 0.5) * step, foot + 9), 14))
    if book.cover_maze:
        signage = Signage(3.6, pictures=JOURNEYS[0] if book.style.pictures else None)
        look = Look(signage, 1.2, route=THREAD, floor=FLOOR)
        box = _MARGIN, y + 10, room, foot - y - 18
        marks.append(place_upright(book.cover_maze, (), box, look).group)
    return marks


def _title_lines(title: str, room: float) -> tuple[float, list[str]]:
    """As large as two lines allow, and with no word cut that could be whole."""
    longest = max(ems(word, "heading") for word in title.split())
    for size in 22, 19, 16, 13:
        lines = wrapped(title, "heading", room / size)
        if len(lines) <= 2 and longest <= room / size:
            return size, lines
    return 10, wrapped(title, "heading", room / 10)


def _contents(book: Book) -> str:
    words, count = book.words, len(book.puzzles) * book.copies
    first, last = book.puzzles[0].level, book.puzzles[-1].level
    inside = words.one_inside if count == 1 else words.inside.format(number=count)
    levels = first if first == last else words.graded.format(first=first, last=last)
    return " · ".join(filter(None, [inside, levels]))
