"""Dodge: each point is one chosen number on a d20.

A character hit by a monster rolls it, and on one of those numbers takes nothing. Monsters do not dodge.
"""

from collections.abc import Iterator

from gamenight.engine import Choice, Kind, Offer, Play, _, joined, many, pgettext, within
from gamenight.games.darkest_dungeon.pack.entries import at_level
from gamenight.games.darkest_dungeon.pack.vocabulary import Effect
from gamenight.games.darkest_dungeon.rules.cards import effects
from gamenight.games.darkest_dungeon.rules.combat import damage, stats
from gamenight.games.darkest_dungeon.rules.exploration import torch
from gamenight.games.darkest_dungeon.rules.table.beats import Mood, ShownDie, log_beat
from gamenight.games.darkest_dungeon.rules.table.dice import DieRoll, RollRequest
from gamenight.games.darkest_dungeon.rules.table.topics import Topic
from gamenight.games.darkest_dungeon.state import Foe, Hero, HeroCommand, Phase, State

_SIDES = 20
_FACES = range(1, _SIDES + 1)
_CHOICES = [Choice(str(face), str(face)) for face in _FACES]


def own_dodge(state: State, hero: Hero) -> int:
    return min(_SIDES, at_level(stats.character(state, hero).dodge, state.level))


def dodge_numbers(state: State, hero: Hero) -> list[int]:
    """The chosen ones first. More Dodge takes the lowest that are free, and less gives up the last chosen."""
    dodge = own_dodge(state, hero) + stats.total(state, hero, Effect.DODGE)
    if marker := torch.marker(state):
        dodge += marker.party_dodge
    by_preference = list(dict.fromkeys([*hero.dodge_numbers, *_FACES]))
    return sorted(by_preference[: within(dodge, _SIDES)])


class DodgeRoll(DieRoll):
    """A hit on one target. It lands at once if that target has no Dodge."""

    saved_as = "Blow"
    topic = Topic.DODGE
    user: int
    ability: str
    target: int
    roll: int
    """The attacker's result."""

    def request(self, state: State) -> RollRequest | None:
        hero = state.unit(self.target)
        if not (isinstance(hero, Hero) and isinstance(state.unit(self.user), Foe)):
            return None
        if not (numbers := dodge_numbers(state, hero)):
            return None
        name, card = state.name(hero), state.pack.abilities[self.ability]
        label = _("{hero} dodges {ability}: d20", hero=name, ability=card.name)
        return RollRequest(hero, _SIDES, _("roll a Dodge for {hero}", hero=name), label, numbers)

    def resolve(self, state: State, play: Play) -> None:
        if self.request(state):
            super().resolve(state, play)
        else:
            self._land(state, play)

    def rolled(self, result: int, state: State, play: Play) -> None:
        hero, card = state.hero(self.target), state.pack.abilities[self.ability]
        d20 = ShownDie(_SIDES, result)
        if result not in dodge_numbers(state, hero):
            self._land(state, play, failed_dodge=d20)
            return
        said = _(
            "{hero} dodges {ability} with {result} on the d20",
            hero=state.name(hero),
            ability=card.name,
            result=result,
        )
        dice = [ShownDie(card.sides, self.roll), d20]
        log_beat(state, play, said, Mood.MISS, [hero], pgettext("a hit was dodged", "Dodge"), self.user, dice)

    def _land(self, state: State, play: Play, failed_dodge: ShownDie | None = None) -> None:
        user, target = state.unit(self.user), state.unit(self.target)
        if not (user and target and state.fight):
            return
        card = state.pack.abilities[self.ability]
        state.fight.landed = True
        damage.hit(state, play, card, self.roll, target, user, failed_dodge)
        clauses = [clause for clause in card.clauses if clause.is_for_each_target]
        play.then(*effects.of_card(state, card, clauses, user, [target.id]))


class ChooseDodge(HeroCommand):
    verb = "choose_dodge"
    kind = Kind.TRACK
    numbers: list[int]

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.dodge_numbers = self.numbers
        numbers = joined(dodge_numbers(state, hero), ", ")
        play.log(_("{hero} dodges on {numbers}", hero=state.name(hero), numbers=numbers))


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    """The numbers are fixed before any roll, so they cannot be chosen while a card is being played."""
    if state.phase is not Phase.ON_A_CARD and (dodge := own_dodge(state, hero)):
        hint = _("Its own numbers on the d20. Bonuses add the lowest free ones")
        label = _("Dodge numbers of {hero}", hero=state.name(hero))
        yield Offer(
            ChooseDodge,
            label,
            [many("numbers", hint, _CHOICES, dodge, dodge)],
            str(hero.id),
            {"hero": hero.id},
        )
