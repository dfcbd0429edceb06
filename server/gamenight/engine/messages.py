"""Words for people: marked where they are written, and translated where they are shown.

A `Text` is a `str` that reads as English, and also knows the message and the values that it was made from.
Any operation on strings gives a plain `str`, which stays English. So sentences are made here, and only here.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from functools import lru_cache
from gettext import NullTranslations
from typing import Literal, NamedTuple, Self

from markupsafe import escape

from gamenight.engine.conventions import IN_ENGLISH, Conjunction, conventions

ENGLISH = NullTranslations()

catalogue: ContextVar[NullTranslations] = ContextVar("catalogue", default=ENGLISH)
"""That of the person for whom something is being shown."""

_NO_VALUES: Mapping[str, object] = {}  # A read-only proxy could not be pickled.
_PLACEHOLDER = re.compile(r"\{([a-z_][a-z0-9_]*)(?::[,+])?\}")

needs_escaping = re.compile("[&<>'\"]").search
"""Most ids, names and messages do not, and asking is much quicker than `escape`."""


@lru_cache(maxsize=4096)
def placeholders(message: str) -> tuple[str, ...]:
    """The names of its values. Raises ValueError for any braces that could not be saved and translated."""
    if re.search("[{}]", _PLACEHOLDER.sub("", message)):
        raise ValueError(f"{message!r} has braces that are not like {{name}}, {{name:+}} or {{name:,}}")
    return tuple(_PLACEHOLDER.findall(message))


class Text(str):
    __slots__ = ()

    def in_language(self, *, as_html: bool) -> str:
        raise NotImplementedError

    def __html__(self) -> str:
        """Templates call this for whatever they print, so no template has to ask for a translation."""
        return self.in_language(as_html=True)

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Message(Text):
    """One entry of the catalogue, with its values. Without values, its braces are ordinary characters."""

    __slots__ = ("context", "message", "plural", "values")
    message: str
    values: Mapping[str, object]
    plural: str
    """If there is one, the value `count` chooses the form."""
    context: str

    @classmethod
    def of(
        cls, message: str, values: Mapping[str, object] = _NO_VALUES, plural: str = "", context: str = ""
    ) -> Self:
        english = plural if plural and values["count"] != 1 else message
        self = cls(english.format_map(values) if values and placeholders(english) else english)
        self.message, self.values, self.plural, self.context = message, values, plural, context
        return self

    def in_language(self, *, as_html: bool) -> str:
        words = _shown(self._translation(), as_html)
        if not self.values:
            return words
        return words.format_map(
            {
                name: _number(value) if isinstance(value, (int, float)) else _shown(value, as_html)
                for name, value in self.values.items()
            }
        )

    def _translation(self) -> str:
        if self.plural:
            count = self.values["count"]
            assert isinstance(count, int)
            return catalogue.get().ngettext(self.message, self.plural, count)
        if self.context:
            return catalogue.get().pgettext(self.context, self.message)
        return catalogue.get().gettext(self.message)


class Joined(Text):
    """Parts that each stand alone, with punctuation between them."""

    __slots__ = ("parts", "separator")
    parts: tuple[object, ...]
    separator: str

    def in_language(self, *, as_html: bool) -> str:
        separator = _shown(conventions.get().punctuation(self.separator), as_html)
        return separator.join([_shown(part, as_html) for part in self.parts])


class Listed(Text):
    """As in "A, B and C"."""

    __slots__ = ("conjunction", "parts")
    parts: tuple[object, ...]
    conjunction: Conjunction

    @classmethod
    def of(cls, parts: Iterable[object], conjunction: Conjunction) -> Self:
        kept = tuple(parts)
        self = cls(IN_ENGLISH.list([*map(str, kept)], conjunction))
        self.parts, self.conjunction = kept, conjunction
        return self

    def in_language(self, *, as_html: bool) -> str:
        return conventions.get().list([_shown(part, as_html) for part in self.parts], self.conjunction)


Case = Literal["capitalised", "lowered", "without_full_stop"]


class Cased(Text):
    """Words whose case or final stop changes once they are translated, to fit where they stand."""

    __slots__ = ("case", "words")
    words: str
    case: Case

    @classmethod
    def of(cls, words: str, case: Case) -> Self:
        self = cls(_in_case(words, case))
        self.words, self.case = words, case
        return self

    def in_language(self, *, as_html: bool) -> str:
        if self.case == "lowered" and conventions.get().capitalises_nouns:
            return _shown(self.words, as_html)
        return _shown(_in_case(translated(self.words), self.case), as_html)


class Tagged(Text):
    """Words with facts beside them, so that no program has to read the facts out of the words."""

    __slots__ = ("words",)
    words: str

    def in_language(self, *, as_html: bool) -> str:
        return _shown(self.words, as_html)


class Reason(Tagged):
    """Why a move is not legal: a code for programs, and a sentence for people."""

    __slots__ = ("code",)
    code: str

    def __new__(cls, code: str, sentence: str) -> Self:
        self = super().__new__(cls, sentence)
        self.code, self.words = code, sentence
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[str, str]]:
        return type(self), (self.code, self.words)

    @property
    def sentence(self) -> str:
        return self.words


def _(message: str, /, **values: object) -> Text:
    """The message must be a literal in the call, or Babel cannot find it."""
    return Message.of(message, values) if values else _without_values(message)


@lru_cache(maxsize=4096, typed=True)
def _without_values(message: str) -> Message:
    return Message.of(message)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> Text:
    """Both forms may use `{count}`."""
    return Message.of(singular, {"count": count, **values}, plural)


def pgettext(context: str, message: str, /, **values: object) -> Text:
    """For English words that have two meanings. The context tells a translator which is meant."""
    return Message.of(message, values, context=context)


def joined(parts: Iterable[object], separator: str = ", ") -> Text:
    kept = tuple(parts)
    text = Joined(separator.join(map(str, kept)))
    text.parts, text.separator = kept, separator
    return text


def all_of(parts: Iterable[object]) -> Text:
    """As in "A, B and C"."""
    return Listed.of(parts, "and")


def any_of(parts: Iterable[object]) -> Text:
    """As in "A, B or C"."""
    return Listed.of(parts, "or")


def capitalised(words: str) -> Text:
    """Only the first letter changes."""
    return Cased.of(words, "capitalised")


def lowered(words: str) -> Text:
    return Cased.of(words, "lowered")


def without_full_stop(words: str) -> Text:
    return Cased.of(words, "without_full_stop")


def translated(words: str) -> str:
    """In the language of `catalogue`. A plain `str`, such as a name that somebody typed, stays as it is."""
    return words.in_language(as_html=False) if isinstance(words, Text) else words


class _Number(NamedTuple):
    value: float

    def __format__(self, spec: str) -> str:
        return conventions.get().number(self.value, spec)


def _number(value: float) -> float | _Number:
    return value if conventions.get() is IN_ENGLISH else _Number(value)


def _shown(value: object, as_html: bool) -> str:
    if type(value) is float:
        return conventions.get().number(value, "")
    if as_html:
        return value if type(value) is str and not needs_escaping(value) else str(escape(value))
    return value.in_language(as_html=False) if isinstance(value, Text) else str(value)


def _in_case(words: str, case: Case) -> str:
    match case:
        case "capitalised":
            return words[:1].upper() + words[1:]
        case "lowered":
            return words.lower()
        case "without_full_stop":
            return words.rstrip(".")
