import pytest

from tests.support import recorded


@pytest.fixture(params=recorded.SCENARIOS.values())
def fought(request):
    return recorded.fought(request.param)
