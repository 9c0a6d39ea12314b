import gc
import os

import pytest
from hypothesis import HealthCheck, settings
from tabletop import Table

from turnwright.cli.main import COLLECT_AFTER

# As the command line does. Compiled rule sets are large and are kept, so at Python's own
# threshold nearly half of the time went on walking them.
gc.set_threshold(COLLECT_AFTER)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def private_folders(tmp_path_factory):
    """No test reads or writes the user's own saves or cache."""
    os.environ["TURNWRIGHT_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture
def table():
    return Table()
