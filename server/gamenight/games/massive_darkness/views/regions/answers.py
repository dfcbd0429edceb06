"""The bar under the thumb, with the answers to whatever is asked of this screen."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gamenight.engine import NO_OFFERS, Entry, Field, OfferReport, Offers, _
from gamenight.games.massive_darkness.views import verbs
from gamenight.games.massive_darkness.views.figures import HeroView
from gamenight.games.massive_darkness.views.lair import LairHeroView
from gamenight.games.massive_darkness.views.regions.dice import ClawEntry, DragonClawEntry
from gamenight.games.massive_darkness.views.regions.lair import LairHeroRow
from gamenight.games.massive_darkness.views.regions.lair_answers import (
    DragonEdges,
    LairActions,
    StoneFaces,
    StoneTrade,
)
from gamenight.games.massive_darkness.views.regions.pieces import hero_of, legal
from gamenight.games.massive_darkness.views.regions.skills import TakeFromRow, TakeRealCard


@dataclass(frozen=True)
class Hint:
    layout: ClassVar[str] = "hint"
    text: str


@dataclass(frozen=True)
class OneButton:
    layout: ClassVar[str] = "one_button"
    offer: OfferReport
    is_primary: bool = False


class Reply(NamedTuple):
    sent: dict[str, str | int]
    label: str | int
    is_number: bool


@dataclass(frozen=True)
class Question:
    """About the real board, as an enemy's card asks it, or about a tie."""

    layout: ClassVar[str] = "question"
    offer: OfferReport

    @property
    def field(self) -> Field:
        return self.offer.fields[0]

    @property
    def takes_several(self) -> bool:
        return self.field.type == "many"

    @property
    def replies(self) -> list[Reply]:
        field = self.field
        if field.choices:
            return [
                Reply({field.name: choice.value}, choice.label, is_number=False) for choice in field.choices
            ]
        return [
            Reply({field.name: count}, count, is_number=True) for count in range(field.min, field.max + 1)
        ]


@dataclass(frozen=True)
class UnprintedNumbers:
    """Asks for numbers that the rules do not print, and offers the stand-in."""

    layout: ClassVar[str] = "unprinted_numbers"
    enter: OfferReport
    use_stand_in: OfferReport


HeroAnswer = TakeFromRow | TakeRealCard | ClawEntry | OneButton | LairActions | Hint


class HeroTab(NamedTuple):
    hero: int
    answer: HeroAnswer | None


TableAnswer = Question | UnprintedNumbers | DragonEdges | DragonClawEntry | StoneFaces | StoneTrade | Hint


@dataclass(frozen=True)
class AnswerBar:
    offers: Offers = NO_OFFERS
    party: tuple[HeroView, ...] = ()
    heroes_in_tabs: tuple[HeroView, ...] = ()
    heroes_in_lair: tuple[LairHeroView, ...] = ()
    real_skill_deck: bool = False
    runes: tuple[Entry, ...] = ()

    @property
    def tabs(self) -> list[HeroTab]:
        """Each shows while its hero's tab is chosen. Where there are none, the bar shows `answer`."""
        of_heroes = self.offers.only(*verbs.HERO_ANSWERS)
        if self._for_the_table() or not legal(of_heroes):
            return []
        return [self._tab(hero, of_heroes.on(hero.id)) for hero in self.heroes_in_tabs]

    @property
    def answer(self) -> TableAnswer | HeroAnswer | None:
        if for_the_table := self._for_the_table():
            return for_the_table
        of_heroes = self.offers.only(*verbs.HERO_ANSWERS)
        if of_heroes and not self.heroes_in_tabs:
            return self._for_the_first_hero(of_heroes, names_heroes=True)
        end_campaign = self.offers.get("end_campaign")
        return OneButton(end_campaign) if end_campaign else None

    def _for_the_table(self) -> TableAnswer | None:
        offers = self.offers
        if questions := offers.only("answer", "seize"):
            return Question(questions[0])
        if (stand_in := offers.get("use_stand_in")) and (enter := offers.get("enter_from_box")):
            return UnprintedNumbers(enter, stand_in)
        if place_dragon := offers.get("place_dragon"):
            return DragonEdges(place_dragon)
        if claws := offers.get("enter_claws", "dragon"):
            return DragonClawEntry(claws, offers.get("roll", "dragon"))
        if enter_stone := offers.get("enter_stone"):
            return StoneFaces(enter_stone, self.runes)
        if end_trade := offers.get("end_trade"):
            return StoneTrade(offers.only("hand_stone"), end_trade)
        if offers.get("destroy_stone"):
            return Hint(_("Tap one of the flashing stones."))
        return None

    def _tab(self, hero: HeroView, offers: Offers) -> HeroTab:
        if not offers:
            return HeroTab(
                hero.id, Hint(_("{hero} has nothing to do now. Choose another hero.", hero=hero.name))
            )
        return HeroTab(hero.id, self._for_the_first_hero(offers, names_heroes=len(self.heroes_in_tabs) > 1))

    def _for_the_first_hero(self, offers: Offers, names_heroes: bool) -> HeroAnswer | None:
        if picks := offers.only(*verbs.SKILL_PICKS):
            return self._skill_pick(picks, names_heroes)
        if rolls := offers.only(*verbs.MANIPULATION):
            hero = hero_of(rolls[0], self.party)
            return _roll_or_drawbacks(offers.on(hero.id), hero.name if names_heroes else None)
        return self._lair_actions(offers)

    def _skill_pick(self, picks: Offers, names_heroes: bool) -> TakeFromRow | TakeRealCard:
        if not self.real_skill_deck:
            return TakeFromRow(picks, self.party, names_heroes)
        hero = hero_of(picks.get("took_skill") or picks[0], self.party)
        return TakeRealCard(hero, *(picks.on(hero.id).get(verb) for verb in verbs.SKILL_PICKS))

    def _lair_actions(self, offers: Offers) -> LairActions | Hint | None:
        for hero in self.heroes_in_lair:
            if end_turn := offers.get("end_activation", hero.pawn.hero):
                return Hint(end_turn.blocked) if end_turn.blocked else LairActions(LairHeroRow(hero), offers)
        return None


def _roll_or_drawbacks(offers: Offers, hero_name: str | None) -> ClawEntry | OneButton | None:
    """The drawbacks themselves are tapped in the hero's Manipulation, not here."""
    if claws := offers.get("enter_claws"):
        return ClawEntry(claws, offers.get("roll"), hero_name)
    apply_numbers = offers.get("resolve_plain")
    return OneButton(apply_numbers, is_primary=True) if apply_numbers else None
