import os
import sys
from pathlib import Path

import pytest

from tests.support.programs import needs

PYTHON = Path(sys.executable)


@pytest.fixture(autouse=True)
def only_python_on_the_path(monkeypatch):
    monkeypatch.setenv("PATH", os.fspath(PYTHON.parent))


def test_programs_are_found_on_the_path():
    assert [Path(path) for path in needs(PYTHON.name)] == [PYTHON]


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip.Exception), ("true", pytest.fail.Exception)])
def test_a_missing_program_is_named_and_only_ci_fails(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    with pytest.raises(
        (pytest.skip.Exception, pytest.fail.Exception), match=r"PATH: absent-driver\."
    ) as raised:
        needs(PYTHON.name, "absent-driver")
    assert raised.type is outcome
