import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest

from tests.support.clients import ok
from tests.support.fights import DUEL, begin_duel

CHECKS = "not_a_server_error,response_schema_conformance,content_type_conformance"


def test_the_schema_describes_what_the_server_answers(server, gm):
    schema = ok(server.client().get("schema/"))
    operations = [each for path in schema["paths"].values() for each in path.values()]
    assert all(each.get("summary") for each in operations)
    assert len({each["operationId"] for each in operations}) == len(operations)
    assert {"ClientFrame", "ServerFrame", "Command"} <= set(schema["components"]["schemas"])

    begin_duel(gm)
    for route in ("", "view/", "log/", "seats/", "options/", "bestiary/"):
        described = schema["paths"][f"/api/v1/campaigns/{{campaign_id}}/{route}"]["get"]
        shape = described["responses"]["200"]["content"]["application/json"]["schema"]
        jsonschema.validate(ok(gm.get(route)), shape | {"components": schema["components"]})


def test_the_schema_keeps_every_route_type_and_field_of_the_first_release(server):
    schema = ok(server.client().get("schema/"))
    types = schema["components"]["schemas"]
    now = schema["paths"] | {name: each.get("properties", {}) for name, each in types.items()}
    for line in Path(__file__).with_name("schema-1.0.0.txt").read_text("utf-8").splitlines():
        name, *parts = line.split()
        assert set(parts) <= set(now[name]), name


@pytest.mark.slow
def test_schemathesis_finds_no_fault(start_server, tmp_path):
    server = start_server()
    gm = server.campaign()
    begin_duel(gm)
    real = {"campaign_id": gm.campaign_id, "scene_id": ok(gm.post("scenes/", json=DUEL))["id"]}
    real["code"] = gm.invites["player"]
    settings = "".join(f'"path.{name}" = "{value}"\n' for name, value in real.items())
    (tmp_path / "schemathesis.toml").write_text(f"[parameters]\n{settings}")
    run = subprocess.run(
        [
            *(Path(sys.executable).with_name("schemathesis"), "run", f"{gm.url}/api/v1/schema/"),
            *("--header", f"Authorization: Token {gm.token}", "--checks", CHECKS),
            *("--phases", "fuzzing", "--max-examples", "25", "--seed", "1"),
            *("--request-timeout", "30", "--suppress-health-check", "all"),
            # With the campaign gone, every other route would only answer 404.
            *("--exclude-operation-id", "deleteCampaign"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Traceback" not in server.log
    assert gm.command("chat", text="Still here")["ok"]
