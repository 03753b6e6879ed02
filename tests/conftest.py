import pytest

from tests.databases import database_url, db  # noqa: F401
from tests.harness.fixtures import club, env, shared_workers, tiles  # noqa: F401


def pytest_collection_modifyitems(items):
    for item in items:
        if "database_url" in item.fixturenames:
            item.add_marker(pytest.mark.database)
