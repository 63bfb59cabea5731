"""Hatch's hook that puts the built site into the wheel, as `meiro/site`."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from sitebuild.extras import EXTRAS
from sitebuild.site import build_site
from sitebuild.tools import NodeMissingError


class SiteHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return list(EXTRAS.values())

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._site = tempfile.TemporaryDirectory()
        if version == "editable":  # `meiro play` then serves the checkout's dist/.
            return
        try:
            build_site(Path(self._site.name))
        except NodeMissingError as error:
            self.app.display_warning(f"Leaving out the game page: {error}")
        else:
            build_data["force_include"][self._site.name] = "meiro/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._site.cleanup()
