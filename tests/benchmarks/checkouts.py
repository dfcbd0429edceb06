"""Another revision of Game Night, to compare this one with."""

import hashlib
import io
import subprocess
import tarfile
import tempfile
from pathlib import Path

from tests.support.server import ROOT

CACHE = Path(tempfile.gettempdir(), "gamenight-revisions")


def checkout_of(name):
    if Path(name, "server").is_dir():
        return Path(name).resolve()
    archive = subprocess.run(["git", "archive", name], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    folder = CACHE / hashlib.sha256(archive).hexdigest()[:12]
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extraction_filter = getattr(tarfile, "data_filter", None)
        tar.extractall(folder)
    return folder
