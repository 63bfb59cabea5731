"""A blank page with the real client, worker and engine, for the tests and the benchmark."""

from pathlib import Path

from sitebuild.bundle import bundle_script
from sitebuild.parts import engine_sources
from sitebuild.runtime import add_runtime
from sitebuild.site import write_site
from sitebuild.tools import Files

PAGE = b"""<!doctype html>
<title>Probe</title>
<link rel="icon" href="data:,">
<script src="client.js"></script>
"""


def build_probe(folder: Path, bridge_source: str) -> None:
    """In the page, `client.engine.call("probe.f")` calls the `f` of `bridge_source`."""
    files: Files = {"index.html": PAGE}
    sources = engine_sources() | {"meiro/bridge/probe.py": bridge_source.encode()}
    constants: dict[str, object] = {"RUNTIME": add_runtime(files, sources)}
    client = bundle_script("src/engine/client.js", constants, globalName="client")
    files["client.js"] = b"var earlyDownloads = new Map();" + client  # the site's preflight does it
    write_site(files, folder)
