import pytest

from tests.support.remote import Party


@pytest.fixture
def party():
    made = []

    def make(*arguments, **more):
        made.append(Party(*arguments, **more))
        return made[-1]

    yield make
    for each in made:
        each.close()
