"""Which language a request is answered in. A language is one `.po` file, named by its code."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from gamenight.engine.messages import ENGLISH, catalogue
from gamenight.games import plugin_folders
from gamenight.resources import LOCALE

DEFAULT = "en"
PSEUDO = "en-XA"
"""Marks and lengthens every message, which shows up unmarked text and tight layouts."""


_language: ContextVar[str] = ContextVar("language", default=DEFAULT)


class _Pseudo(NullTranslations):
    def gettext(self, message: str) -> str:
        return f"⟦{message} {'·' * (len(message) // 4 + 1)}⟧"

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)


def folders() -> list[Path]:
    """Game Night's own catalogues come first."""
    return [LOCALE, *plugin_folders("locale")]


@cache
def _files() -> dict[str, list[Path]]:
    files: dict[str, list[Path]] = {}
    for path in (path for folder in folders() for path in sorted(folder.glob("*.po"))):
        files.setdefault(path.stem.replace("_", "-"), []).append(path)
    return files


@cache
def catalogue_of(language: str) -> NullTranslations:
    if language == PSEUDO:
        return _Pseudo()
    if language not in _files():
        return ENGLISH
    first, *others = map(_read, _files()[language])
    for other in others:
        first.add_fallback(other)
    return first


def _read(path: Path) -> GNUTranslations:
    # Babel takes a while to import, and a table that plays in English never needs it.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with path.open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return GNUTranslations(compiled)


def language_of(connection: HTTPConnection) -> str:
    """`?lang=` if there is one. Otherwise pages follow the browser, and the JSON API stays English."""
    asked = connection.query_params.get("lang")
    if asked is None and not connection.scope["path"].startswith("/api/"):
        asked = connection.headers.get("accept-language")
    return best_language(asked or "")


def best_language(tags: str) -> str:
    """The first that Game Night has, of a list such as "de-AT,en;q=0.8"."""
    known = {language.lower(): language for language in (DEFAULT, PSEUDO, *_files())}
    # Browsers list their languages from the most wanted to the least.
    for item in tags.lower().split(","):
        tag = item.partition(";")[0].strip()
        if found := known.get(tag) or known.get(tag.partition("-")[0]):
            return found
    return DEFAULT


def current_language() -> str:
    return _language.get()


@contextmanager
def in_language(language: str) -> Iterator[None]:
    outer_language, outer_catalogue = _language.set(language), catalogue.set(catalogue_of(language))
    try:
        yield
    finally:
        _language.reset(outer_language)
        catalogue.reset(outer_catalogue)


class Languages:
    """Whatever is shown while a request or a socket is served is in its language."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with in_language(DEFAULT if scope["type"] == "lifespan" else language_of(HTTPConnection(scope))):
            await self.app(scope, receive, send)
