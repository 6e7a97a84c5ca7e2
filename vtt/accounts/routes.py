"""The API's ways in: an account, a token for it, and an invitation."""

from django.db import transaction
from django.http import HttpResponse
from msgspec import Struct, to_builtins
from rest_framework.request import Request

from vtt.accounts import invitations, seat_requests, signup, tokens
from vtt.accounts.forms import NewAccountForm, SignInForm, require_valid
from vtt.accounts.models import Seat
from vtt.accounts.tokens import Purpose
from vtt.site.api import OpenView, documented, read_body, respond
from vtt.site.names import Name


class Credentials(Struct):
    username: str
    password: str


class NewAccount(Credentials):
    invitation: str | None = None


class AccountToken(Struct):
    token: str


class Joining(Struct):
    name: Name


class Joined(Struct, omit_defaults=True):
    token: str
    seat: int
    campaign: str
    request_number: int | None = None
    """The GM has been asked, under this number, for the imported seat of that name."""


class AccountsView(OpenView):
    @documented(body=NewAccount, answer=AccountToken, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Create a GM's account.

        Unless sign-up is open, `invitation` is the last part of a link from the owner.
        """
        body = read_body(request, NewAccount)
        invitation = signup.admit(request, body.invitation)
        form = NewAccountForm(to_builtins(body))
        require_valid(form)
        account = signup.create_account(form, invitation)
        return respond(AccountToken(tokens.issue(Purpose.API, account=account)), 201)


class TokensView(OpenView):
    @documented(body=Credentials, answer=AccountToken, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Get a token for an account. It lasts until the password is changed."""
        form = SignInForm(request, to_builtins(read_body(request, Credentials)))
        require_valid(form, 401, "wrong_password")
        return respond(AccountToken(tokens.issue(Purpose.API, account=form.account)), 201)


class JoinView(OpenView):
    @documented(body=Joining, answer=Joined, status=201)
    def post(self, request: Request, code: str) -> HttpResponse:
        """Take a seat by invitation. The token is good for that seat alone.

        After an import, a former player's name takes their seat. If that seat holds anything
        private, you get a new one and the GM is asked: once they agree, the token opens the former.
        """
        invitation = invitations.find(request, code)
        name = read_body(request, Joining).name
        with transaction.atomic():
            seat = invitations.join(request, invitation, invitation.role, name)
            joined = Joined(tokens.issue(Purpose.API, seat=seat), seat.number, seat.campaign_id)
            if former := _vacant_namesake(seat):
                token = tokens.find(joined.token, Purpose.API)
                joined.request_number = seat_requests.ask(former, token).number
        return respond(joined, 201)


def _vacant_namesake(seat: Seat) -> Seat | None:
    other = invitations.namesake(seat.campaign, seat.name) if seat.role == "player" else None
    return other if other and other.vacant and other.role == "player" else None
