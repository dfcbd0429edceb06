"""Draconic skills as cards, and choosing one: from the row of three, or from those in My box."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, NamedTuple

from gamenight.engine import CardFace, EntryKey, OfferReport, Offers, _, all_stand_ins
from gamenight.games.massive_darkness.rules.draconic.skill_faces import skill_face
from gamenight.games.massive_darkness.views.figures import HeroView, SkillView
from gamenight.games.massive_darkness.views.regions.pieces import Badge, forms_about, hero_of


@lru_cache(maxsize=256)
def face_of(skill: SkillView) -> CardFace:
    return skill_face(skill.name, skill.photo, skill.ability, skill.drawback, skill.origin)


class SkillCard(NamedTuple):
    skill: SkillView
    choosable: bool
    correctable: bool
    is_badged: bool = True
    """Not in a set that is all stand-ins, which says so once."""
    can_be_entered: bool = False
    is_still: bool = False

    @property
    def id(self) -> str:
        return self.skill.id

    @property
    def face(self) -> CardFace:
        return face_of(self.skill)

    @property
    def badge(self) -> Badge | None:
        """A real card that nobody has entered has none."""
        if self.skill.origin is None:
            return None
        key = EntryKey("skills", self.id) if self.correctable else None
        return Badge(self.skill.origin, key, self.is_badged)

    @property
    def form(self) -> str:
        return forms_about(self.id, "enter_skill")

    @property
    def form_label(self) -> str:
        if not (self.can_be_entered and self.skill.is_unread):
            return ""
        return _("Enter its drawback") if self.skill.origin else _("Enter this card")


@dataclass(frozen=True)
class SkillCards:
    skills: tuple[SkillView, ...]
    choosable: bool = False
    correctable: bool = False
    are_held: bool = False
    is_still: bool = False
    """On the TV."""

    @property
    def are_stand_ins(self) -> bool:
        return all_stand_ins(skill.origin for skill in self.skills)

    @property
    def cards(self) -> list[SkillCard]:
        is_badged = not self.are_stand_ins
        return [
            SkillCard(skill, self.choosable, self.correctable, is_badged, self.are_held, self.is_still)
            for skill in self.skills
        ]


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
    in_my_box: SkillCards | None = None
    """For a screen that chooses from the real deck."""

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
    """For whichever card from My box is chosen."""
    take_unknown: OfferReport | None
    take_new: OfferReport | None = None

    @property
    def new_form(self) -> str:
        return forms_about(self.take_new.about, self.take_new.verb) if self.take_new else ""
