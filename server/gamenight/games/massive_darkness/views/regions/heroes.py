"""The heroes' cards, and the Constructs and Spirits beside them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gamenight.engine import NO_OFFERS, CardFace, OfferReport, Offers, Origin, Subject, _, joined, ngettext
from gamenight.games.massive_darkness.rules.heroes.counters import Counter
from gamenight.games.massive_darkness.rules.heroes.turns import ACTIONS
from gamenight.games.massive_darkness.views import verbs
from gamenight.games.massive_darkness.views.figures import CompanionView, HeroView, SkillView
from gamenight.games.massive_darkness.views.regions.pieces import (
    Badge,
    Chip,
    correction_form,
    forms_about,
    legal,
)
from gamenight.games.massive_darkness.views.regions.skills import face_of

_SKILLS_NAMED, _SKILLS_NAMED_IN_A_LARGE_PARTY = 4, 2
_LARGE_PARTY = 3


class Gauge(NamedTuple):
    """One of a hero's large numbers. With an offer it has − and +."""

    icon: str
    label: str
    value: int
    offer: OfferReport | None
    maximum: int | None = None
    question_at_one: str | None = None


class LevelUp(NamedTuple):
    offer: OfferReport
    terms: str
    badge: Badge


class SkillButton(NamedTuple):
    """On the dashboard, a hero's skill opens the form for its text."""

    skill: SkillView

    @property
    def is_stand_in(self) -> bool:
        return self.skill.origin is Origin.STAND_IN

    @property
    def form(self) -> str:
        if self.skill.origin:
            return correction_form("skills", self.skill.id)
        return forms_about(self.skill.id, "enter_skill")

    @property
    def text(self) -> str:
        return joined([self.skill.ability, _("For each claw: {drawback}", drawback=self.skill.drawback)], " ")


@dataclass(frozen=True)
class HeroCard:
    """With offers its numbers are controls. Without, they are only read."""

    hero: HeroView
    offers: Offers
    for_host: bool
    is_still: bool = False
    counts_skills: bool = False
    """Where their names would not fit."""

    @property
    def has_controls(self) -> bool:
        return bool(self.offers)

    @property
    def _is_own(self) -> bool:
        """On its player's phone, which has room to explain and shows the skills as cards."""
        return self.has_controls and not self.for_host

    @property
    def forms(self) -> str:
        return forms_about(self.hero.id, *verbs.HERO_FORMS)

    @property
    def hero_class(self) -> str:
        if self.hero.hero_class:
            return self.hero.hero_class.name
        return _("Choose a class") if self.has_controls else _("Hero")

    @property
    def tick_turn(self) -> OfferReport | None:
        return self.offers.get("tick_turn")

    @property
    def count_action(self) -> OfferReport | None:
        return self.offers.get("count_action")

    @property
    def action_pips(self) -> list[bool]:
        left = self.hero.actions
        return [] if left is None or self.hero.done else [action < left for action in range(ACTIONS)]

    @property
    def actions_left(self) -> str:
        hero = self.hero
        return ngettext(
            "{hero} has {count} action left",
            "{hero} has {count} actions left",
            hero.actions or 0,
            hero=hero.name,
        )

    @cached_property
    def level_up(self) -> LevelUp | None:
        offer, level = legal(self.offers).get("level_up"), self.hero.next_level
        if offer is None or level is None:
            return None
        terms = _(
            "Level {level} costs {xp} XP, for +{health} Health and +{mana} Mana.",
            level=self.hero.level + 1,
            xp=level.cost,
            health=level.health,
            mana=level.mana,
        )
        return LevelUp(offer, terms, Badge.of("levels", level, self.for_host))

    @property
    def gauges(self) -> list[Gauge]:
        hero, adjust = self.hero, self._adjust
        gauges = [
            Gauge(
                "health",
                Counter.HEALTH.label,
                hero.health,
                adjust.get(Counter.HEALTH),
                hero.max_health,
                hero.at_last_health,
            ),
            Gauge("mana", Counter.MANA.label, hero.mana, adjust.get(Counter.MANA), hero.max_mana),
        ]
        if hero.marks is not None:
            gauges.append(
                Gauge("marks", self._marks_label(hero.marks), hero.marks, adjust.get(Counter.MARKS))
            )
        return gauges

    def _marks_label(self, marks: int) -> str:
        if self._is_own:
            return ngettext("Mark = {count} die", "Marks = {count} dice", marks)
        return ngettext("Mark", "Marks", marks)

    @property
    def chips(self) -> list[Chip]:
        hero = self.hero
        counts = {
            Counter.LEVEL: hero.level,
            Counter.XP: hero.xp,
            Counter.FIRE: hero.fire,
            Counter.FROST: hero.frost,
            **dict(hero.extras),
        }
        counters = [
            Chip(counter.key, counter.label, count, self._adjust.get(counter))
            for counter, count in counts.items()
        ]
        named_tokens = [
            Chip("token", name, count, self.offers.get("adjust", Subject(hero.id, place)))
            for place, (name, count) in enumerate(hero.tokens)
        ]
        return counters + named_tokens

    @cached_property
    def _adjust(self) -> dict[Counter, OfferReport]:
        return {offer.data: offer for offer in self.offers if isinstance(offer.data, Counter)}

    @property
    def hint(self) -> str | None:
        if self.hero.ko:
            return "knocked-out"
        return "marks" if self._is_own and self.hero.marks else None

    @property
    def explains_rogue_tokens(self) -> bool:
        return self.has_controls and dict(self.hero.extras).get(Counter.ROGUE, 0) > 0

    @property
    def lists_skills(self) -> bool:
        return bool(self.hero.skills) and not self._is_own

    @property
    def skill_buttons(self) -> list[SkillButton]:
        return [SkillButton(skill) for skill in self.hero.skills] if self.for_host else []

    @property
    def skill_photos(self) -> list[CardFace]:
        return [face_of(skill) for skill in self.hero.skills if skill.photo]

    @property
    def badges_skills(self) -> bool:
        """One badge stands for them all, where they are no buttons with a look of their own."""
        return not self.for_host and any(skill.origin is Origin.STAND_IN for skill in self.hero.skills)


@dataclass(frozen=True)
class Party:
    heroes: tuple[HeroView, ...]
    offers: Offers = NO_OFFERS
    for_host: bool = False
    is_still: bool = False
    """On the TV."""

    @property
    def cards(self) -> list[HeroCard]:
        named = _SKILLS_NAMED_IN_A_LARGE_PARTY if len(self.heroes) >= _LARGE_PARTY else _SKILLS_NAMED
        return [
            HeroCard(
                hero,
                self.offers.on(hero.id),
                self.for_host,
                self.is_still,
                counts_skills=self.is_still and len(hero.skills) > named,
            )
            for hero in self.heroes
        ]


class CompanionRow(NamedTuple):
    figure: CompanionView
    adjust: OfferReport | None

    @property
    def face(self) -> CardFace:
        figure = self.figure
        return CardFace(
            figure.name, figure.photo, figure.text, (_("{health} Health", health=figure.max_health),)
        )

    @property
    def health(self) -> Chip:
        label = _("of {maximum}", maximum=self.figure.max_health)
        return Chip("health", label, self.figure.health, self.adjust)


@dataclass(frozen=True)
class Companions:
    figures: tuple[CompanionView, ...]
    offers: Offers
    is_still: bool = False

    @property
    def rows(self) -> list[CompanionRow]:
        return [CompanionRow(each, self.offers.get("adjust_companion", each.id)) for each in self.figures]
