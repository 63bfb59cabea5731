"""`python -m bench [AREA…] [--json FILE]`"""

import argparse
import json
import sys
import time
from pathlib import Path

from bench import report
from bench.areas import BROKEN, find_areas, run_area
from bench.harness import Row


def main() -> int:
    known = find_areas()
    parser = argparse.ArgumentParser(
        prog="python -m bench",
        description="Time Meiro against its peers.",
        epilog='Exits with 1 if an area breaks off or a "must reach" is not met.',
    )
    parser.add_argument("areas", nargs="*", metavar="AREA", help=f"of {', '.join(known)}")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the results here too")
    args = parser.parse_args()
    if unknown := [name for name in args.areas if name not in known]:
        parser.error(f"no area is named {unknown[0]!r}: choose from {', '.join(known)}")
    if args.json and not args.json.parent.is_dir():
        parser.error(f"there is no folder {args.json.parent} for the JSON")

    print("{processor}, {cores} cores, {system}, {python}".format_map(report.machine()))
    results: dict[str, list[Row]] = {}
    for name in args.areas or known:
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
    return 1 if broken or verdicts.count("met") < len(verdicts) else 0


if __name__ == "__main__":
    sys.exit(main())
