"""What a browser does on the way to a seat, for Django's test client."""

from urllib.parse import urlsplit

JSON = "application/json"


def link(campaign, role="player"):
    return f"/join/{campaign.invitations.get(role=role).code}/"


def seat_of(client, campaign, query=""):
    found = client.get(f"/api/v1/campaigns/{campaign.pk}/{query}").json()
    return found.get("seat"), found.get("role")


def personal_link(client, campaign, number):
    made = client.post(f"/api/v1/campaigns/{campaign.pk}/seats/{number}/link/")
    return urlsplit(made.json()["url"]).path
