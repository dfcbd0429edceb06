"""The heroes take their turns on the table, in any order, and tick them off here."""

from collections.abc import Iterator

from gamenight.engine import Kind, Offer, Play, Subject, _
from gamenight.games.massive_darkness.rules.heroes import valdis, victor
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import Hero, HeroCommand, Phase, State


def end_turn(state: State, play: Play, hero: Hero) -> None:
    victor.discard_rogue_tokens(play, hero)
    valdis.shuffle_arrows_back(state, play, hero)


def _had_a_turn(hero: Hero, done: bool) -> str:
    if done:
        return _("{hero} has had a turn", hero=hero.name)
    return _("{hero} has not had a turn", hero=hero.name)


class TickTurn(HeroCommand):
    verb = "tick_turn"
    kind = Kind.TRACK
    done: bool

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.done = self.done
        play.log(_had_a_turn(hero, self.done))
        if self.done:
            end_turn(state, play, hero)


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    if state.quest.phase is Phase.HERO and not hero.ko and not rules_of(state).holds(state, hero):
        done = not hero.done
        yield Offer(
            TickTurn,
            _had_a_turn(hero, done),
            (),
            Subject(hero.id, int(done)),
            {"hero": hero.id, "done": done},
        )
