"""Plug-ins that look installed to the processes that a test starts, and to no others."""

import os

from tests.support.server import ROOT

DICE_RACE = ROOT / "examples/dice-race"


def pretend_installed(monkeypatch, folder, package, games):
    """Puts the folder on the path, with the note of the package's entry points that pip would leave there."""
    about = folder / f"{package.replace('-', '_')}-1.0.dist-info"
    about.mkdir(parents=True)
    (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    entries = "".join(f"{name} = {target}\n" for name, target in games.items())
    (about / "entry_points.txt").write_text(f"[gamenight.games]\n{entries}")
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
