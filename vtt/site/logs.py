"""The format of the server's log."""

import logging
import re

SECRET_IN_PATH = re.compile(r"(/(?:join|invites|seat|welcome|recover)/)[\w-]{16,}")


class RedactingFormatter(logging.Formatter):
    """Keeps the secrets that links carry out of the log, whoever logs a path."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return SECRET_IN_PATH.sub(r"\1[secret]", super().format(record))
