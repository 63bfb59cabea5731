"""Finding a maze that no grid fits: which ink is wall, and which is a mark or a drawn route."""

from collections import Counter
from math import dist

from meiro.formats.readers.pictures.figures import Figure, figures_in, outermost_first
from meiro.formats.readers.pictures.ink import Ink, inked
from meiro.formats.readers.pictures.marks import Mark, marks_in
from meiro.formats.readers.pictures.outline import Outline, outline_of
from meiro.formats.readers.pictures.pieces import Piece, painted, run_length
from meiro.formats.readers.pictures.planes import Plane, otsu
from meiro.formats.readers.pictures.raster import Channels
from meiro.formats.readers.pictures.regions import Sheet
from meiro.formats.readers.pictures.tracing import Drawing

_MOST_SPOTS = 12


def find_drawing(ink: Ink, channels: Channels, *, has_ends: bool, is_told: bool) -> Drawing | None:
    """Unless we were told which tone is wall, it must be the thinner of the two, or nearly."""
    mask = inked(ink.full)
    width = run_length(mask, 0)
    if not _is_two_toned(ink.full) or run_length(mask, 1) > (8 if is_told else 1.5) * width:
        return None
    patches = [(mark, piece) for mark, piece in marks_in(ink, channels) if not mark.is_weak]
    lines = [piece for mark, piece in patches if mark.size > 4 * width]
    line_hues = Counter(mark.hue for mark, _ in patches if mark.size > 4 * width)
    spots = [  # where several lines share a hue they are walls, and a spot of it is an island
        (mark, piece)
        for mark, piece in patches
        if mark.size <= 4 * width and piece.area >= mark.size**2 / 5 and line_hues[mark.hue] < 2
    ]
    spots = spots if len(spots) <= _MOST_SPOTS else []
    marks = _distinct([mark for mark, _ in spots], width)

    def outline_without(pieces: list[Piece]) -> Outline | None:
        walls = _without(mask, pieces, ink)
        figures = outermost_first(figures_in(walls)[:2], 3 * width)
        return _best_outline(figures, walls, 0.1 if has_ends or marks[1:] else 0.6)

    # A line of colour may be wall, so it is crossed only if it is plainly a route.
    outline = outline_without([*lines, *(own for _, own in spots)]) if len(lines) == 1 else None
    if not outline or not _is_route(lines[0], outline, ink):
        outline = outline_without([piece for _, piece in spots])
    return outline and Drawing(outline, marks, ink.wall)


def _is_route(line: Piece, outline: Outline, ink: Ink) -> bool:
    """Whether it comes to every door and touches no wall."""
    sheet = Sheet(ink.plain.width, ink.plain.height)
    own = sheet.region(painted(sheet.mask(0), [line], 1))
    if not outline.doors or sheet.grown(own, 1) & sheet.region(_firm(ink)):
        return False
    reach = outline.width * outline.view.matrix[0]
    doors = (outline.view.in_picture(*door) for door in outline.doors)
    return all(any(dist(door, (x, y)) < reach for y, x, _ in line.runs) for door in doors)


def _firm(ink: Ink) -> Plane:
    return ink.plain.above(0.8 * otsu(ink.full.sample()))


def _without(mask: Plane, pieces: list[Piece], ink: Ink) -> Plane:
    """The mask with the pieces rubbed out, and their blurred rims, but not a wall beside them."""
    if not pieces:
        return mask
    sheet = Sheet(mask.width, mask.height)
    own = sheet.region(painted(sheet.mask(0), pieces, 1))
    rubbed = own | sheet.grown(own, 3) & ~sheet.region(_firm(ink))
    return sheet.mask(sheet.region(mask) & ~rubbed)


def _best_outline(figures: list[Figure], mask: Plane, least_share: float) -> Outline | None:
    """The first that is mostly passages, unless it is only a closed border round the second."""
    best = None
    for figure in figures:
        if best and (best.doors or not figures[0].box.holds(figure.box)):
            break
        outline = outline_of(figure, mask) if figure.pieces else None
        if outline and outline.main_share >= least_share and (outline.doors or not best):
            best = outline
    return best


def _is_two_toned(tone: Plane) -> bool:
    """Whether most of the picture is plainly paper or plainly ink, as no scene is."""
    sample = tone.sample()
    level = otsu(sample)
    return 2 * sum(value < level / 3 or value > 1.5 * level for value in sample) > 1.3 * len(sample)


def _distinct(marks: list[Mark], width: float) -> list[Mark]:
    """One mark for the letters of a word, or for a spot and its fringe."""
    kept: list[Mark] = []
    for mark in sorted(marks, key=lambda mark: -mark.size):
        if all(dist(mark.at, other.at) > max(width, 1.5 * other.size) for other in kept):
            kept.append(mark)
    return kept
