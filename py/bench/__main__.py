"""`python -m bench [AREA…] [--json FILE] [--chart FILE [--from FILE]]`"""

import argparse
import json
import sys
import time
from pathlib import Path

from bench import chart, report
from bench.areas import BROKEN, find_areas, run_area
from bench.harness import Row


def _arguments() -> argparse.Namespace:
    known = find_areas()
    parser = argparse.ArgumentParser(
        prog="python -m bench",
        description="Time Meiro against its peers.",
        epilog='Exits with 1 if an area breaks off or a "must reach" is not met.',
    )
    parser.add_argument("areas", nargs="*", metavar="AREA", help=f"of {', '.join(known)}")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the results here too")
    parser.add_argument(
        "--chart",
        type=Path,
        metavar="FILE",
        help=f"draw Meiro beside its peers here, as SVG; it needs {', '.join(chart.AREAS)}",
    )
    parser.add_argument(
        "--from",
        dest="saved",
        type=Path,
        metavar="FILE",
        help="draw the chart from what --json wrote, and run nothing",
    )
    args = parser.parse_args()
    if args.saved and (args.areas or args.json or not args.chart):
        parser.error("--from goes with --chart, and with nothing else")
    args.areas = args.areas or known
    if unknown := [name for name in args.areas if name not in known]:
        parser.error(f"no area is named {unknown[0]!r}: choose from {', '.join(known)}")
    if args.chart and (lacking := [name for name in chart.AREAS if name not in args.areas]):
        parser.error(f"the chart also needs these areas: {' '.join(lacking)}")
    for what, file in ("JSON", args.json), ("chart", args.chart):
        if file and not file.parent.is_dir():
            parser.error(f"there is no folder {file.parent} for the {what}")
    return args


def _saved(file: Path) -> chart.Results:
    try:
        results = json.loads(file.read_bytes())
    except (OSError, ValueError) as error:
        sys.exit(f"{file} cannot be read as JSON: {error}")
    if not (isinstance(results, dict) and results.keys() == report.as_json({}).keys()):
        sys.exit(f"{file} is not what --json writes")
    return results


def _draw(results: chart.Results, file: Path) -> None:
    try:
        file.write_text(chart.draw(results), "utf-8")
    except chart.Unmeasured as error:
        sys.exit(f"no chart was drawn: {error}")


def main() -> int:
    args = _arguments()
    if args.saved:
        _draw(_saved(args.saved), args.chart)
        return 0

    print("{processor}, {cores} cores, {system}, {python}".format_map(report.machine()))
    results: dict[str, list[Row]] = {}
    for name in args.areas:
        began = time.monotonic()
        print(f"\n## {name}\n", flush=True)
        results[name] = list(run_area(f"bench.{name}"))
        print(report.table(results[name]), end="", flush=True)
        print(f"({name} took {time.monotonic() - began:.0f} s)", file=sys.stderr)
        if args.json:  # after each area, so that an interrupted run keeps what it has
            args.json.write_text(json.dumps(report.as_json(results), indent=1) + "\n")

    rows = [row for area in results.values() for row in area]
    verdicts = [report.verdict(row.must, row.value) for row in rows if row.must]
    broken = sum(row.work == BROKEN for row in rows)
    print(f'\n{verdicts.count("met")} of {len(verdicts)} "must reach" figures met.')
    if broken:
        print(f"{broken} of {len(results)} areas broke off.")
    if args.chart:
        _draw(report.as_json(results), args.chart)
    return 1 if broken or verdicts.count("met") < len(verdicts) else 0


if __name__ == "__main__":
    sys.exit(main())
