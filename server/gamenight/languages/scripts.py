"""The part of a catalogue that the browser's scripts need, for messages.js."""

from functools import cache

from gamenight.games import plugin_folders
from gamenight.languages.catalogues import DEFAULT, catalogue_of
from gamenight.resources import STATIC

# Every language's plural categories show among these numbers.
_SAMPLES = (*range(200), 1_000_000)


@cache
def script_messages(language: str) -> dict[str, str | dict[str, str]]:
    """By the English message. One with a plural has a form for each category of `Intl.PluralRules`."""
    if language == DEFAULT:
        return {}
    # Babel takes a while to import, and a table that plays in English never needs it.
    from gamenight.languages.conventions import locale_of

    catalogue, category_of = catalogue_of(language), locale_of(language).plural_form
    messages: dict[str, str | dict[str, str]] = {}
    for message in _in_scripts():
        if isinstance(message, str):
            messages[message] = catalogue.gettext(message)
        else:
            singular, plural = message
            messages[singular] = {category_of(n): catalogue.ngettext(singular, plural, n) for n in _SAMPLES}
    return messages


@cache
def _in_scripts() -> list[str | tuple[str, ...]]:
    from babel.messages.extract import extract_from_file

    scripts = [path for root in (STATIC, *plugin_folders("static")) for path in (root / "js").rglob("*.js")]
    return [message for path in scripts for _line, message, *_notes in extract_from_file("javascript", path)]
