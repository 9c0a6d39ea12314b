import os

import pytest
from hypothesis import HealthCheck, settings
from tabletop import Table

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
