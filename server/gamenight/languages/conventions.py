"""A language's numbers and lists, as Babel knows them. A table that plays in English never imports it."""

from collections.abc import Sequence
from functools import cache, lru_cache

from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from babel.numbers import format_decimal

from gamenight.engine.conventions import Conjunction, Conventions


@cache
def locale_of(language: str) -> Locale:
    """A language that Babel does not know gets English's ways."""
    try:
        return Locale.parse(language, sep="-")
    except (ValueError, UnknownLocaleError):
        return Locale("en")


class Local(Conventions):
    def __init__(self, language: str, *, capitalises_nouns: bool, spaces_colons: bool = False) -> None:
        self._spaces_colons = spaces_colons
        self._locale, self.capitalises_nouns = locale_of(language), capitalises_nouns

    def number(self, value: float, spec: str) -> str:
        if isinstance(value, int) and spec != ",":
            return format(value, spec)
        return ("+" if spec == "+" and value >= 0 else "") + _decimal(value, spec == ",", self._locale)

    def punctuation(self, separator: str) -> str:
        return (
            f"\N{NO-BREAK SPACE}{separator}"
            if self._spaces_colons and separator in (": ", "; ")
            else separator
        )

    def list(self, parts: Sequence[str], conjunction: Conjunction) -> str:
        return format_list(parts, "or" if conjunction == "or" else "standard", self._locale)


@lru_cache(maxsize=1024, typed=True)
def _decimal(value: float, is_grouped: bool, locale: Locale) -> str:
    """A float keeps one decimal, as it does in English."""
    pattern = "#,##0.0##" if isinstance(value, float) else None
    return format_decimal(value, pattern, locale, group_separator=is_grouped)
