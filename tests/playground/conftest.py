import os

import pytest

from tests.playground.driver import CHROMIUM, chromium


@pytest.fixture(scope="module")  # Not longer: Playwright's event loop shuts out async tests.
def browser():
    if CHROMIUM is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Chromium is not installed.")
    with chromium() as browser:
        yield browser
