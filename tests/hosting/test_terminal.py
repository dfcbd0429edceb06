"""The terminal speaks the environment's language."""

import pytest

from gamenight.engine import _
from gamenight.hosting.terminal import for_terminal


@pytest.mark.parametrize(
    ("environment", "is_translated"),
    [
        ({}, False),
        ({"LANG": "C.UTF-8"}, False),
        ({"LANG": "xx_YY.UTF-8"}, False),
        ({"LANG": "en_XA.UTF-8"}, True),
        ({"LANGUAGE": "xx:en_XA", "LANG": "en_GB.UTF-8"}, True),
        ({"LC_ALL": "en_GB.UTF-8", "LANG": "en_XA.UTF-8"}, False),
    ],
)
def test_the_first_variable_that_is_set_chooses_the_language(monkeypatch, environment, is_translated):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert for_terminal(_("Restored.")) == ("⟦Restored. ···⟧" if is_translated else "Restored.")
