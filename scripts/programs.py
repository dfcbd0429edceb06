"""The programs that the checks need beside Python's libraries, and installing those that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

CONDA_FOLDER = Path(sys.prefix) / "programs"

FROM_DEBIAN = {
    "WebKitWebDriver": "webkit2gtk-driver",
    "caddy": "caddy",
    "firefox-esr": "firefox-esr",
    "objdump": "binutils",
    "Xvfb": "xvfb",
}
# Each release of Biome brings new rules, so it is pinned as the Python linters are.
FROM_CONDA_FORGE = {"actionlint": "actionlint", "biome": "biome=2.4.10", "geckodriver": "geckodriver"}


def find_chromium() -> str | None:
    """The headless shell first: it runs the tests in three quarters of the time."""
    found = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))
    return os.environ.get("CHROMIUM") or next(filter(None, found), None)


def install_from_debian() -> None:
    """It needs no library, so it can run while pip installs them."""
    packages = [package for program, package in FROM_DEBIAN.items() if not shutil.which(program)]
    if not find_chromium():
        packages += ["chromium-headless-shell", "fonts-noto-core"]
    if packages and _may_install_from_debian():
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        subprocess.run(["apt-get", "update", "-qq"])
        subprocess.run(["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages])


def install() -> None:
    """Only Chromium is a must. A test whose program is missing says so: it is skipped, or in CI it fails."""
    os.environ["PATH"] += f"{os.pathsep}{CONDA_FOLDER / 'bin'}"
    install_from_debian()
    if not find_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    if not all(map(shutil.which, FROM_CONDA_FORGE)) and shutil.which("micromamba"):
        create = ["micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge"]
        subprocess.run([*create, "--prefix", CONDA_FOLDER, *FROM_CONDA_FORGE.values()])


def _may_install_from_debian() -> bool:
    release = Path("/etc/os-release")
    on_debian = release.exists() and "ID=debian" in release.read_text().split()
    return on_debian and os.access("/var/lib/dpkg", os.W_OK)
