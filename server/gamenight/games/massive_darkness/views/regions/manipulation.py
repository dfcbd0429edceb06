"""A Draconic Manipulation: each hero's claws, and the drawbacks that they trigger."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gamenight.engine import (
    NO_OFFERS,
    CardFace,
    OfferReport,
    Offers,
    Origin,
    _,
    all_stand_ins,
    joined,
    ngettext,
    percent,
)
from gamenight.games.massive_darkness.rules.draconic.forecast import Forecast
from gamenight.games.massive_darkness.rules.heroes.counters import Counter
from gamenight.games.massive_darkness.views.figures import HeroView, ManipulationView, SkillView
from gamenight.games.massive_darkness.views.regions.pieces import Badge, Chip, Pawn
from gamenight.games.massive_darkness.views.regions.skills import face_of

_MOST_TICKS = 6
_MOST_DICE_DRAWN = 10


class OddsRow(NamedTuple):
    claws: int
    chance: str
    cost: str


@dataclass(frozen=True)
class ClawOdds:
    hero: Pawn
    forecast: Forecast

    @property
    def rows(self) -> list[OddsRow]:
        return [OddsRow(each.claws, percent(each.chance), each.cost) for each in self.forecast.chances]


def claw_odds(heroes: Iterable[HeroView]) -> tuple[ClawOdds, ...]:
    return tuple(ClawOdds(Pawn.of(hero), hero.forecast) for hero in heroes if hero.forecast)


class DrawbackRow(NamedTuple):
    skill: SkillView
    roll: ManipulationView
    is_badged: bool = True

    @property
    def face(self) -> CardFace:
        return face_of(self.skill)

    @property
    def is_due(self) -> bool:
        return self.skill.id in self.roll.pending

    @property
    def badge(self) -> Badge | None:
        return Badge(self.skill.origin) if self.skill.origin and self.is_badged else None

    @property
    def hint(self) -> str:
        if self.skill.reminder:
            return self.skill.reminder
        return "" if self.skill.plain else _("Do it on the table, then tap.")

    @property
    def claws(self) -> int:
        return self.roll.claws or 0

    @property
    def times_resolved(self) -> int:
        """Once for each claw that is done with, and perhaps already for the present one."""
        if self.is_due or self.roll.claws_done == self.claws:
            return self.roll.claws_done
        return self.roll.claws_done + 1

    @property
    def ticks(self) -> list[bool]:
        """One for each claw, or none where they would not fit."""
        if self.claws > _MOST_TICKS:
            return []
        return [claw < self.times_resolved for claw in range(self.claws)]


@dataclass(frozen=True)
class HeroManipulation:
    hero: HeroView
    roll: ManipulationView
    resolve: OfferReport | None
    is_to_roll: bool = False
    attacks: Offers = NO_OFFERS
    others: tuple[Pawn, ...] = ()

    @property
    def odds(self) -> tuple[ClawOdds, ...]:
        return claw_odds([self.hero]) if self.is_to_roll else ()

    @property
    def mind_control(self) -> list[OfferReport]:
        """A card whose drawback is not known may call for it too."""
        due = [row.skill for row in self.drawbacks if row.is_due]
        if not self.others or not any(skill.reminder or skill.is_unread for skill in due):
            return []
        return [offer for offer in self.attacks if not offer.data.from_shadow]

    @property
    def status(self) -> str:
        roll = self.roll
        if self.hero.ko:
            return _("KO'd")
        if roll.claws is None:
            return ngettext("Roll {count} die", "Roll {count} dice", roll.dice)
        if roll.pending:
            return _("Claw {claw} of {claws}", claw=roll.claws_done + 1, claws=roll.claws)
        return joined([ngettext("{count} claw", "{count} claws", roll.claws), "✓"], " ")

    @property
    def drawbacks(self) -> list[DrawbackRow]:
        if not self.resolve:
            return []
        return [DrawbackRow(skill, self.roll, not self.are_stand_ins) for skill in self.hero.skills]

    @property
    def are_stand_ins(self) -> bool:
        return self.resolve is not None and all_stand_ins(skill.origin for skill in self.hero.skills)

    @property
    def photos(self) -> list[CardFace]:
        """Of the cards that are due, for a screen that has no row for them."""
        due = [] if self.resolve else [each for each in self.hero.skills if each.id in self.roll.pending]
        return [face_of(skill) for skill in due if skill.photo]


class DragonDie(NamedTuple):
    is_rolled: bool
    has_claw: bool


class Cost(NamedTuple):
    drawback: str
    is_due: bool


@dataclass(frozen=True)
class HeroOnTheTv:
    """In a Manipulation. A hero who does not roll has a card too."""

    hero: HeroView

    @property
    def _rolling(self) -> HeroManipulation | None:
        return HeroManipulation(self.hero, self.hero.ordeal, None) if self.hero.ordeal else None

    @property
    def status(self) -> str:
        if self._rolling:
            return self._rolling.status
        return _("KO'd") if self.hero.ko else _("No roll")

    @property
    def photos(self) -> list[CardFace]:
        return self._rolling.photos if self._rolling else []

    @property
    def chips(self) -> list[Chip]:
        return [
            Chip("health", Counter.HEALTH.label, self.hero.health),
            Chip("mana", Counter.MANA.label, self.hero.mana),
            Chip("fire", Counter.FIRE.label, self.hero.fire),
            Chip("frost", Counter.FROST.label, self.hero.frost),
        ]

    @property
    def dice(self) -> list[DragonDie]:
        """None where they would not fit."""
        roll = self.hero.ordeal
        if roll is None or (count := max(roll.dice, roll.claws or 0)) > _MOST_DICE_DRAWN:
            return []
        return [DragonDie(roll.claws is not None, die < (roll.claws or 0)) for die in range(count)]

    @property
    def costs(self) -> list[Cost]:
        """Of each claw."""
        roll = self.hero.ordeal
        return [Cost(skill.drawback, skill.id in roll.pending) for skill in self.hero.skills] if roll else []


@dataclass(frozen=True)
class ManipulationOnTheTv:
    heroes: tuple[HeroView, ...]

    @property
    def cards(self) -> list[HeroOnTheTv]:
        return [HeroOnTheTv(hero) for hero in self.heroes]

    @property
    def has_stand_ins(self) -> bool:
        skills = (skill for hero in self.heroes if hero.ordeal for skill in hero.skills)
        return any(skill.origin is Origin.STAND_IN for skill in skills)


@dataclass(frozen=True)
class Manipulation:
    layout: ClassVar[str] = "manipulation"
    heroes: tuple[HeroView, ...]
    offers: Offers
    has_hero_tabs: bool
    """A screen without them takes its heroes one after the other."""
    attacks: Offers = NO_OFFERS

    @property
    def rolls(self) -> list[HeroManipulation]:
        """Those that this screen answers for come first."""
        asked = self.offers if self.has_hero_tabs else Offers(self.offers[:1])
        heroes = sorted(self.heroes, key=lambda hero: not asked.on(hero.id))
        return [
            HeroManipulation(
                hero,
                hero.ordeal,
                asked.get("resolve_drawback", hero.id),
                asked.get("enter_claws", hero.id) is not None,
                self.attacks.on(hero.id),
                tuple(Pawn.of(other) for other in self.heroes if other is not hero and not other.ko),
            )
            for hero in heroes
            if hero.ordeal
        ]
