"""Small pieces of HTML that every template may ask for: icons, and the attributes that send offers."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal

from markupsafe import Markup, escape

from gamenight import limits
from gamenight.engine import CardFace, Choice, Field, OfferReport
from gamenight.engine.messages import translated
from gamenight.languages.catalogues import current_language
from gamenight.tables.history.events import translated_json, wording_of
from gamenight.web.static_files import icons_of

_MOST_CHIPS = 6
_MOST_IN_A_SELECT = 10
_MOST_BESIDE_A_LIST = 4
_LONGEST_WHOLE_WORD = 15
"""Twelve letters, and their punctuation."""


@cache
def icon(name: str, game: str = "table") -> Markup:
    address = icons_of(game)
    return Markup('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>').format(address, name)


def photo(name: str) -> Markup:
    """The host's photo of a card, in the place of an icon."""
    return Markup('<img class="icon photo" src="/photos/{}.jpg" alt="" loading="lazy">').format(name)


def enlarges(face: CardFace) -> Markup:
    """The attribute that makes a tap show this card large."""
    return _enlarges(face, current_language())


@lru_cache(maxsize=1024)
def _enlarges(face: CardFace, language: str) -> Markup:
    shown = face.shown
    return _attributes(
        data_enlarges=translated_json(shown.model_dump_json(exclude={"type"}), wording_of(shown))
    )


def sends(offer: OfferReport, **fixed: object) -> Markup:
    """The attributes that make a button send this offer. Values not fixed here come from its form."""
    blanks = " ".join([f"{f.name}:{f.type}:{f.min}:{f.max}" for f in offer.fields if f.name not in fixed])
    return _attributes(
        data_offer=offer.key,
        data_values=json.dumps(fixed) if fixed else None,
        data_fields=blanks,
        data_confirm=offer.confirm and translated(offer.confirm),
        data_seat=offer.acting_for,
        data_blocked=offer.blocked and translated(offer.blocked),
        aria_disabled=offer.blocked and "true",
    )


def aims(**offers: OfferReport) -> Markup:
    """The attribute with which a button that opens a pad tells the pad's keys which offers to send."""
    aimed_at = {name: [o.key, o.confirm and translated(o.confirm)] for name, o in offers.items()}
    return _attributes(data_aim=json.dumps(aimed_at))


def aimed(name: str, **values: object) -> Markup:
    """The attributes of a pad's key. It sends the offer that the pad was aimed at under this name."""
    return _attributes(data_aimed=name, data_values=json.dumps(values))


def takes(offer: OfferReport) -> Markup:
    """The attribute that enables a button only while its form's choice is one that the offer allows."""
    return _attributes(data_takes=" ".join([choice.value for choice in offer.fields[0].choices]))


@lru_cache(maxsize=2048)
def _attributes(**values: object) -> Markup:
    return Markup(
        " ".join([f'{name.replace("_", "-")}="{escape(value)}"' for name, value in values.items() if value])
    )


@lru_cache(maxsize=2048)
def _option(choice: Choice, selected: bool, language: str) -> str:
    return f'<option value="{escape(choice.value)}"{" selected" * selected}>{escape(choice.label)}</option>'


def option_tags(field: Field) -> Markup:
    language = current_language()
    return Markup("".join([_option(each, each.value == field.default, language) for each in field.choices]))


def stored(value: object) -> str:
    """For an input's value. It stays English, or saving the form would store the translation."""
    return "" if value is None else str(value)


def keyboard(least: int) -> Markup:
    """For a number field. Phones' number pads have no minus key."""
    return _attributes(inputmode="text" if least < 0 else "numeric")


def has_a_long_word(text: str) -> bool:
    """Whether it must break inside a word to fit a narrow button, as a very long name does."""
    return any(len(word) > _LONGEST_WHOLE_WORD for word in text.split())


def is_long(field: Field) -> bool:
    """Whether one is chosen from so many that they need a search."""
    return field.type == "one" and len(field.choices) > _MOST_IN_A_SELECT


def has_room_for_lists(fields: Sequence[Field]) -> bool:
    """In a long form, several lists would leave no place for the finger that scrolls the form itself."""
    return len(fields) <= _MOST_BESIDE_A_LIST or sum(map(is_long, fields)) == 1


def input_for(
    field: Field,
) -> Literal["radios", "select", "checkboxes", "number", "textarea", "text", "photo"]:
    match field.type:
        case "one":
            return "radios" if len(field.choices) <= _MOST_CHIPS else "select"
        case "many":
            return "checkboxes"
        case "number":
            return "number"
        case "text" if field.is_photo:
            return "photo"
        case "text":
            return "textarea" if field.max > limits.NAME_LENGTH else "text"
