"""Who may use each route. A new route needs a line here, or test_routes.py fails.

Those not named must get just what they would if the campaign did not exist.
"""

GM = {"gm"}
PLAYERS = GM | {"player"}
SEATED = PLAYERS | {"spectator"}
ACCOUNTS = GM | {"other gm"}
ANYBODY = SEATED | ACCOUNTS | {"stranger"}

# Under /api/v1/campaigns/<campaign_id>/
CAMPAIGN = {
    "": {"GET": SEATED, "PATCH": GM, "DELETE": GM},
    "purge/": {"POST": GM},
    "restore/": {"POST": GM},
    "invites/<role>/renew/": {"POST": GM},
    "system/": {"GET": SEATED},
    "options/": {"GET": GM, "POST": GM},
    "seats/": {"GET": GM},
    "seats/<number>/": {"PATCH": GM, "DELETE": GM},
    "seats/<number>/link/": {"POST": GM},  # The seat asked for is somebody else's.
    "seat-requests/": {"GET": GM},
    "seat-requests/<number>/": {"POST": GM},
    "commands/": {"POST": SEATED},
    "queries/": {"POST": SEATED},
    "view/": {"GET": SEATED},
    "log/": {"GET": SEATED},
    "timeline/": {"GET": SEATED},
    "replay/": {"GET": SEATED},
    "summary/": {"GET": SEATED},
    "characters/": {"GET": PLAYERS},
    "characters/plan/": {"POST": PLAYERS},
    "characters/search/": {"GET": PLAYERS},
    "characters/ready/": {"GET": PLAYERS},
    "characters/import/": {"POST": PLAYERS},
    "characters/export/": {"GET": PLAYERS},
    "handouts/": {"GET": SEATED},
    "journal/": {"GET": PLAYERS, "POST": PLAYERS},
    "journal/links/": {"GET": PLAYERS},
    "journal/recap/": {"POST": PLAYERS},
    "journal/import/": {"POST": GM},
    "journal/export/": {"GET": PLAYERS},
    # The page asked for is the GM's, and everybody may write in it.
    "journal/<page_id>/": {"GET": PLAYERS, "PATCH": GM, "DELETE": GM},
    "journal/<page_id>/text/": {"POST": PLAYERS},
    "journal/<page_id>/roll/": {"POST": PLAYERS},
    "journal/<page_id>/show/": {"POST": GM},
    "journal/<page_id>/passages/<passage>/": {"PUT": GM, "DELETE": GM},
    "journal/<page_id>/pictures/": {"POST": PLAYERS},
    "journal/<page_id>/pictures/<upload_id>/": {"GET": PLAYERS},
    "scenes/": {"POST": GM},
    "scenes/<scene_id>/picture/": {"POST": GM},
    "scenes/<scene_id>/thumbnail/": {"GET": GM},
    "scenes/<scene_id>/export/": {"GET": GM},
    "scenes/<scene_id>/odds/": {"GET": GM, "POST": GM, "DELETE": GM},
    "scenes/<scene_id>/odds/balance/": {"POST": GM},
    "scenes/<scene_id>/odds/fights/<number>/": {"GET": GM},
    "tiles/<level>/<x>/<y>/": {"GET": SEATED},
    "still/": {"GET": set()},  # The scene shown is a map.
    "exhibit/": {"GET": SEATED},  # By then the walk has shown the page to everybody.
    "exhibit/<upload_id>/": {"GET": SEATED},
    "pins/": {"GET": SEATED},
    "uploads/": {"POST": PLAYERS},
    "uploads/<upload_id>/": {"GET": GM},  # The upload asked for has been shown to nobody.
    "sounds/": {"POST": GM},
    "sounds/<sound_id>/": {"GET": GM},  # The sound asked for has been played to nobody.
    "bestiary/": {"GET": GM, "POST": GM},
    "bestiary/<entry>/": {"PUT": GM, "DELETE": GM},
    "bestiary/published/": {"GET": GM},
    "bestiary/preview/": {"POST": GM},
    "bestiary/import/": {"POST": GM},
    "bestiary/export/": {"GET": GM},
    "without-gm/": {"POST": GM},
    "export/": {"GET": GM},
}

ROUTES = {
    **{f"/api/v1/campaigns/<campaign_id>/{route}": who for route, who in CAMPAIGN.items()},
    "/api/v1/schema/": {"GET": ANYBODY},
    "/api/v1/accounts/": {"POST": ANYBODY},  # This server's sign-up is open.
    "/api/v1/tokens/": {"POST": ANYBODY},
    "/api/v1/invites/<code>/join/": {"POST": ANYBODY},
    "/api/v1/campaigns/": {"GET": ACCOUNTS, "POST": ACCOUNTS},
    "/api/v1/demo/": {"POST": ACCOUNTS},
    "/api/v1/demo/fifth/": {"POST": ACCOUNTS},
    "/api/v1/imports/": {"POST": ACCOUNTS},
    "/": {"GET": ANYBODY - {"stranger"}},
    "/c/<campaign_id>/": {"GET": SEATED},
    "/c/<campaign_id>/rules/": {"GET": SEATED},
    "/c/<campaign_id>/cover/": {"GET": SEATED},
    "/gms/": {"GET": set(), "POST": set()},  # Only the site's owner, who is not among these.
    "/account/": {"GET": ACCOUNTS, "POST": ACCOUNTS},
    "/join/<code>/": {"GET": ANYBODY, "POST": ANYBODY},
    "/waiting/": {"GET": ANYBODY, "POST": ANYBODY},
    "/welcome/": {"GET": ANYBODY, "POST": ANYBODY},
    "/sign-in/": {"GET": ANYBODY, "POST": ANYBODY},
    "/sign-out/": {"POST": ANYBODY},
    # A seat or an account is no help on these: each wants a secret of its own.
    "/seat/<secret>/": {"GET": set(), "POST": set()},
    "/welcome/<secret>/": {"GET": set(), "POST": set()},
    "/recover/<secret>/": {"GET": set(), "POST": set()},
    "/metrics": {"GET": set()},
    "/healthz": {"GET": ANYBODY},
}
