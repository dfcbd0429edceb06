"""Health, Mana and a hero's other numbers, with what follows from each change."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache

from gamenight.engine import (
    BY,
    HOST,
    MOST,
    Hit,
    Kind,
    Offer,
    Play,
    Subject,
    _,
    likeness,
    moved,
    pgettext,
    within,
)
from gamenight.engine.refusals import Illegal
from gamenight.games.massive_darkness.options import QuestId
from gamenight.games.massive_darkness.pack.pools import Colour
from gamenight.games.massive_darkness.rules.draconic.campaign_skills import add_campaign_cards
from gamenight.games.massive_darkness.rules.heroes import victor
from gamenight.games.massive_darkness.rules.heroes.knock_out import knock_out
from gamenight.games.massive_darkness.rules.heroes.levels import top_level
from gamenight.games.massive_darkness.state import Hero, HeroCommand, NamedTokens, State

MOST_TOKEN_KINDS = 3


class Counter(StrEnum):
    HEALTH = "Health"
    MANA = "Mana"
    XP = "XP"
    LEVEL = "Level"
    MARKS = "Marks"
    FIRE = "Fire"
    FROST = "Frost"
    POISON = "Poison"
    JUDGEMENT = "Judgement"
    ROGUE = "Rogue"

    @property
    def key(self) -> str:
        """Its field in `Hero`, and its part of an offer's key."""
        return self.name.lower()

    @property
    def label(self) -> str:
        return _LABELS[self]

    def of(self, hero: Hero) -> int:
        return int(getattr(hero, self.key))


_LABELS = {
    Counter.HEALTH: _("Health"),
    Counter.MANA: _("Mana"),
    Counter.XP: _("XP"),
    Counter.LEVEL: _("Level"),
    Counter.MARKS: _("Marks"),
    Counter.FIRE: _("Fire"),
    Counter.FROST: _("Frost"),
    Counter.POISON: _("Poison"),
    Counter.JUDGEMENT: _("Judgement"),
    Counter.ROGUE: pgettext("kind of token", "Rogue"),
}


def counters_of(state: State, hero: Hero) -> tuple[Counter, ...]:
    """Those that this table's box, quest and party bring."""
    return _counters(state.options.draconic, state.quest.id, victor.can_hold_rogue_tokens(state, hero))


@lru_cache(maxsize=64)
def _counters(draconic: bool, quest: QuestId, rogue_tokens: bool) -> tuple[Counter, ...]:
    only_if = {
        Counter.MARKS: draconic,
        Counter.POISON: quest is QuestId.SCORPION_KING,
        Counter.JUDGEMENT: quest is QuestId.HADES,
        Counter.ROGUE: rogue_tokens,
    }
    return tuple(counter for counter in Counter if only_if.get(counter, True))


def shift(state: State, hero: Hero, counter: Counter, by: int) -> int:
    """Change the number, with no line in the log. Returns what it was."""
    old = counter.of(hero)
    most = {Counter.HEALTH: hero.max_health, Counter.MANA: hero.max_mana, Counter.LEVEL: top_level(state)}
    least = 1 if counter is Counter.LEVEL else 0
    setattr(hero, counter.key, within(old + by, most.get(counter, MOST), least))
    if not hero.fire:
        hero.fire_die = Colour.YELLOW
    return old


def change(state: State, play: Play, hero: Hero, counter: Counter, by: int, why: str = "") -> None:
    old = shift(state, hero, counter, by)
    new = counter.of(hero)
    what = moved(counter.label, old, new)
    if why:
        hit = Hit(amount=old - new) if counter is Counter.HEALTH and new < old else None
        play.log(_("{hero}: {change} ({cause})", hero=hero.name, change=what, cause=why), event=hit)
    else:
        play.log(_("{figure}: {change}", figure=hero.name, change=what))
    if counter is Counter.HEALTH and old and hero.ko:
        knock_out(state, play, hero)
    if counter is Counter.LEVEL:
        add_campaign_cards(state, play)


class Adjust(HeroCommand):
    verb = "adjust"
    kind = Kind.TRACK
    counter: Counter
    by: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        was_ko = hero.ko
        change(state, play, hero, self.counter, self.by)
        if self.counter is not Counter.LEVEL and hero.ko == was_ko:
            play.concerns_only(hero.seat)


class AddToken(HeroCommand):
    """A kind of token that the players name themselves."""

    verb = "add_token"
    kind = Kind.TRACK
    name: str

    def apply(self, state: State, play: Play) -> None:
        hero, like = state.hero(self.hero), likeness(self.name)
        for counter in counters_of(state, hero):
            if likeness(counter) == like:
                raise Illegal(
                    "name_taken",
                    _("The card of {hero} counts {counter} already.", hero=hero.name, counter=counter.label),
                )
        kinds = [likeness(tokens.name) for tokens in hero.tokens]
        if like not in kinds:
            hero.tokens.append(NamedTokens(self.name, 0))
            kinds.append(like)
        place = kinds.index(like)
        name, held = hero.tokens[place]
        hero.tokens[place] = NamedTokens(name, within(held + 1))
        play.log(_("{hero} gains 1 {token}", hero=hero.name, token=name))


class AdjustToken(HeroCommand):
    verb = "adjust"
    kind = Kind.TRACK
    place: int
    by: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        name, old = hero.tokens[self.place]
        play.rests_on(name)
        new = within(old + self.by)
        hero.tokens[self.place] = NamedTokens(name, new)
        play.log(_("{figure}: {change}", figure=hero.name, change=moved(name, old, new)))


def offers(state: State, seat: int) -> Iterator[Offer]:
    heroes = state.heroes_of(seat)
    for hero in heroes:
        whose = hero.name if seat == HOST or len(heroes) > 1 else None
        yield from _offers_of(
            hero.id, whose, counters_of(state, hero), tuple(tokens.name for tokens in hero.tokens)
        )


@lru_cache(maxsize=512)
def _offers_of(
    hero: int, whose: str | None, counters: tuple[Counter, ...], tokens: tuple[str, ...]
) -> list[Offer]:
    def label(counter: str) -> str:
        return _("{counter} of {hero}", counter=counter, hero=whose) if whose else counter

    offers = []
    for counter in counters:
        given = {"hero": hero, "counter": counter}
        offers.append(
            Offer(Adjust, label(counter.label), BY, Subject(hero, counter.key), given, data=counter)
        )
    for place, name in enumerate(tokens):
        offers.append(
            Offer(AdjustToken, label(name), BY, Subject(hero, place), {"hero": hero, "place": place})
        )
    return offers
