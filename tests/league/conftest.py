import pytest

from tests.league.server import Server


@pytest.fixture
def server(db):
    return Server(db)
