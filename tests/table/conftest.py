import pytest

from tests.table.scenes import seat_everyone


@pytest.fixture
def table(gm):
    return seat_everyone(gm)
