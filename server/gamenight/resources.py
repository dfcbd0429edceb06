"""Where the files that are not Python lie: inside a wheel, or beside a checkout's source."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parents[1]

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
MIGRATIONS = _ROOT / "migrations"
LOCALE = _ROOT / "locale"
DOCS = _ROOT / "docs"


def folder(game_id: str) -> str:
    """The name that a game's templates, style sheet and icons go by."""
    return game_id.replace("-", "_")
