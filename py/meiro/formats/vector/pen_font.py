"""English letters as strokes of a pen, so that a PNG needs no font and is the same everywhere.

A letter is a few strokes, and a stroke is a row of points, each two digits: x, then y.

        0 1 2 3 4      x runs across the letter, however wide that is
    0   . . . . .      the top of a capital
    2   o o - o .
    3   o . . . o      "n" is "0207 0312324347": a stem, and then an arch
        | . . . |
    7   o . . . o      the baseline
    9   . . . . .
"""

from meiro.formats.vector.lettering import ems
from meiro.formats.vector.marks import Line, Text
from meiro.formats.vector.paths import through

_ROW, _BASELINE = 0.1, 7  # ems from one y to the next
_BEARING, _WEIGHT = 0.1, 0.085  # ems: the room on each side of a letter, and the pen's width

_BOWL, _BACKWARD_BOWL, _RING = "4332120306173746", "0312324346371706", "103041463717060110"
LETTERS = {
    "a": "0312324347 4414050617273746",
    "b": f"0007 {_BACKWARD_BOWL}",
    "c": _BOWL,
    "d": f"4047 {_BOWL}",
    "e": "04444332120306173746",
    "f": "40302127 0242",
    "g": f"4248391908 {_BOWL}",
    "h": "0007 0312324347",
    "i": "2020 2227",
    "j": "2020 222809",
    "k": "0007 4205 1447",
    "l": "2027",
    "m": "0207 03122327 23324347",
    "n": "0207 0312324347",
    "o": f"{_BOWL}43",
    "p": f"0209 {_BACKWARD_BOWL}",
    "q": f"4249 {_BOWL}",
    "r": "0207 04233242",
    "s": "4332120314344546371706",
    "t": "10163747 0242",
    "u": "0206173746 4247",
    "v": "022742",
    "w": "0217233742",
    "x": "0247 4207",
    "y": "0227 42271909",
    "z": "02420747",
    "A": "072047 1535",
    "B": "0333444637070030414233",
    "C": "4130100106173746",
    "D": "00304146370700",
    "E": "40000747 0333",
    "F": "400007 0333",
    "G": "41301001061737464424",
    "H": "0007 4047 0343",
    "I": "2027",
    "J": "404637170605",
    "K": "0007 4004 1347",
    "L": "000747",
    "M": "0700264047",
    "N": "07004740",
    "O": _RING,
    "P": "07003041433404",
    "Q": f"{_RING} 2548",
    "R": "07003041433404 2447",
    "S": "413010010213344546371706",
    "T": "0040 2027",
    "U": "000617374640",
    "V": "002740",
    "W": "0017213740",
    "X": "0047 4007",
    "Y": "002440 2427",
    "Z": "00400747",
    "0": _RING,
    "1": "122027",
    "2": "01103041420747",
    "3": "01103041423323 334446371706",
    "4": "37300545",
    "5": "400003334446371706",
    "6": "413010010617374644331304",
    "7": "004017",
    "8": "13020110304142331304061737464433",
    "9": "061737464130100103143443",
    ".": "2727",
    ",": "2718",
    ":": "2323 2727",
    ";": "2323 2718",
    "'": "2022",
    "-": "0444",
    " ": "",
}
_UNKNOWN = "0040470700"


def written(text: Text) -> Line:
    """A plain text that is anchored at its start, as long as `lettering.ems` reckons it."""
    strokes, left, size = [], text.x, text.size
    for letter in text.text:
        width = ems(letter, "plain") * size
        first, step = left + _BEARING * size, (width - 2 * _BEARING * size) / 4
        for stroke in LETTERS.get(letter, _UNKNOWN).split():
            xs = (first + int(x) * step for x in stroke[::2])
            ys = (text.y + (int(y) - _BASELINE) * _ROW * size for y in stroke[1::2])
            strokes.append(through(*zip(xs, ys, strict=True)))
        left += width
    return Line("".join(strokes), _WEIGHT * size, text.colour)
