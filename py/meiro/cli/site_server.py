"""Serves the built site on loopback, and nothing else."""

import gzip
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any
from urllib.parse import unquote

HOST = "127.0.0.1"

# Also written into the page, so that it holds on hosts that cannot set headers.
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' blob: data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)

# Our own table: `mimetypes` asks the Windows registry, which may call a script plain text.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
ALREADY_COMPRESSED = {".bin", ".png", ".zip"}


class SiteServer(ThreadingHTTPServer):
    """Serves `folder` at the path `prefix`. Port 0 takes any free port."""

    # On Windows this option would let two servers share a port, and hide that it is busy.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, folder: Path, port: int = 0, prefix: str = "/") -> None:
        super().__init__((HOST, port), SiteHandler)
        self.folder = folder.resolve()
        self.prefix = prefix
        self.address = f"http://{HOST}:{self.server_address[1]}{prefix}"

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's would wait on a name lookup that we never use.

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no fault.
            super().handle_error(request, client_address)

    def find(self, target: str) -> Path | None:
        """The site's file that a request names, if there is one."""
        path = unquote(target.partition("?")[0])
        # A backslash or a colon could name another drive or machine on Windows.
        if not path.startswith(self.prefix) or "\\" in path or ":" in path:
            return None
        parts = (path.removeprefix(self.prefix) or "index.html").split("/")
        try:
            file = self.folder.joinpath(*parts).resolve()
            return file if file.is_relative_to(self.folder) and file.is_file() else None
        except (OSError, ValueError):
            return None


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SiteServer

    def do_GET(self) -> None:
        self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def _send_head(self) -> bytes:
        file = self.server.find(self.path)
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        self.send_response(HTTPStatus.OK)
        if "gzip" in self.headers.get("Accept-Encoding", "") and (
            file.suffix not in ALREADY_COMPRESSED
        ):
            body = _gzipped(file, file.stat().st_mtime_ns)
            self.send_header("Content-Encoding", "gzip")
        else:
            body = file.read_bytes()
        is_named_by_contents = file.parent.name == "assets"
        headers = {
            "Content-Type": CONTENT_TYPES.get(file.suffix, "application/octet-stream"),
            "Content-Length": str(len(body)),
            "Cache-Control": "max-age=31536000, immutable" if is_named_by_contents else "no-cache",
            "Content-Security-Policy": POLICY,
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        return body

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged: the address is all that a player needs to see."""


@lru_cache(maxsize=128)
def _gzipped(file: Path, _modified: int) -> bytes:
    return gzip.compress(file.read_bytes(), 6, mtime=0)
