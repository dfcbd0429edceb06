"""Programs that some tests need and that not every machine has."""

import os
import shutil

import pytest


def needs(*programs):
    """Return their paths. A missing one skips the test, except in CI, where a skip would go unseen."""
    paths = [shutil.which(program) for program in programs]
    if missing := [program for program, path in zip(programs, paths, strict=True) if path is None]:
        message = f"Not on the PATH: {', '.join(missing)}."
        if os.environ.get("CI"):
            pytest.fail(message, pytrace=False)
        pytest.skip(message)
    return paths
