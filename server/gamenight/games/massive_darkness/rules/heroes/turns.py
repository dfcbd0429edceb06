"""The heroes take their turns on the table, in any order, and tick them off here."""

from collections.abc import Iterator

from gamenight.engine import Kind, Offer, Play, Subject, _, ngettext
from gamenight.games.massive_darkness.rules.heroes import valdis, victor
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import Hero, HeroCommand, Phase, State

ACTIONS = 3


def actions_left(state: State, hero: Hero) -> int | None:
    """None while no pips count them."""
    if not state.options.pips or state.quest.phase is not Phase.HERO or hero.ko:
        return None
    return max(0, ACTIONS - hero.actions_taken)


def use_action(state: State, hero: Hero) -> None:
    """Skills give more, so having none left stops nothing."""
    if actions_left(state, hero):
        hero.actions_taken += 1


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


class CountAction(HeroCommand):
    """After the last pip, a tap fills them all again."""

    verb = "count_action"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.actions_taken = hero.actions_taken + 1 if actions_left(state, hero) else 0
        left = ACTIONS - hero.actions_taken
        play.log(
            ngettext(
                "{hero} has {count} action left", "{hero} has {count} actions left", left, hero=hero.name
            )
        )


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
    if actions_left(state, hero) is not None:
        yield Offer(
            CountAction, _("Count an action of {hero}", hero=hero.name), (), str(hero.id), {"hero": hero.id}
        )
