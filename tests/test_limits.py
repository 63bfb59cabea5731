import re
from pathlib import Path

from meiro import limits

PAGE = Path(__file__).resolve().parents[1] / "docs" / "limits.md"
ROW = re.compile(r"^\|.*\| ([\d,x]+) ?(\w*).*\| `(\w+)` \|$", re.MULTILINE)
UNITS = {"MB": 2**20, "hours": 60 * 60 * 1000}


def stated(figure, unit):
    if "x" in figure:
        return tuple(map(int, figure.split("x")))
    return int(figure.replace(",", "")) * UNITS.get(unit, 1)


def test_the_page_states_every_limit_as_the_module_does():
    rows = ROW.findall(PAGE.read_text("utf-8"))
    in_module = {name: value for name, value in vars(limits).items() if name.isupper()}
    assert len(rows) == len(in_module)
    assert {name: stated(figure, unit) for figure, unit, name in rows} == in_module
