"""Game systems as other packages bring them."""

import re
import tomllib
from pathlib import Path

GROUP = "sightline.systems"


def install(folder, name, code, target=None):
    """Lays a package out in `folder` as pip would. Gives the `env` of a server that has it."""
    info = folder / f"{name}-1.0.dist-info"
    info.mkdir(parents=True)
    (folder / f"{name}.py").write_text(code)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    entry = f"{name} = {target or f'{name}:SYSTEM'}"
    (info / "entry_points.txt").write_text(f"[{GROUP}]\n{entry}\n")
    return {"PYTHONPATH": str(folder)}


def manuals_system():
    """The name, the code and the entry point of the system that docs/systems.md builds."""
    page = (Path(__file__).parents[2] / "docs" / "systems.md").read_text("utf-8")
    blocks = dict(re.findall(r"^```(python|toml)\n(.*?)^```", page, re.MULTILINE | re.DOTALL))
    ((name, target),) = tomllib.loads(blocks["toml"])["project"]["entry-points"][GROUP].items()
    return name, blocks["python"], target
