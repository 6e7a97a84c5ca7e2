import re
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from tests.support.clients import PASSWORD
from vtt.accounts import signup
from vtt.accounts.models import Account, Token
from vtt.hosting import chores

pytestmark = pytest.mark.django_db


def api(client, path, **body):
    return client.post(f"/api/v1/{path}", body, content_type="application/json")


def signed_in(client):
    return client.get("/account/").status_code == 200


def invite_gm(client):
    page = client.post("/account/", {"action": "invite"}).text
    return re.findall(r"/welcome/([\w-]+)/", page)


def test_the_printed_link_makes_one_owner_and_ends_its_twins(client):
    first, second = signup.invite_first_owner(), signup.invite_first_owner()
    client.post(f"/welcome/{first}/", {"username": "morgan", "password": PASSWORD})
    assert signed_in(client)
    assert Account.objects.get().is_superuser
    for secret in (first, second):
        late = Client().post(f"/welcome/{secret}/", {"username": "eve", "password": PASSWORD})
        assert late.status_code == 403
    assert signup.invite_first_owner() is None


def test_a_rejected_form_does_not_spend_the_link(client):
    link = f"/welcome/{signup.invite_first_owner()}/"
    assert "too short" in client.post(link, {"username": "morgan", "password": "abc"}).text
    assert client.post(link, {"username": "morgan", "password": PASSWORD}).status_code == 302


def test_sign_up_is_closed_unless_opened(client, settings):
    refused = api(client, "accounts/", username="ana", password=PASSWORD)
    assert (refused.status_code, refused.json()["code"]) == (403, "invitation_needed")
    assert client.get("/welcome/").status_code == 403
    settings.OPEN_SIGNUP = True
    assert api(client, "accounts/", username="ana", password=PASSWORD).status_code == 201
    assert not Account.objects.get().is_superuser
    assert "taken" in api(client, "accounts/", username="ANA", password=PASSWORD).json()["message"]


def test_the_owner_alone_invites_and_each_invitation_makes_one_gm(client, owner):
    client.force_login(owner)
    [secret] = invite_gm(client)
    made = [
        api(Client(), "accounts/", username=name, password=PASSWORD, invitation=secret).status_code
        for name in ("ana", "bo")
    ]
    assert made == [201, 403]
    client.force_login(Account.objects.get(username="ana"))
    assert invite_gm(client) == []


def test_an_invitation_runs_out(client, owner):
    client.force_login(owner)
    [secret] = invite_gm(client)
    Token.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert Client().get(f"/welcome/{secret}/").status_code == 403


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/account/", "/account/"), ("//elsewhere.example/", "/"), ("account", "/")],
)
def test_signing_in_leads_only_to_our_own_pages(client, owner, wanted, reached):
    fields = {"username": "morgan", "password": PASSWORD}
    assert client.post("/sign-in/", fields, query_params={"next": wanted}).url == reached


def test_signing_out_ends_the_session_on_the_server(client, owner):
    client.force_login(owner)
    thief = Client()
    thief.cookies["sightline"] = client.cookies["sightline"].value
    assert signed_in(thief)
    client.post("/sign-out/")
    assert not signed_in(thief)


def test_changing_the_password_ends_other_sessions_and_tokens(client, owner):
    phone = Client()
    for each in (client, phone):
        each.force_login(owner)
    token = api(Client(), "tokens/", username="morgan", password=PASSWORD).json()["token"]
    bot = Client(headers={"Authorization": f"Token {token}"})
    change = {"action": "password", "password": "another long one"}

    assert "not your current" in client.post("/account/", change | {"current": "wrong"}).text
    assert bot.get("/api/v1/campaigns/").status_code == 200
    client.post("/account/", change | {"current": PASSWORD})
    assert signed_in(client)
    assert not signed_in(phone)
    assert bot.get("/api/v1/campaigns/").status_code == 401


def test_a_lost_password_is_recovered_from_the_command_line(client, owner):
    link = re.search(r"/recover/\S+", chores.recover("", 8000))[0]
    client.post(link, {"password": "another long one"})
    assert signed_in(client)
    assert Account.objects.get().check_password("another long one")
    assert Client().get(link).status_code == 404
    with pytest.raises(CommandError, match="This site has: morgan"):
        chores.recover("nobody", 8000)


def test_no_secret_is_stored_as_it_is_sent(client, campaign):
    code = campaign.invitations.get(role="player").code
    client.post("/sign-in/", {"username": "morgan", "password": PASSWORD})
    secrets = [
        PASSWORD,
        client.cookies["sightline"].value,
        api(client, "tokens/", username="morgan", password=PASSWORD).json()["token"],
        api(client, f"invites/{code}/join/", name="Ana").json()["token"],
        api(client, f"campaigns/{campaign.pk}/seats/2/link/").json()["url"].split("/")[-2],
    ]
    stored = StringIO()
    call_command("dumpdata", "accounts", "sessions", stdout=stored)
    assert stored.getvalue().count('"accounts.token"') == 3
    assert "sessions.session" in stored.getvalue()
    assert [secret for secret in secrets if secret in stored.getvalue()] == []
