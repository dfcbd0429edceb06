"""The built app's smoke test, on a checkout. Only scripts/wine collects it."""

from tests.support.double_click import AS_BUILT
from tests.support.smoke import an_evening


def test_an_evening(tmp_path):
    an_evening(tmp_path, AS_BUILT)
