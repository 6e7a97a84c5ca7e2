"""Game systems as other packages bring them."""


def install(folder, name, code, target=None):
    """Lays a package out in `folder` as pip would. Gives the `env` of a server that has it."""
    info = folder / f"{name}-1.0.dist-info"
    info.mkdir(parents=True)
    (folder / f"{name}.py").write_text(code)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    entry = f"{name} = {target or f'{name}:SYSTEM'}"
    (info / "entry_points.txt").write_text(f"[sightline.systems]\n{entry}\n")
    return {"PYTHONPATH": str(folder)}
