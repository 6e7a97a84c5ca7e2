import pytest

from tests.table.scenes import seat_everyone


@pytest.fixture(scope="session")
def account(shared_server):
    return shared_server.account()


@pytest.fixture
def gm(server, account):
    """These tests need no account of their own, and a password is slow to hash on purpose."""
    return account.campaign()


@pytest.fixture
def table(gm):
    return seat_everyone(gm)
