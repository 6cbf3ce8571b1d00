"""A large battle, which no test that shares it changes."""

import pytest

from game import api


@pytest.fixture(scope="module")
def farmhouse():
    return api.start("farmhouse", seed=1)
