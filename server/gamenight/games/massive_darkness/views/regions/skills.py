"""Draconic skills as cards, and choosing one from the row of three."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gamenight.engine import EntryKey, OfferReport, Offers, _
from gamenight.games.massive_darkness.views.figures import HeroView, SkillView
from gamenight.games.massive_darkness.views.regions.pieces import Badge, forms_about, hero_of


class SkillCard(NamedTuple):
    skill: SkillView
    choosable: bool
    correctable: bool

    @property
    def id(self) -> str:
        return self.skill.id

    @property
    def badge(self) -> Badge | None:
        """A real card whose text nobody has entered has none, and offers `form` in its place."""
        if self.skill.origin is None:
            return None
        return Badge(self.skill.origin, EntryKey("skills", self.id) if self.correctable else None)

    @property
    def form(self) -> str:
        return forms_about(self.id, "enter_skill")


@dataclass(frozen=True)
class SkillCards:
    skills: tuple[SkillView, ...]
    choosable: bool = False
    correctable: bool = False

    @property
    def cards(self) -> list[SkillCard]:
        return [SkillCard(skill, self.choosable, self.correctable) for skill in self.skills]


class Picker(NamedTuple):
    hero: HeroView

    @property
    def status(self) -> str:
        if self.hero.picks > 1:
            return _("Choosing {skills}", skills=self.hero.picks)
        return _("Choosing") if self.hero.picks else "✓"


@dataclass(frozen=True)
class SkillPicking:
    """Who has yet to choose, and the row. With the real deck the row is empty."""

    layout: ClassVar[str] = "picking"
    heroes: tuple[HeroView, ...]
    row: SkillCards

    @property
    def pickers(self) -> list[Picker]:
        return [Picker(hero) for hero in self.heroes]


class Taker(NamedTuple):
    hero: HeroView
    take: OfferReport


@dataclass(frozen=True)
class TakeFromRow:
    """The buttons that take whichever card of the row is chosen."""

    layout: ClassVar[str] = "take_from_row"
    offers: Offers
    party: tuple[HeroView, ...]
    names_heroes: bool

    @property
    def on_the_laptop(self) -> bool:
        return any(offer.acting_for for offer in self.offers)

    @property
    def takers(self) -> list[Taker]:
        return [Taker(hero_of(offer, self.party), offer) for offer in self.offers]


@dataclass(frozen=True)
class TakeRealCard:
    layout: ClassVar[str] = "take_real_card"
    hero: HeroView
    take_known: OfferReport | None
    """For a card whose text is in My box."""
    take_unknown: OfferReport | None
