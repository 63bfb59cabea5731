"""A book's pages, as marks in millimetres. The page shows these, and the PDF is made of them."""

from collections.abc import Sequence
from typing import NamedTuple

from meiro.formats.books.book import PAPERS, PER_PAGE, WEIGHTS, Book, Puzzle
from meiro.formats.books.cover import cover
from meiro.formats.books.figure import Look, place_figure
from meiro.formats.books.pictures import JOURNEYS
from meiro.formats.books.qr import qr_code
from meiro.formats.books.signs import Signage
from meiro.formats.colours import FLOOR, THREAD
from meiro.formats.vector.lettering import ems, wrapped
from meiro.formats.vector.marks import BLACK, Area, Colour, Hotspot, Line, Mark, Text
from meiro.formats.vector.paths import Box, circle, through
from meiro.slices import Work

_MARGIN, _HEAD, _FOOT = 15, 31, 21  # millimetres at the sides, and above and below the mazes
_GUTTER = 8
_SIGNS = 15  # about what those at a maze's sides take
_CAPTION_TRIM = 10, 20  # about what a maze's caption and arrows take, across and down
_FINEST_MM = 2  # of a passage
_SMALL = 3  # the size of small print
_GREY: Colour = (90, 90, 90)
_PALE: Colour = (240, 240, 240)

Numbered = tuple[int, Puzzle]


class Pages(NamedTuple):
    pages: list[list[Mark]]
    too_fine: bool  # for a pencil to follow


def lay_out(book: Book) -> Work[Pages]:
    """The cover, the puzzles numbered through, and then their keys."""
    style, numbered = book.style, list(enumerate(book.puzzles, 1))
    sheets = [(False, some) for some in _batches(numbered * book.copies, style.per_page)]
    if style.keys_per_page:
        sheets += [(True, some) for some in _batches(numbered, style.keys_per_page)]
    pages, passages = [cover(book)] if style.cover else [], []
    for number, (solved, puzzles) in enumerate(sheets, 1):
        marks = _head(book, puzzles, solved)
        for puzzle, slot in zip(puzzles, _slots(book, puzzles, solved), strict=False):
            drawn, passage_mm = _puzzle(book, puzzle, slot, solved)
            marks += drawn
            passages += [] if solved else [passage_mm]
        pages.append(marks + _foot(book, f"{number} / {len(sheets)}"))
        yield number / len(sheets)
    return Pages(pages, min(passages) < _FINEST_MM)


def single_page(book: Book, solved: bool) -> list[Mark]:
    """The first maze alone, with no heading but the words of its twist."""
    (width, height), puzzle = PAPERS[book.style.paper], book.puzzles[0]
    size, across = 1.3 * _SMALL, width - 2 * _MARGIN
    notes = filter(None, [puzzle.rule, puzzle.answer])
    lines = [line for note in notes for line in wrapped(note, "plain", across / size)]
    texts = [
        Text(_MARGIN, _MARGIN + (1 + 1.4 * number) * size, line, size, name="note")
        for number, line in enumerate(lines)
    ]
    used = 1.8 * size * len(lines)
    room = _MARGIN, _MARGIN + used, across, height - 2 * _MARGIN - used
    look = _look(book, 1, room, solved)._replace(route=THREAD if solved else None)
    return [*texts, place_figure(puzzle.sketch, puzzle.pieces, room, look).group]


def _batches(puzzles: list[Numbered], size: int) -> list[list[Numbered]]:
    return [puzzles[first : first + size] for first in range(0, len(puzzles), size)]


def _slots(book: Book, puzzles: Sequence[Numbered], solved: bool) -> list[Box]:
    """The page is divided so that its mazes come out largest."""
    count = book.style.per_page
    if solved:  # a few keys have a page to spread over
        most = book.style.keys_per_page
        count = min(n for n in map(int, PER_PAGE) if n >= min(most, max(count, len(book.puzzles))))
    paper = PAPERS[book.style.paper]
    width, height = paper[0] - 2 * _MARGIN + _GUTTER, paper[1] - _HEAD - _FOOT + _GUTTER
    boxes = [puzzle.sketch.box for _, puzzle in puzzles]

    def scale(across: int) -> float:
        room = width / across - _CAPTION_TRIM[0], height * across / count - _CAPTION_TRIM[1]
        return sum(min(room[0] / box[2], room[1] / box[3]) for box in boxes)

    across = max((number for number in (1, 2, 3) if count % number == 0), key=scale)
    dx, dy = width / across, height * across / count
    return [
        (_MARGIN + at % across * dx, _HEAD + at // across * dy, dx - _GUTTER, dy - _GUTTER)
        for at in range(count)
    ]


def _head(book: Book, puzzles: Sequence[Numbered], solved: bool) -> list[Mark]:
    right, y = PAPERS[book.style.paper][0] - _MARGIN, _HEAD - 9
    marks: list[Mark] = [Line(through((_MARGIN, y + 3.5), (right, y + 3.5)), 0.3)]
    if book.style.name_line and not solved:
        aside = 54 + ems(book.words.name, "plain") * 3.8
        marks.append(Text(right - aside, y, book.words.name, 3.8))
        marks.append(Line(through((right - 52, y + 0.6), (right, y + 0.6)), 0.2, _GREY))
    else:
        level = "" if _is_graded(book) else puzzles[0][1].level
        note = " · ".join(filter(None, [book.words.answers * solved, level]))
        aside = ems(note, "plain") * 4.2
        marks += [Text(right, y, note, 4.2, anchor="end")] if note else []
    room = right - _MARGIN - aside - 6
    size = min(7.5, room / max(1, ems(book.title, "heading")))
    lines = [book.title]
    if size < 4.5:
        size = min(4.5, 1.7 * size)
        lines = wrapped(book.title, "heading", room / size)
    titles = [
        Text(_MARGIN, y - (len(lines) - place) * 1.15 * size, line, size, "heading", name="title")
        for place, line in enumerate(lines, 1)
    ]
    return [*titles, *marks]


def _foot(book: Book, folio: str) -> list[Mark]:
    width, height = PAPERS[book.style.paper]
    y, imprint = height - _FOOT + 9, " · ".join(filter(None, ["Meiro", book.site]))
    size = min(_SMALL, (width - 2 * _MARGIN - 20) / ems(imprint, "plain"))
    return [
        Text(_MARGIN, y, imprint, size, colour=_GREY),
        Text(width - _MARGIN, y, folio, _SMALL, anchor="end", colour=_GREY),
    ]


def _is_graded(book: Book) -> bool:
    return book.puzzles[0].level != book.puzzles[-1].level


def _look(book: Book, number: int, slot: Box, solved: bool) -> Look:
    style, words = book.style, book.words
    pictures = JOURNEYS[(number - 1) % len(JOURNEYS)] if style.pictures and not solved else None
    return Look(
        Signage(1.7 + min(slot[2:]) / 85, (words.start, words.goal), pictures),
        weight=WEIGHTS[style.weight],
        route=(THREAD if style.pictures else BLACK) if solved else None,
        floor=FLOOR if style.pictures else _PALE,
    )


def _puzzle(book: Book, numbered: Numbered, slot: Box, solved: bool) -> tuple[list[Mark], float]:
    """A maze under its caption, and how wide its passages are."""
    (number, puzzle), (left, top, width, height) = numbered, slot
    code = qr_code(puzzle.address) if book.style.qr and puzzle.address and not solved else None
    side = code[1] if code else 0
    marks, used = _caption(book, numbered, (left, top, width - side - 2, height), solved)
    if puzzle.address and not solved:
        label = book.words.numbered.format(number=number)
        label = puzzle.facts if book.style.captions else f"{label}: {book.words.play}"
        marks.append(Hotspot((left, top, width, max(used, side)), puzzle.address, label))
    if code:
        marks.append(code[0]._replace(x=left + width - side, y=top))
    below = left, top + max(used, side) + 2, width, height - max(used, side) - 2
    beside = left + side + 2, top + used + 2, width - 2 * side - 4, height - used - 2  # the code
    *_, across, down = puzzle.sketch.box
    room = max(below, beside, key=lambda box: min((box[2] - _SIGNS) / across, box[3] / down))
    figure = place_figure(puzzle.sketch, puzzle.pieces, room, _look(book, number, slot, solved))
    return [*marks, figure.group], figure.passage_mm


def _caption(book: Book, numbered: Numbered, slot: Box, solved: bool) -> tuple[list[Mark], float]:
    """Its marks, and its height."""
    (number, puzzle), (left, top, width, _), words = numbered, slot, book.words
    size = 4.4 if solved or book.style.per_page > 2 else 6.5
    label = (words.key_to if solved else words.numbered).format(number=number)
    y, x = top + 0.8 * size, left + (ems(label, "heading") + 0.7) * size
    marks: list[Mark] = [Text(left, y, label, size, "heading", name="number")]
    if _is_graded(book) and not solved:
        grade, grades = puzzle.grade
        radius, colour = 0.17 * size, THREAD if book.style.pictures else BLACK
        for pip in range(grades):
            disc = circle(x + radius, y - 0.3 * size, radius)
            marks += [Line(disc, 0.2, colour), *[Area(disc, colour)] * (pip < grade)]
            x += 2.9 * radius
        marks.append(Text(x + radius, y - 0.08 * size, puzzle.level, 0.6 * size, name="level"))
    is_lettered = puzzle.sketch.goals and not puzzle.sketch.start.door
    notes = [puzzle.answer if solved else puzzle.rule]
    notes += [puzzle.facts] if book.style.captions else []
    notes += [words.from_to] if is_lettered and not puzzle.rule else []
    notes += [words.no_route] if solved and not puzzle.sketch.route else []
    for note in filter(None, notes):
        most_lines = 5 if note == puzzle.rule else 3
        small = _SMALL if ems(note, "plain") * _SMALL < most_lines * width else 0.6 * _SMALL
        for line in wrapped(note, "plain", width / small):
            y += 1.4 * small
            marks.append(Text(left, y, line, small, name="note"))
    return marks, y - top + 1
