import gc
import os

import pytest
from hypothesis import HealthCheck, settings
from tabletop import Table

# Compiled rule sets are large, and are kept for a while. At Python's own threshold nearly half of
# the time goes on walking them. At this one, most are dropped before they are walked once.
gc.set_threshold(2_000_000, 1, 1)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def private_folders(tmp_path_factory):
    """No test reads or writes the user's own saves or cache."""
    os.environ["TURNWRIGHT_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture
def table():
    return Table()
