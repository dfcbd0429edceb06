"""Wounds from wherever they come: the shields and wards that stop them, and what a wound does."""

from collections.abc import Iterator
from typing import Self

from gamenight.engine import Command, Names, Offer, Play, Prompt, _, ngettext
from gamenight.games.descent.pack.hero_sheets import HeroAbility
from gamenight.games.descent.pack.items import Ware
from gamenight.games.descent.rules.abilities import undying
from gamenight.games.descent.rules.combat import death, wound_tokens
from gamenight.games.descent.rules.components import fatigue
from gamenight.games.descent.rules.components.figures import Hero, Monster, Token
from gamenight.games.descent.rules.orders import aim, guard, rest
from gamenight.games.descent.state import Answer, DescentStep, State


class Blow(DescentStep):
    """Wounds on their way. A hero who can stop some is asked first."""

    interrupts = True
    target: str
    wounds: int
    poison: bool = False
    by: str | None = None
    shields: bool = False
    """Shields do not stop what ignores armor."""

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero = state.find(self.target)
        if not isinstance(hero, Hero) or self.wounds <= 0 or hero.monkey:
            return None
        if not (defences := list(self._defences(state, hero))):
            return None
        label = ngettext("Take {count} wound", "Take {count} wounds", self.wounds)
        offers = [*defences, Answer(TakeWounds, label, (), hero.id, {"blow": self})]
        task = ngettext("defend against {count} wound", "defend against {count} wounds", self.wounds)
        return Prompt((hero.seat,), state.task_for(hero, task), offers, face_up=True, topic="defend")

    def _defences(self, state: State, hero: Hero) -> Iterator[Offer]:
        names = state.gear_labels(hero)
        for held, item in state.equipped(hero):
            about, given = str(held.id), {"blow": self, "held": held.id}
            if item.prevents and self.shields and not held.exhausted:
                label = _("Exhaust {item}: stop {wounds}", item=names[about], wounds=item.prevents)
                yield Offer(UseShield, label, (), about, given)
            if isinstance(item, Ware) and item.ward and hero.fatigue:
                yield Offer(Ward, _("{item}: stop 1 for 1 fatigue", item=names[about]), (), about, given)

    def resolve(self, state: State, play: Play) -> None:
        if (target := state.find(self.target)) and self.wounds > 0:
            hurt(state, play, target, self.wounds, self.poison, self.by)

    def less(self, stopped: int) -> Self:
        return self.model_copy(update={"wounds": self.wounds - stopped, "ticket": ""})


class UseShield(Command[State]):
    verb = "block"
    blow: Blow
    held: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.blow.target)
        held = hero.held(self.held)
        held.exhausted = True
        shield = state.pack.item(held.item)
        stopped = min(shield.prevents, self.blow.wounds)
        play.log(
            ngettext(
                "{hero} stops {count} wound with {item}",
                "{hero} stops {count} wounds with {item}",
                stopped,
                hero=state.name(hero),
                item=shield.name,
            )
        )
        play.then(self.blow.less(stopped))


class Ward(Command[State]):
    verb = "ward"
    blow: Blow
    held: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.blow.target)
        hero.fatigue -= 1
        play.log(_("{hero} pays 1 fatigue to stop 1 wound", hero=state.name(hero)))
        play.then(self.blow.less(1))


class TakeWounds(Command[State]):
    verb = "take_wounds"
    blow: Blow

    def apply(self, state: State, play: Play) -> None:
        self.blow.resolve(state, play)


def hurt(
    state: State, play: Play, figure: Hero | Monster, wounds: int, poison: bool = False, by: str | None = None
) -> None:
    excess = wound_tokens.take_off(state, play, figure, wounds)
    is_immune = isinstance(figure, Hero) and state.sheet(figure).has(HeroAbility.SELF_HEALING)
    if poison and not is_immune:
        figure.add(Token.POISON, wounds)
    if isinstance(figure, Monster):
        if figure.wounds == 0:
            undying.roll_or_die(state, play, figure, excess, by)
    elif figure.wounds == 0:
        death.kill_hero(state, play, figure)
    else:
        _cancel_order(state, play, figure)
        fatigue.recover(state, play, figure, HeroAbility.FATIGUE_WHEN_WOUNDED)


def _cancel_order(state: State, play: Play, hero: Hero) -> None:
    is_lost = (
        aim.is_lost_by_a_wound(state, hero)
        or guard.is_lost_by_a_wound(state, hero)
        or rest.is_lost_by_a_wound(hero)
    )
    if hero.order and is_lost:
        play.log(
            _("The wound cancels the {order} order of {hero}", order=hero.order.label, hero=state.name(hero))
        )
        hero.order = None


def change_fatigue(state: State, play: Play, hero: Hero, by: int) -> None:
    """Under the summary, fatigue lost beyond the last token becomes wounds. Recovery never hurts."""
    lacking = -by - hero.fatigue
    fatigue.change(state, play, hero, by)
    if lacking > 0 and state.rules.fatigue_overdraws:
        hurt(state, play, hero, lacking)
