import pytest


@pytest.fixture
def start_site(start_server, postgres, redis, tmp_path):
    """Two processes on one PostgreSQL, by default with one Redis between them."""

    def start(layer=True):
        env = {"DATABASE_URL": postgres.database(tmp_path), "REDIS_URL": redis.url if layer else ""}
        return [start_server(data=tmp_path / "site", env=env) for _ in range(2)]

    return start
