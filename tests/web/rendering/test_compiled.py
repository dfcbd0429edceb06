import os

import pytest
from jinja2 import DictLoader, Environment

from gamenight.web.rendering import compiled
from gamenight.web.rendering.compiled import CompiledTemplates


def start(folder, source="{{ 1 + 1 }}"):
    """What a new start shows, and whether it had to compile."""
    environment = Environment(loader=DictLoader({"page": source}), bytecode_cache=CompiledTemplates(folder))
    compiles, plain = [], environment.compile
    environment.compile = lambda *arguments: compiles.append(arguments) or plain(*arguments)
    return environment.get_template("page").render(), bool(compiles)


def test_a_template_is_compiled_again_only_when_it_has_changed(tmp_path):
    assert start(tmp_path) == ("2", True)
    assert start(tmp_path) == ("2", False)
    assert start(tmp_path, "{{ 1 + 2 }}") == ("3", True)


def test_another_compiler_compiles_it_again(tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "_HERE", tmp_path)
    (tmp_path / "compiler.py").touch()
    start(tmp_path)
    os.utime(tmp_path / "compiler.py", (1, 1))
    assert start(tmp_path) == ("2", True)


@pytest.mark.parametrize("length", [0, 15, 30, 100])
def test_a_file_that_was_cut_short_is_made_again(tmp_path, length):
    start(tmp_path)
    (file,) = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:length])
    assert start(tmp_path) == ("2", True)
    assert start(tmp_path) == ("2", False)


def test_with_nowhere_to_keep_them_templates_still_show(tmp_path):
    assert start(tmp_path / "missing") == ("2", True)
