import re

import numpy as np
import pytest

from maze_samples import BOX, KINDS, LINES, MAZE, PROGRAMS, ROWS, drawn
from meiro import MeiroError, generate_dungeon, generate_maze, read_maze, solve
from meiro.formats.floors.writing import WRITERS
from meiro.formats.mazes.writing import write_maze
from meiro.formats.readers.common import Options
from meiro.formats.readers.reading import read, read_bytes


def with_marks(start, goal):
    return [ROWS[0], f"#  {start}#     #", *ROWS[2:5], f"#{goal}      #  ", ROWS[6]]


HABITS = {
    "as it is": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "CR CR LF": lambda text: text.replace("\n", "\r\r\n"),
    "no last newline": lambda text: text[:-1],
    "blank lines around": lambda text: f"\n \n{text}\n\n",
    "a blank line inside": lambda text: text.replace("\n", "\n\n", 2).replace("\n\n", "\n", 1),
    "trimmed": lambda text: re.sub("(?m)[ \u3000]+$", "", text),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "trailing comma": lambda text: text.replace("\n", ",\n"),
    "indented": lambda text: re.sub("(?m)^(?=.)", "    ", text),
    "title": lambda text: f"My maze, no. 2\n{text}",
    "heading": lambda text: f"# Level 1\n\n{text}",
    "title between hashes": lambda text: f"### The maze ###\n{text}",
    "underlined title": lambda text: f"迷路その1\n=========\n{text}",
    "size": lambda text: f"7 11\n{text}",
    "size in cells": lambda text: f"5x3\n{text}",
    "fence and footer": lambda text: f"```text\n{text}```\nMade on 2024-01-31\n",
}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("habit", HABITS)
def test_every_kind_however_it_was_saved(kind, habit):
    assert read_bytes(HABITS[habit](KINDS[kind]).encode()) == MAZE


@pytest.mark.parametrize("kind", PROGRAMS)
def test_what_programs_print(kind):
    assert read_bytes(PROGRAMS[kind].encode()) == MAZE


@pytest.mark.parametrize("kind", ["hash", "wide", "squares", "commas", "lines"])
@pytest.mark.parametrize("title", ["", "迷路の例\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932", "euc_jp"]
)
def test_encodings(kind, title, encoding):
    assert read_bytes((title + KINDS[kind]).encode(encoding)) == MAZE


@pytest.mark.parametrize(
    ("text", "encoding"), [(KINDS["blocks"], "cp437"), ("Café\n" + drawn(), "cp1252")]
)
def test_western_encodings(text, encoding):
    assert read_bytes(text.encode(encoding)) == MAZE


@pytest.mark.parametrize("marks", ["SG", "SE", "SF", "AB", "sg", "P.", "23"])
@pytest.mark.parametrize("look", [("#", " "), ("1", "0", ",")])
def test_marks(marks, look):
    maze = read_bytes(drawn(*look, rows=with_marks(*marks)).encode())
    assert maze.wall_bits == MAZE.wall_bits
    assert (maze.start, maze.goals, maze.ends_from) == ((3, 1), ((1, 5),), "marks")


@pytest.mark.parametrize("marks", ["ＳＧ", "ＡＢ", ("S ", "E "), (" S", " G")])
def test_marks_among_full_width_tiles(marks):
    text = drawn("■", "\u3000", rows=with_marks("<", ">"))
    maze = read_bytes(text.replace("<", marks[0]).replace(">", marks[1]).encode())
    assert (maze.wall_bits, maze.start, maze.goal) == (MAZE.wall_bits, (3, 1), (1, 5))


@pytest.mark.parametrize("habit", ["as it is", "trimmed"])
@pytest.mark.parametrize("y", [1, 3, 5])
def test_a_line_drawing_with_a_corridor_from_side_to_side(habit, y):
    tiles = np.array(MAZE)
    tiles[y] = 0
    text = write_maze(read_maze(tiles), "lines").decode()
    assert np.array_equal(read_bytes(HABITS[habit](text).encode()), tiles)


def changed(y, row):
    return drawn(rows=[*ROWS[:y], row, *ROWS[y + 1 :]])


CLOSED = str(generate_maze(5, 3, seed=1))


@pytest.mark.parametrize(
    ("text", "message", "options"),
    [
        (drawn("0", "1", " "), "line 1: the border is all '0'.*--wall", {"wall": "0"}),
        (drawn("□", "■"), "line 1: the border is all '□'.*--wall", {"wall": "□"}),
        (drawn("255", "0", ","), "line 1: '255' could be.*--wall", {"wall": "255"}),
        (drawn("-1", "0", " "), "line 1: '-1' could be.*--wall", {"wall": "-1"}),
        (drawn("w", "c"), "line 1: 'w' could be.*--wall", {"wall": "w"}),
        (changed(2, "### # #?# #"), r"line 3: '\?' could be.*--wall", {"wall": "#?"}),
        (changed(2, "### # #X# #"), "line 3: 'X' could be.*--wall", {"wall": "#,X"}),
        (changed(0, "# ##oops###"), "line 1: 'o' could be.*--wall", {"wall": "#ops"}),
        (changed(6, "#####"), "line 7: this row has 5 tiles.*--pad", {"pad": "wall"}),
        (drawn("1", "0", ",")[:-7], "line 7: this row has 8 tiles.*--pad", {"pad": "wall"}),
        (drawn("1", "0")[:-8], "line 7: this row has 4 tiles.*--pad", {"pad": "wall"}),
    ],
)
def test_an_ambiguous_file_names_the_option_that_settles_it(text, message, options):
    with pytest.raises(MeiroError, match=message):
        read_bytes(text.encode())
    assert read_bytes(text.encode(), **options) == MAZE


@pytest.mark.parametrize(
    ("text", "message", "options"),
    [
        ("#####\n#S S#\n#G  #\n#####", "line 2: .*second start.*--from", {"start": (2, 1)}),
        ("#####\n#S E#\n#G  #\n#####", "line 2: both 'G' and 'E'.*--to", {"goal": (2, 1)}),
    ],
)
def test_marks_that_disagree_need_an_option(text, message, options):
    with pytest.raises(MeiroError, match=message):
        read_bytes(text.encode())
    assert "options" in read_bytes(text.encode(), **options).ends_from


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("Dear diary,\nno maze today.\n", "does not look like a maze"),
        (CLOSED + "\n" + CLOSED, "line 8: .*keep one maze"),
        (CLOSED + "Second\n" + CLOSED, "line 8: .*keep one maze"),
        (LINES + "\n" + LINES, "line 8: .*keep one maze"),
        (BOX + BOX, "line 5"),
        (CLOSED.replace("\n# ", "\n#", 1), "line 2: this row has 10 tiles"),
        (CLOSED.replace("\n# ", "\n#  ", 1), "line 2: this row has 12 tiles"),
        (CLOSED.replace("\n", "  <- the top of this maze\n", 1), "line 1"),
        (CLOSED.replace("# ", "#\t", 1), "line 2: a tab"),
        ("S.*.\n*..G\n", r"'\*' could be wall"),
        ("S*..\n...G\n", r"'\*' could be wall"),
        ("#####\n\n#####\n", "line 2: this blank line could be a row"),
        (" S\n" + drawn(), "line 1: this mark is outside"),
        ("9 11\n" + drawn(), "line 1: the size promises 9 rows"),
        (LINES.replace("+--+--+  +", "+--+- +  +"), "line 5: a wall is drawn only part"),
        (LINES.replace("|     |     |", "|    |      |"), "line 4: the strokes stop lining up"),
        (LINES.replace("|     |  ", "|     |? ", 1), r"line 2: '\?' does not fit"),
        (LINES[: LINES.rindex("+--+--+--+--+--+")], "line 6: the strokes stop"),
        (PROGRAMS["Moving AI"][:-12], "line 4: the header promises 7 rows"),
        ("height 99999\nwidth 99999\nmap\n", "past the limit"),
        ("#" * 100_000 + "\n#" * 1000, "past the limit"),
        (str(np.ones((99, 99), int)), "line"),
        ('{"format": "meiro-maze", "version": 3}', "newer Meiro"),
        ('{"format": "meiro-maze",\n"version": }', "line 2: the JSON is broken"),
        ('{"maze": [[1, 0], [0, 1]], "start": [0, 1]}', r"\[row, column\]"),
        ('<svg xmlns="http://www.w3.org/2000/svg"><g>', "SVG image is damaged"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_file_is_refused(text, message):
    with pytest.raises(MeiroError, match=message):
        read_bytes(text.encode())


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("3 2\n0 1\n0 0\n1 0\n", [[0, 1], [0, 0], [1, 0]]),
        ("+++++\n+   +\n+++++\n", [[1] * 5, [1, 0, 0, 0, 1], [1] * 5]),
        ("1111\n1  1\n1111\n", [[1] * 4, [1, 0, 0, 1], [1] * 4]),
        ("  # \n    \n#   \n    \n", [[0, 0, 1, 0], [0] * 4, [1, 0, 0, 0], [0] * 4]),
        ("  S#  \n  #G  \n", [[0, 0, 0, 1, 0, 0], [0, 0, 1, 0, 0, 0]]),
        ("# #\n# #\n# #\n", [[1, 0, 1]] * 3),
        ("S . # G\n", [[0, 0, 1, 0]]),
        ("1\n0\nS\nF\n1\n", [[1], [0], [0], [0], [1]]),
        ("0 1\ns g\n1 0\n", [[0, 1], [0, 0], [1, 0]]),
        ("0,1,2,3\n1,0,1,1\n1,0,0,1\n", [[1, 0, 1, 1], [1, 0, 0, 1]]),
        ("0,1,2\n3,0,0\n", [[0, 1, 0], [0, 0, 0]]),
        ("+--+--+\n\n+--+--+\n", [[1] * 5, [0] * 5, [1] * 5]),
        ("S**.\n..*G\n", [[0] * 4] * 2),
    ],
)
def test_small_maps_that_resemble_another_kind(text, tiles):
    assert np.array_equal(read_bytes(text.encode()), tiles)


def test_the_reading_says_what_it_skipped_and_doubted():
    reading = read(b"Rat in a maze\n1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n", Options())
    assert (reading.kind, reading.wall, reading.skipped) == ("matrix", "1", (1,))
    assert reading.maybe_inverted
    assert not read(KINDS["spaces"].encode(), Options()).maybe_inverted


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("habit", ["as it is", "CRLF", "trimmed", "title", "trailing comma"])
def test_a_dungeons_corridors_are_not_walls(seed, habit):
    rows = generate_dungeon(seed=seed, depth=1 + 2 * seed).rows
    reading = read(HABITS[habit]("\n".join(rows) + "\n").encode(), Options())
    maze = reading.maze
    assert reading.kind == "dungeon"
    for y, row in enumerate(rows):
        assert [maze.is_wall(x, y) for x in range(len(row))] == [s in "-| O:" for s in row]
    assert rows[maze.start[1]][maze.start[0]] + rows[maze.goal[1]][maze.goal[0]] == "<>"
    assert solve(maze).length


def test_a_floor_gives_the_maze_that_its_text_does():
    floor = generate_dungeon(seed="hello")
    assert floor.to_maze() == read_bytes(str(floor).encode())
    assert solve(floor) == solve(floor.to_maze())


def test_a_dungeons_json_is_read_and_its_picture_refused():
    floor = generate_dungeon(seed=1)
    assert read_bytes(WRITERS["json"](floor)) == read_bytes(WRITERS["text"](floor))
    with pytest.raises(MeiroError, match="picture of a dungeon"):
        read_bytes(WRITERS["png"](floor))


def test_part_of_a_dungeon_is_refused():
    with pytest.raises(MeiroError):
        read_bytes(b"-----\n|...+####\n-----   #\n")
