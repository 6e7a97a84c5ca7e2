import pytest

import rules
from tests.table.scenes import seat_everyone, two_rooms
from vtt.accounts.models import Account
from vtt.campaigns.founding import found_campaign
from vtt.table import service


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


@pytest.fixture
def seat(db):
    """The GM's seat at a table in this process, with no server."""
    seat = found_campaign(Account.objects.create(username="gm"), "Keep", {})
    game = rules.new_game(rules.load_scenario(two_rooms()), live=True)
    service.perform(seat, {"type": "show_scene", "scene": service.add_scene(seat, "Keep", game).id})
    return seat
