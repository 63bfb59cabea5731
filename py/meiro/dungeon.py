"""The name that pickled floors were stored under. The classes live in `meiro.floors`."""

import sys

from meiro.floors import floor

sys.modules[f"{__name__}.floor"] = floor
