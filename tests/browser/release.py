"""The site of the first release, built from the project's history."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from sitebuild.tools import CACHE, ROOT, run

COMMIT = "50903d5"


def released_site():
    """Its own build.py installs the packages that it pins. The result is kept for next time."""
    site = CACHE / f"release-{COMMIT}"
    if site.exists():
        return site
    archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True)
    assert not archive.returncode, f"{COMMIT} is needed: try `git fetch --unshallow`"
    CACHE.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as temporary:
        source = Path(temporary)
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extraction_filter = getattr(tarfile, "data_filter", None)
            files.extractall(source)
        variables = os.environ | {"MEIRO_COMPILER": "node"}
        # Isolated, so that it imports its own engine and not today's.
        run(sys.executable, "-I", "build.py", cwd=source, env=variables)
        if not site.exists():
            shutil.move(source / "dist", site)
    return site
