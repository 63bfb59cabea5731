"""Maps for the tests of files, and ways of saving them that owe nothing to Meiro's writers."""

import io
import json
import re

import numpy as np
from hypothesis import strategies as st

from meiro.arrays import as_maze

# 5x3 cells, with an entrance at the top and an exit on the right.
ROWS = [
    "# #########",
    "#   #     #",
    "### # ### #",
    "#   #   # #",
    "# ##### # #",
    "#       #  ",
    "###########",
]
TILES = [[int(symbol == "#") for symbol in row] for row in ROWS]
MAZE = as_maze(TILES)


def drawn(wall="#", passage=" ", separator="", rows=ROWS):
    looks = {"#": wall, " ": passage}
    return "".join(separator.join(looks.get(s, s) for s in row) + "\n" for row in rows)


@st.composite
def tile_maps(draw, longest=14):
    width, height = draw(st.integers(1, longest)), draw(st.integers(1, longest))
    row = st.lists(st.integers(0, 1), min_size=width, max_size=width)
    return as_maze(draw(st.lists(row, min_size=height, max_size=height)))


LINES = """\
+  +--+--+--+--+
|     |        |
+--+  +  +--+  +
|     |     |  |
+  +--+--+  +  +
|           |
+--+--+--+--+--+
"""
UNDERSCORES = """\
   _ _ _ _
|_  |  _  |
|  _|_  | |
|_ _ _ _|_
"""
BOX = """\
╷ ╶─┬─────┐
├─╴ │ ╶─┐ │
│ ╶─┴─╴ │ ╵
└───────┴─╴
"""


def saved_by_numpy(**options):
    np.savetxt(text := io.StringIO(), TILES, **options)
    return text.getvalue()


KINDS = {
    "hash": drawn(),
    "dots": drawn(passage="."),
    "wide": drawn("■", "\u3000"),
    "squares": drawn("■", "□"),
    "blocks": drawn("█"),
    "percent": drawn("%", "-"),
    "letters": drawn("X"),
    "stars": drawn("*"),
    "emoji": drawn("⬛\ufe0f", "⬜\ufe0f"),
    "doubled": drawn("██", "  "),
    "doubled hash": drawn("##", "  "),
    "wide beside two spaces": drawn("■", "  "),
    "spaced": drawn(separator=" "),
    "spaced dots": drawn(passage=".", separator=" "),
    "digits": drawn("1", "0"),
    "spaces": drawn("1", "0", " "),
    "commas": drawn("1", "0", ","),
    "commas and spaces": drawn("1", "0", ", "),
    "semicolons": drawn("1", "0", ";"),
    "tabs": drawn("1", "0", "\t"),
    "quoted cells": drawn('"1"', '"0"', ","),
    "booleans": drawn("TRUE", "FALSE", ","),
    "decimal commas": drawn("1,0", "0,0", ";"),
    "sheet of hashes": drawn("#", "", ","),
    "savetxt": saved_by_numpy(),
    "savetxt with heading": saved_by_numpy(fmt="%3d", header="a maze"),
    "lines": LINES,
    "micromouse": LINES.replace("+", "o"),
    "colons": LINES.replace("+", ":"),
    "full-width commas": drawn("１", "０", "，"),
    "tall lines": re.sub(r"(?m)^(\|.*\n)", r"\1\1", LINES),
    "box": BOX,
    "underscores": UNDERSCORES,
}
PROGRAMS = {
    "printed array": str(np.array(TILES)),
    "array": repr(np.array(TILES)),
    "one-line list": json.dumps(TILES),
    "indented list": json.dumps(TILES, indent=2),
    "C": "int maze[7][11] = {\n" + "".join(f" {{{str(r)[1:-1]}}},\n" for r in TILES) + "};\n",
    "strings": "maze = [\n" + "".join(f'    "{row}",\n' for row in ROWS) + "]\n",
    "one-line strings": json.dumps(ROWS),
    "data frame": ",0,1,2,3,4,5,6,7,8,9,10\n"
    + "".join(f"{y},{','.join(map(str, row))}\n" for y, row in enumerate(TILES)),
    "Moving AI": "type octile\nheight 7\nwidth 11\nmap\n" + drawn("@", "G"),
    "hex": "C3953\n96C3A\nC556C\n",
}
