"""Django's database sessions, stored under a hash: a copy of the database signs nobody in."""

from typing import Any

from django.contrib.sessions.backends import db
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from vtt.accounts import held
from vtt.accounts.tokens import digest
from vtt.site.middleware import View

VISITED = "visited"


def _stored(key: str | None) -> str:
    return digest(key or "")[:40]


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Any:
        alive = self.model.objects.filter(expire_date__gt=timezone.now())
        found = alive.filter(pk=_stored(self.session_key)).first()
        if found is None:
            self._session_key = None
        return found

    def create_model_instance(self, data: dict[str, Any]) -> Any:
        row = super().create_model_instance(data)
        row.session_key = _stored(row.session_key)
        return row

    def exists(self, session_key: str | None) -> bool:
        return super().exists(_stored(session_key))

    def delete(self, session_key: str | None = None) -> None:
        super().delete(_stored(session_key or self.session_key))

    def flush(self) -> None:
        """Signs the account out, and leaves the seats of whoever else uses this browser.

        The key stays, since a socket's handshake may be the caller, and cannot set a cookie.
        """
        if kept := held.after_signing_out(self):
            self.clear()
            self.update(kept)
            self.save()
        else:
            super().flush()


def renew_daily(get_response: View) -> View:
    """The day's first page puts off the end of the session, and so of the seats that it holds."""

    def answer(request: HttpRequest) -> HttpResponse:
        if not request.path.startswith("/api/") and request.session.keys():
            today = timezone.now().date().isoformat()
            if request.session.get(VISITED) != today:
                request.session[VISITED] = today
        return get_response(request)

    return answer
