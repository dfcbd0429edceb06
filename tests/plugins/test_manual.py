"""The game that docs/developers/adding-a-game.md spells out, written to disk as a reader would."""

import re
import sys
import tomllib

from tests.support.installing import run
from tests.support.plugins import pretend_installed
from tests.support.server import ROOT

MANUAL = (ROOT / "docs/developers/adding-a-game.md").read_text("utf-8")
FILES = dict(re.findall(r"^`(\S+)`[^\n]*\n\n```\w+\n(.*?)^```", MANUAL, re.MULTILINE | re.DOTALL))


def test_every_block_of_code_is_a_file_of_the_game():
    assert len(FILES) == len(re.findall(r"^```(?!sh)\w+", MANUAL, re.MULTILINE)) > 0


def test_the_game_loads_and_passes_its_tests(tmp_path, monkeypatch):
    for name, code in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(code, "utf-8")
    project = tomllib.loads(FILES["pyproject.toml"])["project"]
    pretend_installed(monkeypatch, tmp_path, project["name"], project["entry-points"]["gamenight.games"])
    assert "3 passed" in run(sys.executable, "-m", "pytest", "--basetemp", tmp_path / "own", cwd=tmp_path)
