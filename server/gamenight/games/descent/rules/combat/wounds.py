"""Wounds from wherever they come: the cloaks, shields and wards that stop them, and what a wound does."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from pydantic import Field

from gamenight.engine import Command, Names, Offer, Play, Prompt, _, any_of, ngettext
from gamenight.games.descent.pack import card_faces, faces
from gamenight.games.descent.pack.effects import SAVES, Gain, When
from gamenight.games.descent.pack.faces import POWER
from gamenight.games.descent.pack.hero_sheets import HeroAbility
from gamenight.games.descent.pack.items import Item, Ware
from gamenight.games.descent.rules.abilities import undying
from gamenight.games.descent.rules.combat import death, wound_tokens
from gamenight.games.descent.rules.components import fatigue, news
from gamenight.games.descent.rules.components.answers import Answer
from gamenight.games.descent.rules.components.figures import Hero, Monster, NoticeKind, Token
from gamenight.games.descent.rules.components.rolls import DiceRoll
from gamenight.games.descent.rules.orders import aim, guard, rest
from gamenight.games.descent.state import DescentStep, State

_HANDFUL = 12


class Blow(DescentStep):
    """Wounds on their way. A hero who can stop some is asked first."""

    interrupts = True
    target: str
    wounds: int
    poison: bool = False
    by: str | None = None
    shields: bool = False
    """Shields do not stop what ignores armor."""
    cloak_rolled: Annotated[bool, Field(exclude_if=lambda rolled: not rolled)] = False

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero = state.find(self.target)
        if not isinstance(hero, Hero) or self.wounds <= 0 or hero.monkey or self._meets_a_cloak(state):
            return None
        if not (defences := list(self._defences(state, hero))):
            return None
        label = ngettext("Take {count} wound", "Take {count} wounds", self.wounds)
        offers = [*defences, Answer(TakeWounds, label, (), hero.id, {"blow": self})]
        task = ngettext("defend against {count} wound", "defend against {count} wounds", self.wounds)
        return Prompt((hero.seat,), state.task_for(hero, task), offers, face_up=True, topic="defend")

    def _meets_a_cloak(self, state: State) -> bool:
        """It costs nothing, so it is rolled for before any shield is spent."""
        target = state.find(self.target)
        return not self.cloak_rolled and target is not None and bool(saving_faces(state, target))

    def _defences(self, state: State, hero: Hero) -> Iterator[Offer]:
        names = state.gear_labels(hero)
        for held, item in state.equipped(hero):
            about, given = str(held.id), {"blow": self, "held": held.id}
            if item.prevents and self.shields and not held.exhausted:
                label = _(
                    "Exhaust {item}: stop {wounds}", item=names[about], wounds=stopped_by(state, hero, item)
                )
                yield Offer(UseShield, label, (), about, given)
            if isinstance(item, Ware) and item.ward and hero.fatigue:
                yield Offer(Ward, _("{item}: stop 1 for 1 fatigue", item=names[about]), (), about, given)

    def resolve(self, state: State, play: Play) -> None:
        if (target := state.find(self.target)) is None or self.wounds <= 0:
            return
        if self._meets_a_cloak(state):
            blow = self.less(0).model_copy(update={"cloak_rolled": True})
            play.then(CloakRoll(roller=target.id, blow=blow, dice=self.wounds))
            return
        if isinstance(target, Hero):
            news.tell(target, NoticeKind.WOUNDS, self._in_words(state))
        hurt(state, play, target, self.wounds, self.poison, self.by)

    def _in_words(self, state: State) -> str:
        if attacker := state.find(self.by or ""):
            return ngettext(
                "{attacker} hit you for {count} wound.",
                "{attacker} hit you for {count} wounds.",
                self.wounds,
                attacker=state.name(attacker),
            )
        return ngettext("You took {count} wound.", "You took {count} wounds.", self.wounds)

    def less(self, stopped: int) -> Self:
        return self.model_copy(update={"wounds": self.wounds - stopped, "ticket": ""})


def saving_faces(state: State, figure: Hero | Monster) -> list[str]:
    return [face for save, face in SAVES.items() if state.gain(figure, save, When.WOUNDED)]


class CloakRoll(DiceRoll):
    """One power die for each wound, a handful at a time."""

    interrupts = True
    topic = "roll_cloak"
    blow: Blow
    dice: int

    def colours(self, state: State, roller: Hero | Monster) -> Sequence[str]:
        return [POWER] * min(self.dice, _HANDFUL)

    def task(self, state: State) -> str:
        saving = any_of(map(faces.label, saving_faces(state, state.figure(self.roller))))
        return ngettext(
            "roll for the cloak against {count} wound: each {face} stops one",
            "roll for the cloak against {count} wounds: each {face} stops one",
            self.blow.wounds,
            face=saving,
        )

    def log_line(self, state: State, roller: str, result: str) -> str:
        return _("{hero} rolls for the cloak: {result}", hero=roller, result=result)

    def rolled(self, shown: list[str], state: State, play: Play, roller: Hero | Monster) -> None:
        saving = saving_faces(state, roller)
        saved = sum(face in saving for face in shown)
        play.log(
            ngettext(
                "The cloak stops {count} wound, one for each {face}",
                "The cloak stops {count} wounds, one for each {face}",
                saved,
                face=any_of(map(faces.label, saving)),
            )
        )
        blow, dice = self.blow.less(saved), self.dice - len(shown)
        play.then(CloakRoll(roller=roller.id, blow=blow, dice=dice) if dice else blow)


def stopped_by(state: State, hero: Hero, shield: Item) -> int:
    return shield.prevents + state.gain(hero, Gain.SHIELD)


class UseShield(Command[State]):
    verb = "block"
    blow: Blow
    held: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.blow.target)
        held = hero.held(self.held)
        held.exhausted = True
        shield = state.pack.item(held.item)
        stopped = min(stopped_by(state, hero, shield), self.blow.wounds)
        play.log(
            ngettext(
                "{hero} stops {count} wound with {item}",
                "{hero} stops {count} wounds with {item}",
                stopped,
                hero=state.name(hero),
                item=shield.name,
            ),
            event=card_faces.photo_shown(shield),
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
    if poison and wound_tokens.can_take(state, figure, Token.POISON):
        figure.add(Token.POISON, wounds)
        if isinstance(figure, Hero) and figure.wounds:
            news.tell(figure, NoticeKind.WOUNDS, _("You are poisoned: healing must clear that first."))
    if isinstance(figure, Monster):
        if figure.wounds == 0:
            undying.roll_or_die(state, play, figure, excess, by)
    elif figure.wounds == 0:
        death.kill_hero(state, play, figure, by)
    else:
        _cancel_order(state, play, figure)
        fatigue.recover(state, play, figure, HeroAbility.FATIGUE_WHEN_WOUNDED)


def pay(state: State, play: Play, hero: Hero, wounds: int) -> None:
    """As a card's price, which is never the last one. It cancels no order."""
    wound_tokens.take_off(state, play, hero, wounds)


def slay(state: State, play: Play, figure: Hero | Monster, by: str) -> None:
    """Nothing stops it, and there is no roll for Undying."""
    wound_tokens.take_off(state, play, figure, figure.wounds)
    if isinstance(figure, Monster):
        death.kill_monster(state, play, figure, by)
    else:
        death.kill_hero(state, play, figure, by)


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
