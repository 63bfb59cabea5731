"""Builds Meiro's site. Needs Python 3.11+ and Node 20+, and installs the rest by itself."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

from meiro.cli.site_server import SiteServer
from sitebuild.site import build_site
from sitebuild.tools import ROOT, BuildError

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("command", nargs="?", choices=["serve"])
parser.add_argument("--out", type=Path, default=ROOT / "dist")
parser.add_argument("--port", type=int, default=0)
args = parser.parse_args()
try:
    build_site(args.out)
except BuildError as error:
    sys.exit(f"build.py: {error}")
if args.command:
    server = SiteServer(args.out, args.port)
    print(server.address, flush=True)
    server.serve_forever()
