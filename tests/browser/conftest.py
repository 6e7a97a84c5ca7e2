import pytest

from tests.browser.support.gm import GmTable, two_rooms


@pytest.fixture
def table(gm, new_page):
    """The GM's page, on `two_rooms`."""
    gm.show(two_rooms())
    return GmTable.of(new_page(), gm)
