"""The forms of the pages for accounts and invitations."""

from typing import Any

from django import forms
from django.contrib.auth import authenticate, password_validation
from django.contrib.auth.forms import UsernameField
from django.db import transaction
from django.db.models import F, Q
from django.http import HttpRequest

from vtt.accounts import guessing
from vtt.accounts.models import Account, SeatRequest, Token
from vtt.accounts.quota import MOST_MB
from vtt.accounts.seating import note_change
from vtt.site.errors import ApiError
from vtt.site.limits import NAME_LENGTH


def password_field(label: str, *, new: bool) -> forms.CharField:
    return forms.CharField(
        label=label,
        strip=False,
        max_length=1024,
        help_text="At least 8 characters." if new else "",
        validators=[password_validation.validate_password] if new else [],
        widget=forms.PasswordInput({"autocomplete": "new-password" if new else "current-password"}),
    )


def require_valid(form: forms.BaseForm, status: int = 400, code: str = "bad_request") -> None:
    """A form's errors, as the API gives them."""
    if not form.is_valid():
        raise ApiError(status, code, " ".join(_sentences(form)))


def _sentences(form: forms.BaseForm) -> list[str]:
    return [
        f"{name.capitalize()}: {message}" if name in form.fields else str(message)
        for name, messages in form.errors.items()
        for message in messages
    ]


class NewAccountForm(forms.Form):
    username = UsernameField(
        max_length=NAME_LENGTH,
        help_text="Letters, digits and @ . + - _",
        validators=[Account.username_validator],
    )
    password = password_field("Password", new=True)

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if Account.named(username):
            raise forms.ValidationError("That username is taken.")
        return username

    def account(self) -> Account:
        account = Account(username=self.cleaned_data["username"])
        account.set_password(self.cleaned_data["password"])
        return account


class SignInForm(forms.Form):
    username = UsernameField(max_length=150)
    password = password_field("Password", new=False)
    account: Account

    def __init__(self, request: HttpRequest, data: Any) -> None:
        super().__init__(data)
        self.request = request

    def clean(self) -> None:
        if not self.errors:
            account = guessing.attempt(self.request, self._authenticate)
            if account is None:
                raise forms.ValidationError("That username and password do not match.")
            self.account = account

    def _authenticate(self) -> Account | None:
        typed = self.cleaned_data["username"]
        named = Account.named(typed)
        return authenticate(
            username=named.username if named else typed, password=self.cleaned_data["password"]
        )


class NewPasswordForm(forms.Form):
    password = password_field("New password", new=True)

    def save(self, account: Account) -> None:
        """Whoever knew the old password may have tokens, links, seats and sockets: they all end."""
        account.set_password(self.cleaned_data["password"])
        with transaction.atomic():
            account.save()
            Token.objects.filter(Q(account=account) | Q(seat__user=account)).delete()
            SeatRequest.objects.filter(seat__user=account).delete()
            account.seats.update(generation=F("generation") + 1)
            for campaign_id in sorted({seat.campaign_id for seat in account.seats.all()}):
                note_change(campaign_id)


class ChangePasswordForm(NewPasswordForm):
    current = password_field("Current password", new=False)
    field_order = ["current", "password"]

    def __init__(self, request: HttpRequest, data: Any) -> None:
        super().__init__(data)
        self.request = request

    def clean_current(self) -> None:
        typed = self.cleaned_data["current"]
        if not guessing.attempt(
            self.request, lambda: self.request.user.check_password(typed) or None
        ):
            raise forms.ValidationError("That is not your current password.")


class QuotaForm(forms.Form):
    account = forms.ModelChoiceField(Account.objects.all())
    megabytes = forms.IntegerField(required=False, min_value=0, max_value=MOST_MB)

    def save(self) -> Account:
        account: Account = self.cleaned_data["account"]
        account.quota_mb = self.cleaned_data["megabytes"]
        account.save(update_fields=["quota_mb"])
        return account
