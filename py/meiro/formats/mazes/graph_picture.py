"""A maze on any grid as SVG or PNG, in the look of a plain square's."""

from collections.abc import Iterator, Sequence

from meiro.formats.colours import FLOOR, GOAL, INK, PAPER, START, THREAD
from meiro.formats.mazes.notes import notes_of
from meiro.formats.mazes.pieces import pieces_of
from meiro.formats.mazes.sketch import Sketch, sketch_of
from meiro.formats.vector.lettering import wrapped
from meiro.formats.vector.marks import Area, Line, Mark, Text
from meiro.formats.vector.paths import Box, circle, through
from meiro.grids.maze import GraphMaze

_MARGIN = 2
_LONG_SIDE = 4000  # pixels
_FEWEST_PIXELS, _MOST_PIXELS = 2, 16  # to a tile
_EMS_ACROSS, _SMALLEST_EM = 30, 0.45  # of the words under a puzzle; the second is in tiles


def svg_chunks(maze: GraphMaze, route: Sequence[int], doors: bool) -> Iterator[bytes]:
    from meiro.formats.vector.svg import svg_lines

    sketch = sketch_of(maze, route, doors)
    box, marks = _drawn(maze, sketch, route, 0.24)
    for x, y in (goal.at for goal in sketch.goals):
        marks += [Area(circle(x, y, 0.5), PAPER), Line(circle(x, y, 0.5), 0.2, THREAD, "goal")]
    marks.append(Area(circle(*sketch.start.at, 0.5), THREAD, "start"))
    return (
        f"{line}\n".encode() for line in svg_lines(box, marks, title_of(maze), _zoom(maze, box))
    )


def png_chunks(maze: GraphMaze, route: Sequence[int], doors: bool) -> Iterator[bytes]:
    """From a green start to a blue goal."""
    from meiro.formats.vector.png import write_png

    sketch = sketch_of(maze, route, doors)
    box, marks = _drawn(maze, sketch, route, max(0.24, 1.1 / _zoom(maze, sketch.box)))
    marks += [Area(circle(*goal.at, 0.5), GOAL) for goal in sketch.goals]
    marks.append(Area(circle(*sketch.start.at, 0.5), START))
    return write_png(box, marks, _zoom(maze, box))


def title_of(maze: GraphMaze) -> str:
    facts = [f"Maze {maze.columns}x{maze.rows}", maze.grid.name, maze.shape]
    if maze.twist:
        facts += [maze.twist["kind"], maze.level]
    if maze.recipe:
        facts += [maze.recipe.algorithm, f"seed {maze.recipe.seed}"]
    return ", ".join(filter(None, facts))


def _zoom(maze: GraphMaze, box: Box) -> int:
    most = 2 * _MOST_PIXELS if maze.twist else _MOST_PIXELS  # for its signs
    return max(_FEWEST_PIXELS, min(most, int(_LONG_SIDE // max(box[2:]))))


def _drawn(
    maze: GraphMaze, sketch: Sketch, route: Sequence[int], weight: float
) -> tuple[Box, list[Mark]]:
    left, top = sketch.box[0] - _MARGIN, sketch.box[1] - _MARGIN
    width, height = sketch.box[2] + 2 * _MARGIN, sketch.box[3] + 2 * _MARGIN
    if notes := _notes(maze, route, sketch.box):
        height = notes[-1].y + _MARGIN / 2 - top
    right, bottom = left + width + 1, top + height + 1
    paper = through((left, top), (right, top), (right, bottom), (left, bottom))
    marks: list[Mark] = [Area(paper, PAPER)]
    marks += sketch.ground(FLOOR)
    marks += [
        Line(sketch.route, 0.36 * sketch.pen, THREAD, "solution"),
        Line(sketch.walls, weight * sketch.passage / 2, INK, "walls"),
        Line(sketch.outline, max(0.42, weight), INK, "outline"),
    ]
    return (left, top, width, height), [*marks, *pieces_of(maze), *notes]


def _notes(maze: GraphMaze, route: Sequence[int], box: Box) -> list[Text]:
    """A twist's rule and answer, in lines under its maze."""
    left, top, width, height = box
    size = max(_SMALLEST_EM, width / _EMS_ACROSS)
    notes = filter(None, notes_of(maze, route))
    lines = [line for note in notes for line in wrapped(note, "plain", width / size)]
    return [
        Text(left, top + height + (2.2 + 1.4 * number) * size, line, size, colour=INK, name="note")
        for number, line in enumerate(lines)
    ]
