"""Fixtures that any test may ask for. Each starts its real part only when first used."""

import os
from contextlib import ExitStack

import pytest

pytest.register_assert_rewrite("tests.support", "tests.secrets.twins")

from tests.support import chromium  # noqa: E402
from tests.support.server import Server  # noqa: E402
from tests.support.services import Postgres, Redis  # noqa: E402

# Playwright keeps an event loop in the main thread, which Django would mistake for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        if {"postgres", "redis"} & set(item.fixturenames):
            item.add_marker("slow")
        stores = {"server", "shared_server", "start_server", "db", "transactional_db"}
        if stores & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("server")


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), "--trusted-proxy", "127.0.0.1") as running:
        yield running


@pytest.fixture
def server(shared_server):
    """One server for the whole run, with open sign-up. A test fails if it logs a traceback.

    Do not stop it: `start_server` is for that. Send wrong passwords and codes with an
    `X-Forwarded-For` of their own, or they will add up to lock every test out.
    """
    before = len(shared_server.log)
    yield shared_server
    logged = shared_server.log[before:]
    assert "Traceback" not in logged, logged


@pytest.fixture
def start_server(tmp_path_factory):
    """Starts a server that is this test's own. It takes `Server`'s arguments."""
    started = []

    def start(*flags, data=None, **options):
        started.append(Server(data or tmp_path_factory.mktemp("site"), *flags, **options).start())
        return started[-1]

    yield start
    for each in started:
        each.kill()
        print(each.log)


@pytest.fixture
def gm(server):
    """The GM's seat at a new campaign."""
    return server.campaign()


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def redis():
    with Redis() as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with chromium.chromium() as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Opens another person's browser. An uncaught error or a breach of the CSP fails the test."""
    faults = []
    with ExitStack() as opened:

        def open_page(**options):
            page = chromium.open_page(browser, faults, **options)
            opened.callback(page.context.close)
            return page

        yield open_page
    assert not faults, "\n".join(faults)
