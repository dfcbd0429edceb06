"""A few messages in another language, whose word order and plurals differ from English."""

from contextlib import contextmanager
from gettext import NullTranslations

from gamenight.engine.conventions import conventions
from gamenight.engine.messages import catalogue
from gamenight.languages.conventions import Local

MESSAGES = {
    "{hero} has hit {monster}": "{monster} wurde von {hero} getroffen",
    "the Ogre": "der Oger",
    "Miss": "Daneben",
    "Fish & chips": "Fisch & Pommes",
}
PLURALS = {"{count} Wound": ("keine Wunde", "eine Wunde", "{count} Wunden")}
IN_CONTEXT = {("verb", "Rest"): "Rasten", ("noun", "Rest"): "Rast"}


class _German(NullTranslations):
    def gettext(self, message):
        return MESSAGES.get(message, message)

    def ngettext(self, singular, plural, count):
        return PLURALS[singular][min(count, 2)]

    def pgettext(self, context, message):
        return IN_CONTEXT[context, message]


@contextmanager
def in_german():
    outer, outer_conventions = catalogue.set(_German()), conventions.set(Local("de", capitalises_nouns=False))
    try:
        yield
    finally:
        catalogue.reset(outer)
        conventions.reset(outer_conventions)
