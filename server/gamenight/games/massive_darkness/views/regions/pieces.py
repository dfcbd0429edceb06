"""Small things that many regions are made of."""

from collections.abc import Iterable
from typing import NamedTuple

from gamenight.engine import Entry, EntryKey, OfferReport, Offers, Origin
from gamenight.games.massive_darkness.views.figures import HeroView

_SHOWN_AT_ZERO = ("health", "marks", "xp", "lifebringer", "bag", "soul", "shield", "judgement")


class Badge(NamedTuple):
    """Says where a pack's entry comes from. With the entry's key, it opens the host's correction."""

    origin: Origin
    key: EntryKey | None = None
    says_origin: bool = True
    """Where one line says it for a whole set, only the way to the correction is left."""

    @classmethod
    def of(cls, kind: str, entry: Entry, correctable: bool) -> "Badge":
        return cls(entry.origin, EntryKey(kind, entry.id) if correctable else None)


class Chip(NamedTuple):
    """A number beside its icon. With an offer, a tap opens the pad that changes it."""

    icon: str
    label: str
    value: int
    offer: OfferReport | None = None

    @property
    def shown_at_zero(self) -> bool:
        return self.icon in _SHOWN_AT_ZERO


class Pawn(NamedTuple):
    """A hero without its numbers, for a region that need not follow them."""

    id: int
    name: str
    colour: int
    initials: str

    @classmethod
    def of(cls, hero: HeroView) -> "Pawn":
        return cls(hero.id, hero.name, hero.colour, hero.initials)


class Symbol(NamedTuple):
    icon: str
    label: str


class LabelledOffer(NamedTuple):
    label: str
    offer: OfferReport


def forms_about(thing: object, *verbs: str) -> str:
    """The value of `data-form` that opens the generic forms of these offers."""
    return " ".join([f"{verb}:{thing}" for verb in verbs])


def correction_form(kind: str, id: str) -> str:
    return forms_about(EntryKey(kind, id), "correct_entry")


def legal(offers: Iterable[OfferReport]) -> Offers:
    return Offers([offer for offer in offers if not offer.blocked])


def hero_of(offer: OfferReport, heroes: Iterable[HeroView]) -> HeroView:
    return next(hero for hero in heroes if str(hero.id) == offer.subject.owner)
