"""The benchmark's results as a Markdown table and as JSON."""

import os
import platform
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from bench.harness import Bound, Row, Timing

JSON_VERSION = 1


def machine() -> dict[str, str | int]:
    cpu_info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpu_info.read_text()) if cpu_info.exists() else None
    return {
        "processor": model[1] if model else platform.processor() or platform.machine(),
        "cores": os.cpu_count() or 1,
        "system": f"{platform.system()} {platform.machine()}",
        "python": f"{platform.python_implementation()} {platform.python_version()}",
    }


def verdict(bound: Bound | None, value: float | None) -> str | None:
    if bound is None:
        return None
    if value is None:
        return "not measured"
    return "met" if bound.admits(value) else "missed"


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{float(f'{value:.3g}'):g}"


def _timing_cell(timing: Timing) -> str:
    if timing.problem:
        return f"{timing.name}: {timing.problem}"
    best, median = _number(timing.best * 1000), _number(timing.median * 1000)
    return f"{timing.name} {best} ({median}) ms"


def _bound_cell(bound: Bound | None, value: float | None) -> str:
    if bound is None:
        return ""
    signs = zip(("≥", "≤"), bound, strict=True)
    span = " and ".join(f"{sign} {_number(end)}" for sign, end in signs if end is not None)
    result = verdict(bound, value)
    return f"{span}: {result}" if result == "met" else f"{span}: **{result}**"


def table(rows: Sequence[Row]) -> str:
    lines = [["work", "best (median) CPU time", "result", "must reach", "aim"], ["---"] * 5]
    for row in rows:
        gap = "" if row.unit.startswith(("x ", "%")) else " "
        result = "" if row.value is None else f"{_number(row.value)}{gap}{row.unit}".strip()
        lines.append(
            [
                row.work,
                "; ".join(map(_timing_cell, row.timings)),
                "; ".join(filter(None, [result, row.note])),
                _bound_cell(row.must, row.value),
                _bound_cell(row.aim, row.value),
            ]
        )
    escaped = (" | ".join(cell.replace("|", "\\|") for cell in line) for line in lines)
    return "".join(f"| {line} |\n" for line in escaped)


def _row_json(row: Row) -> dict[str, Any]:
    bounds = {
        name: bound._asdict() | {"verdict": verdict(bound, row.value)} if bound else None
        for name, bound in (("must", row.must), ("aim", row.aim))
    }
    timings = [
        {"name": each.name, "problem": each.problem}
        if each.problem
        else {
            "name": each.name,
            "best_seconds": each.best,
            "median_seconds": each.median,
            "runs": len(each.seconds),
        }
        for each in row.timings
    ]
    return row._asdict() | bounds | {"timings": timings}


def as_json(areas: dict[str, list[Row]]) -> dict[str, Any]:
    rows = {name: [_row_json(row) for row in rows] for name, rows in areas.items()}
    return {"version": JSON_VERSION, "machine": machine(), "areas": rows}
