"""The languages that there are. Each is one `.po` file, named by its code."""

import logging
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from gamenight.engine.conventions import IN_ENGLISH, Conjunction, Conventions, conventions
from gamenight.engine.messages import ENGLISH, catalogue
from gamenight.games import plugin_folders
from gamenight.resources import LOCALE

logger = logging.getLogger(__name__)

DEFAULT = "en"
PSEUDO = "en-XA"
"""Shows each message as ⟦longer, with its ⟨values⟩ ··⟧, which shows up unmarked text and tight layouts."""

_MARK = re.compile(r"\{[^{}]*\}|[{}]|%\(\w*\)\w?")

_OWN_HEADER = re.compile(r'^"(X-[\w-]+): yes', re.MULTILINE)

_language: ContextVar[str] = ContextVar("language", default=DEFAULT)


class _Pseudo(NullTranslations):
    def gettext(self, message: str) -> str:
        marked = re.sub(r"\{[^{}]+\}", r"⟨\g<0>⟩", message)
        return f"⟦{marked} {'·' * (len(message) // 4 + 1)}⟧"

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)


class _PseudoConventions(Conventions):
    def list(self, parts: Sequence[str], conjunction: Conjunction) -> str:
        return (
            f"⟦{super().list([f'⟨{part}⟩' for part in parts], conjunction)}⟧" if parts[1:] else "".join(parts)
        )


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


@cache
def conventions_of(language: str) -> Conventions:
    if language not in _files():
        return _PseudoConventions() if language == PSEUDO else IN_ENGLISH
    from gamenight.languages.conventions import Local

    return Local(
        language,
        capitalises_nouns=_says(language, "x-capitalises-nouns"),
        spaces_colons=_says(language, "x-space-before-colon"),
    )


def is_model_translated(language: str) -> bool:
    return _says(language, "x-model-translated")


def _says(language: str, header: str) -> bool:
    return catalogue_of(language).info().get(header) == "yes"


def own_languages() -> list[str]:
    """Those that a device can choose. A plug-in alone translates too little."""
    return [DEFAULT, *(language for language, paths in _files().items() if paths[0].parent == folders()[0])]


def _read(path: Path) -> NullTranslations:
    """A fault in a translation must not cost its readers their screens, so what is faulty stays English."""
    # Babel takes a while to import, and a table that plays in English never needs it.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import PoFileError, read_po

    try:
        with path.open("rb") as file:
            messages = read_po(file, abort_invalid=True)
        for message in messages:
            if message.id and not _fits(message.id, message.string or ""):
                logger.warning("%s: %r is left out, since its placeholders differ.", path, message.string)
                message.flags.add("fuzzy")
        write_mo(compiled := BytesIO(), messages)
        translations = GNUTranslations(BytesIO(compiled.getvalue()))
        # Babel drops the headers that it does not know.
        translations.info().update(
            (name.lower(), "yes") for name in _OWN_HEADER.findall(path.read_text("latin-1"))
        )
        return translations
    except (OSError, ValueError, LookupError, PoFileError) as error:
        logger.warning("%s cannot be read, and is left out: %s", path, error)
        return NullTranslations()


def _fits(english: str | Sequence[str], translation: str | Sequence[str]) -> bool:
    """A translation may drop a placeholder, as a singular drops its count, but not invent one."""

    def marks(forms: str | Sequence[str]) -> set[str]:
        return set(_MARK.findall(forms if isinstance(forms, str) else "\n".join(forms)))

    # A plural's count is there for every form.
    allowed = marks(english) | (set() if isinstance(english, str) else {"{count}"})
    return not allowed or marks(translation) <= allowed


def best_language(wanted: str) -> str:
    """Of tags such as "de-AT, en;q=0.8", the most wanted first, the first that has a catalogue."""
    known = {language.lower(): language for language in (DEFAULT, PSEUDO, *_files())}
    for item in wanted.lower().split(","):
        tag = item.partition(";")[0].strip()
        if found := known.get(tag) or known.get(tag.partition("-")[0]):
            return found
    return DEFAULT


def current_language() -> str:
    return _language.get()


@contextmanager
def in_language(language: str) -> Iterator[None]:
    outer_language, outer_catalogue = _language.set(language), catalogue.set(catalogue_of(language))
    outer_conventions = conventions.set(conventions_of(language))
    try:
        yield
    finally:
        conventions.reset(outer_conventions)
        _language.reset(outer_language)
        catalogue.reset(outer_catalogue)
