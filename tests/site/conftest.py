import pytest
from django.test import Client

from tests.support.clients import PASSWORD
from vtt.accounts.models import Account
from vtt.campaigns.founding import found_campaign


@pytest.fixture
def owner(db):
    return Account.objects.create_superuser("morgan", password=PASSWORD)


@pytest.fixture
def campaign(owner):
    """In this process's own database, for tests that change settings or read what is stored."""
    return found_campaign(owner, "The Sunken Keep", {}).campaign


@pytest.fixture
def owners_browser(owner):
    browser = Client()
    browser.post("/sign-in/", {"username": owner.username, "password": PASSWORD})
    return browser
