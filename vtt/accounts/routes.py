"""The API's ways in: an account, a token for it, and an invitation."""

from django.http import HttpResponse
from msgspec import Struct, to_builtins
from rest_framework.request import Request

from vtt.accounts import invitations, signup, tokens
from vtt.accounts.forms import NewAccountForm, SignInForm, require_valid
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


class Joined(Struct):
    token: str
    seat: int
    campaign: str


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
        """Take a seat by invitation. The token is good for that seat alone."""
        invitation = invitations.find(request, code)
        name = read_body(request, Joining).name
        seat = invitations.join(invitation, invitation.role, name)
        token = tokens.issue(Purpose.API, seat=seat)
        return respond(Joined(token, seat.number, seat.campaign_id), 201)
