"""The table of old names: that it leads somewhere, and that only programs from outside need it."""

import ast
import importlib
import re
import subprocess
import sys
from unittest import mock

import pytest

from gamenight.released.table import TABLE
from gamenight.tables import registry
from gamenight.web.presenters.context import ScreenKey
from tests.support.server import ROOT

PACKAGE = ROOT / "server/gamenight"


def test_an_old_name_is_the_very_thing_that_it_became():
    def find(path):
        module, _dot, name = path.rpartition(".")
        return getattr(importlib.import_module(f"gamenight.{module}"), name)

    moves = {f"{module}.{old}": new for module, row in TABLE.items() for old, new in row.names.items()}
    assert [old for old, new in moves.items() if find(old) is not find(new)] == []


def test_an_old_path_can_be_a_programs_first_import():
    program = "from gamenight.tables.hall import Hall; print(Hall.__name__)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "TableRegistry\n"


def test_patching_an_old_name_changes_what_the_code_uses_until_it_is_undone():
    before = registry.TableRegistry
    with mock.patch("gamenight.tables.hall.Hall", dict):
        assert registry.TableRegistry is dict
    assert registry.TableRegistry is before


def test_a_name_that_never_was_is_an_import_error():
    with pytest.raises(ImportError):
        from gamenight.tables.hall import Corridor  # noqa: F401


def test_an_old_keyword_and_an_old_member_work():
    key = ScreenKey("phone", 1, sheet="rules")
    assert key.sheet == key.dialog == "rules"


def test_only_what_is_inside_a_game_and_not_in_the_manual_has_gone():
    manual = "".join(page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")])
    for module, row in TABLE.items():
        for name in row.gone:
            assert re.match(r"games\.\w+\.", module)
            assert f"{module.rpartition('.')[2]}.{name}" not in manual


def test_the_source_imports_no_old_name():
    def is_old(module, name):
        row = TABLE.get(module.removeprefix("gamenight."))
        place = PACKAGE.parent / module.replace(".", "/")
        is_there = place.with_suffix(".py").exists() or (place / "__init__.py").exists()
        return bool(row) and (not is_there or name in row.names)

    old = [
        f"{file.relative_to(PACKAGE)}: {node.module}.{each.name}"
        for file in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("gamenight.")
        for each in node.names
        if is_old(node.module, each.name)
    ]
    assert old == []
