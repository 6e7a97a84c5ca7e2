from tests.table.conftest import account, gm, seat, table  # noqa: F401
