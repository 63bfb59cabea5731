"""For the tests and the benchmark: the site as a public host serves it, gzipped, under a path."""

import gzip
import io
from functools import lru_cache
from http import HTTPStatus
from pathlib import Path
from typing import BinaryIO

from meiro.cli.site_server import SiteHandler, SiteServer

ALREADY_COMPRESSED = {".bin", ".png"}


class StaticHost(SiteServer):
    """Serves `folder` at the path `prefix`, on any free port."""

    def __init__(self, folder: Path, prefix: str = "/") -> None:
        super().__init__(folder)
        self.RequestHandlerClass = HostHandler
        self.prefix = prefix
        self.address += prefix[1:]


class HostHandler(SiteHandler):
    server: StaticHost

    def translate_path(self, path: str) -> str:
        return super().translate_path("/" + path.removeprefix(self.server.prefix))

    def site_file(self) -> Path | None:
        return super().site_file() if self.path.startswith(self.server.prefix) else None

    def send_head(self) -> BinaryIO | None:
        file = self.site_file()
        takes_gzip = "gzip" in self.headers.get("Accept-Encoding", "")
        if not (file and takes_gzip) or file.suffix in ALREADY_COMPRESSED:
            return super().send_head()
        body = _gzipped(file, file.stat().st_mtime_ns)
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Vary", "Accept-Encoding")
        self.end_headers()
        return io.BytesIO(body)


@lru_cache(maxsize=128)
def _gzipped(file: Path, _modified: int) -> bytes:
    return gzip.compress(file.read_bytes(), 6, mtime=0)
