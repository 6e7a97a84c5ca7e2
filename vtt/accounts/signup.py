"""Who may have an account: the first to open the printed link, and then whom the owner invites."""

from django.conf import settings
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from vtt.accounts import guessing, tokens
from vtt.accounts.forms import NewAccountForm
from vtt.accounts.models import Account, Token
from vtt.accounts.tokens import Purpose
from vtt.site.errors import ApiError


def invite_first_owner() -> str | None:
    """The secret of a new link to the owner's account, for as long as there is none."""
    return None if _owned() else tokens.issue(Purpose.FIRST_OWNER)


def admit(request: HttpRequest, secret: str | None) -> Token | None:
    """The invitation by which this visitor may sign up, or None where they need none."""
    if secret is None:
        if not settings.OPEN_SIGNUP:
            raise ApiError(403, "invitation_needed", "New GMs need an invitation from the owner.")
        return None
    invitation = guessing.attempt(
        request, lambda: tokens.find(secret, Purpose.FIRST_OWNER, Purpose.NEW_GM)
    )
    if invitation is None or (invitation.purpose == Purpose.FIRST_OWNER and _owned()):
        raise _spent()
    return invitation


def create_account(form: NewAccountForm, invitation: Token | None) -> Account:
    account = form.account()
    try:
        with transaction.atomic():
            if invitation is not None:
                account.is_superuser = invitation.purpose == Purpose.FIRST_OWNER
                _spend(invitation)
            account.save()
    except IntegrityError:
        raise ApiError(409, "username_taken", "Somebody has just taken that username.") from None
    return account


def _owned() -> bool:
    return Account.objects.filter(is_superuser=True).exists()


def _spend(invitation: Token) -> None:
    """Each start printed another link to the owner's account: they all end together."""
    spent = Token.objects.filter(purpose=invitation.purpose)
    if invitation.purpose != Purpose.FIRST_OWNER:
        spent = spent.filter(pk=invitation.pk)
    if not spent.delete()[0]:
        raise _spent()


def _spent() -> ApiError:
    message = "This link has been used or has run out. Sign in, or ask the owner for another."
    return ApiError(403, "invitation_needed", message)
