"""The pages of a GM's account."""

from typing import Any

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.mixins import LoginRequiredMixin
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views import View

from vtt.accounts import access, forms, guessing, held, quota, signup, tokens
from vtt.accounts.models import Account
from vtt.accounts.tokens import Purpose
from vtt.site import addresses
from vtt.site.errors import ApiError, not_found


class FormPage(View):
    """A page whose one method both shows a form and takes it."""

    def show(self, request: HttpRequest, sent: Any, **path: str) -> HttpResponse:
        raise NotImplementedError

    def get(self, request: HttpRequest, **path: str) -> HttpResponse:
        return self.show(request, None, **path)

    def post(self, request: HttpRequest, **path: str) -> HttpResponse:
        return self.show(request, request.POST, **path)


class WelcomePage(FormPage):
    def show(self, request: HttpRequest, sent: Any, **path: str) -> HttpResponse:
        invitation = signup.admit(request, path.get("secret"))
        form = forms.NewAccountForm(sent)
        if form.is_valid():
            access.sign_in(request, signup.create_account(form, invitation))
            return redirect("campaigns")
        owner = invitation is not None and invitation.purpose == Purpose.FIRST_OWNER
        return render(request, "welcome.html", {"form": form, "owner": owner})


class SignInPage(FormPage):
    def show(self, request: HttpRequest, sent: Any, **path: str) -> HttpResponse:
        form = forms.SignInForm(request, sent)
        if form.is_valid():
            access.sign_in(request, form.account)
            wanted = request.GET.get("next", "")
            ours = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None)
            return redirect(wanted if ours else "campaigns")
        context = {
            "form": form,
            "open_signup": settings.OPEN_SIGNUP,
            "unclaimed": not Account.objects.exists(),
        }
        return render(request, "sign_in.html", context)


class RecoverPage(FormPage):
    def show(self, request: HttpRequest, sent: Any, **path: str) -> HttpResponse:
        token = guessing.attempt(request, lambda: tokens.find(path["secret"], Purpose.RECOVERY))
        if token is None or token.account is None:
            raise ApiError(404, "not_found", "This link has been used, or is over an hour old.")
        form = forms.NewPasswordForm(sent)
        if form.is_valid():
            form.save(token.account)
            access.sign_in(request, token.account)
            messages.success(request, "Your new password is set.")
            return redirect("campaigns")
        return render(request, "recover.html", {"form": form, "account": token.account})


class AccountPage(LoginRequiredMixin, FormPage):
    def show(self, request: HttpRequest, sent: Any, **path: str) -> HttpResponse:
        account = request.user
        assert isinstance(account, Account)
        action = request.POST.get("action")
        form = forms.ChangePasswordForm(request, sent if action == "password" else None)
        if form.is_valid():
            form.save(account)
            auth.update_session_auth_hash(request, account)
            held.renew(request.session, account)
            messages.success(request, "Your password is changed, and other devices are signed out.")
            return redirect("account")
        context: dict[str, Any] = {"form": form, "storage": quota.storage_of(account)}
        if action == "token":
            context["token"] = tokens.issue(Purpose.API, account=account)
        if account.is_superuser and action == "invite":
            origin, context["reach"] = addresses.for_friends(request)
            context["link"] = origin + reverse("welcome", args=[tokens.issue(Purpose.NEW_GM)])
        response = render(request, "account.html", context)
        response["Cache-Control"] = "no-store"
        return response


class GmsPage(LoginRequiredMixin, FormPage):
    """The owner's list of GMs, with what each stores and may store."""

    def show(self, request: HttpRequest, sent: Any, **path: str) -> HttpResponse:
        if not request.user.is_superuser:
            raise not_found()
        if sent is not None:
            form = forms.QuotaForm(sent)
            if form.is_valid():
                messages.success(request, f"The quota of {form.save()} is set.")
            else:
                messages.error(request, "A quota is a whole number of MB, or nothing.")
            return redirect(request.get_full_path())
        page = Paginator(Account.objects.order_by("date_joined"), 25).get_page(
            request.GET.get("page")
        )
        rows = [(each, quota.storage_of(each)) for each in page]
        usual = quota.OPEN_SITE_MB if settings.OPEN_SIGNUP else None
        return render(request, "gms.html", {"page": page, "rows": rows, "usual": usual})
