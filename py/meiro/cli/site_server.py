"""Serves the built site on loopback, and nothing else."""

import sys
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any, BinaryIO

HOST = "127.0.0.1"

# Also written into the page, so that it holds on hosts that cannot set headers.
# The hash, and `blob:` for scripts and workers, are for the lab's sandbox, which inherits this.
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' blob: "
    "'sha256-WmY67s3zzm9dS2s64fXy++Kg/irvWl4eEhEJ10Ta3Dg='; style-src 'self'; "
    "img-src 'self' blob: data:; connect-src 'self'; worker-src 'self' blob:; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)

# Our own table: `mimetypes` asks the Windows registry, which may call a script plain text.
CONTENT_TYPES = {
    ".bin": "application/octet-stream",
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


class SiteServer(ThreadingHTTPServer):
    """Serves `folder`. Port 0 takes any free port."""

    # On Windows this option would let two servers share a port, and hide that it is busy.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, folder: Path, port: int = 0) -> None:
        super().__init__((HOST, port), SiteHandler)
        self.folder = folder.resolve()
        self.address = f"http://{HOST}:{self.server_address[1]}/"

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's would wait on a name lookup that we never use.

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no fault.
            super().handle_error(request, client_address)


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = CONTENT_TYPES

    def __init__(self, request: Any, client_address: Any, server: SiteServer) -> None:
        super().__init__(request, client_address, server, directory=server.folder)

    def site_file(self) -> Path | None:
        """The file that is asked for, unless it is a folder or a link leads out of the site."""
        folder = Path(self.directory)
        try:
            path = Path(self.translate_path(self.path))
            file = (folder / "index.html" if path == folder else path).resolve()
            return file if file.is_relative_to(folder) and file.is_file() else None
        except (OSError, ValueError):
            return None

    def send_head(self) -> BinaryIO | None:
        if self.site_file() is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        del self.headers["If-Modified-Since"]  # Another build's page need not have a later date.
        return super().send_head()

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        if code == HTTPStatus.OK and (file := self.site_file()):
            is_named_by_contents = file.parent.name == "assets"
            lifetime = "max-age=31536000, immutable" if is_named_by_contents else "no-cache"
            self.send_header("Cache-Control", lifetime)
            self.send_header("Content-Security-Policy", POLICY)
            self.send_header("X-Content-Type-Options", "nosniff")

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged: the address is all that a player needs to see."""
