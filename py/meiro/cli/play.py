"""`meiro play`: serve the game on this computer and open it."""

import argparse
import errno
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from meiro.cli.site_server import SiteServer
from meiro.errors import MeiroError
from meiro.limits import whole_number

SUMMARY = "play in your browser, with no network"
EXAMPLES = """
    meiro play
    meiro play --port 8000 --no-browser
"""

# A browser keeps saves and records apart for each port, so the same ones are tried each time.
USUAL_PORTS = range(6347, 6357)

_PACKAGE = Path(__file__).resolve().parents[1]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=int,
        metavar="N",
        help=f"the port on 127.0.0.1; 0 takes any (default: {USUAL_PORTS[0]}, or the next free)",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(args: argparse.Namespace) -> int:
    serve(_site_folder(), args.port, open_browser=not args.no_browser)
    return 0


def serve(folder: Path, port: int | None, *, open_browser: bool) -> None:
    """Serve until Ctrl-C."""
    with _listen(folder, port) as server, suppress(KeyboardInterrupt):
        print(f"Meiro is at {server.address} (Ctrl-C stops it)", flush=True)
        if open_browser:
            # A browser that runs in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()


def _site_folder() -> Path:
    if (_PACKAGE / "site" / "index.html").is_file():
        return _PACKAGE / "site"
    checkout = _PACKAGE.parent.parent
    if not (checkout / "web" / "package.json").is_file():
        raise MeiroError(
            "this copy has no game page, because it was built without Node or its packages: "
            "install Node 20 or newer, then install Meiro again with pip's "
            "--force-reinstall --no-cache-dir"
        )
    if not (checkout / "dist" / "index.html").is_file():
        raise MeiroError(f"the game page is not built yet: run `python build.py` in {checkout}")
    return checkout / "dist"


def _listen(folder: Path, port: int | None) -> SiteServer:
    if port is None:
        for usual in USUAL_PORTS:
            with suppress(OSError):
                return SiteServer(folder, usual)
    try:
        return SiteServer(folder, whole_number("--port", port or 0, 0, 65535))
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise MeiroError(f"cannot serve on port {port}: {cause}; try another --port") from None
