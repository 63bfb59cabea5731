"""Builds, serves, tests and benchmarks Meiro. Needs Python 3.11+ and Node 20+; installs the rest.

python build.py                  build the site into dist/
python build.py serve            build it, serve it on this computer and print the address
python build.py check            the quick loop: lint, types and the tests that need no browser
python build.py test [ARG ...]   run every check; with arguments, run only pytest with them
python build.py bench [ARG ...]  run the benchmark
"""

import argparse
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("build.py: Meiro needs Python 3.11 or newer")
sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

from meiro.cli.play import serve
from meiro.errors import MeiroError
from sitebuild.site import build_site
from sitebuild.tasks import run_benchmark, run_quick_checks, run_tests
from sitebuild.tools import ROOT, BuildError


def main(words: list[str]) -> int:
    if words == ["check"]:
        return run_quick_checks()
    if words[:1] == ["test"]:
        return run_tests(words[1:])
    if words[:1] == ["bench"]:
        return run_benchmark(words[1:])

    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", nargs="?", choices=["serve"], help=argparse.SUPPRESS)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="the folder to build into")
    parser.add_argument("--url", default="", help="where it will be published, for link previews")
    parser.add_argument("--port", type=int, help="the port to serve on; 0 takes any")
    args = parser.parse_args(words)
    build_site(args.out, args.url)
    if args.command == "serve":
        serve(args.out, args.port, open_browser=False)
    else:
        print(f"Built {args.out}")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (BuildError, MeiroError, OSError) as error:
        sys.exit(f"build.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
