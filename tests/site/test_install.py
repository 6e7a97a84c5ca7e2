"""What somebody gets from pip, with no checkout and no Node."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.chromium import sit
from tests.support.clients import ok
from tests.support.fights import begin_duel, fight
from tests.support.server import ROOT, plain_environment

pytestmark = pytest.mark.slow


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def without_node(tmp_path_factory):
    """A PATH with only git and a shell's basics on it."""
    folder = tmp_path_factory.mktemp("bin")
    for program in ("git", "git-upload-pack", "sh", "env", "uname"):
        (folder / program).symlink_to(shutil.which(program))
    return {"PATH": str(folder), "PYTHONPATH": ""}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The checkout as it would be committed now."""
    folder = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        run("git", *step, cwd=folder)
    return folder


@pytest.fixture(params=["wheel", "git URL"])
def installed(request, repository, without_node, tmp_path):
    env = plain_environment() | without_node
    run(sys.executable, "-m", "venv", tmp_path / "env")
    pip, source = tmp_path / "env/bin/pip", f"git+{repository.as_uri()}"
    if request.param == "wheel":
        run(pip, "wheel", "--no-deps", repository, cwd=tmp_path, env=env)
        [source] = tmp_path.glob("sightline-*.whl")
    run(pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", source, env=env)
    assert not (tmp_path / "env/bin/node").exists()
    return tmp_path / "env/bin/vtt"


def test_an_install_hosts_a_fight(installed, without_node, start_server, new_page):
    server = start_server(command=[installed], env=without_node)
    gm = server.campaign()
    ana = begin_duel(gm)
    page = new_page()
    missing = []
    page.on("response", lambda answer: answer.status < 400 or missing.append(answer.url))
    sit(page, ana)
    page.get_by_role("button", name="End turn").wait_for()
    with ana.connect() as seated, gm.connect() as watching:
        fight(seated, watching)
    assert missing == []

    # The entry itself is one line, which imports this.
    script = re.search(r'"modulepreload" href="(/static/client/\S+)"', page.content())[1]
    headers = gm.get(script).headers
    assert headers["Content-Encoding"] == "gzip"
    assert "immutable" in headers["Cache-Control"]
    assert 'id="GRID-1"' in gm.get(f"/c/{gm.campaign_id}/rules/").text
    assert gm.account.gm_of(ok(gm.account.post("demo/"))).view()["creatures"]
    icons = json.loads(next(ROOT.glob("rules/systems/fifth/**/icons.json")).read_bytes())
    named = set(re.findall(r'"icon:([\w-]+)"', json.dumps(icons)))
    assert named and named <= set(gm.get("/static/client/portraits/index.json").json())
    assert "DEBUG" not in gm.get("/nothing/").text
    assert "Traceback" not in server.log
