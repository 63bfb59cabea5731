from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

OUTSIDE_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def outside_data():
    """Public mazes, maps and diffs that others wrote. Their licences keep them out of the tree."""
    if not OUTSIDE_DATA.is_dir():
        pytest.skip("the folder of outside test data is absent")
    return OUTSIDE_DATA
