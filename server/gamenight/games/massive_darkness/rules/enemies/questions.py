"""Activating a Roaming Monster, or using an ability by hand: its card's questions, and what follows."""

from collections.abc import Iterator
from typing import NamedTuple

from pydantic import SkipValidation

from gamenight.engine import (
    BY,
    Command,
    EntryKey,
    Field,
    Names,
    Offer,
    Play,
    Prompt,
    Reason,
    _,
    amend,
    joined,
    moved,
    within,
)
from gamenight.games.massive_darkness.pack.darkbringer import CardNumber, EnemyCard, Species
from gamenight.games.massive_darkness.rules.combat.declaring import begin_attack
from gamenight.games.massive_darkness.rules.combat.wounds import NOBODY, lose_minion, wound
from gamenight.games.massive_darkness.rules.darkbringer_enemies import buer
from gamenight.games.massive_darkness.rules.darkbringer_enemies.cards import ENEMY_RULES
from gamenight.games.massive_darkness.rules.enemies.activation import activation_of, end_activation
from gamenight.games.massive_darkness.rules.enemies.script import (
    Answer,
    Asker,
    EnemyAction,
    Unanswered,
    species_of,
)
from gamenight.games.massive_darkness.rules.enemies.spawning import take_off
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, change
from gamenight.games.massive_darkness.rules.heroes.knock_out import knock_out
from gamenight.games.massive_darkness.state import Enemy, EnemyCommand, Phase, QuestStep, State


class Finished(NamedTuple):
    ask: Asker
    action: EnemyAction


class Questions(QuestStep):
    interrupts = True
    enemy: int
    activating: bool
    answers: dict[str, Answer] = {}  # noqa: RUF012

    def run(self, state: State) -> Finished | None:
        """None if the enemy has left the board meanwhile."""
        enemy = next((enemy for enemy in state.quest.enemies if enemy.id == self.enemy), None)
        if enemy is None:
            return None
        ask = Asker(state, enemy, self.answers)
        script = activation_of(state, enemy) if self.activating else ENEMY_RULES[ask.card.species].ability
        return Finished(ask, script(ask)) if script else None

    def prompt(self, state: State, names: Names) -> Prompt | None:
        try:
            self.run(state)
        except Unanswered as unanswered:
            given = {"asked": self, "topic": unanswered.topic, "question": unanswered.question}
            offers = [Offer(Reply, _("Answer"), [unanswered.question], given=given)]
            if state.quest.phase is Phase.ENEMY:
                offers.append(Offer(NextUnanswered, _("Next: Level Up"), data=NextUnanswered))
            task = _("answer for {enemy}", enemy=state.enemy(self.enemy).name)
            return Prompt(state.everyone, task, offers, face_up=True, topic="enemy_question")
        return None

    def resolve(self, state: State, play: Play) -> None:
        if finished := self.run(state):
            ask, action = finished
            for which in CardNumber:
                if which in self.answers:
                    remember(state, play, ask.card, which, self.answers[which])
            if self.activating and not action.waits:
                end_activation(ask.enemy)
            _apply(state, play, ask.enemy, action)


class Reply(Command[State]):
    verb = "answer"
    asked: Questions
    topic: str
    question: SkipValidation[Field]
    """Validation would make plain strings of its labels."""
    answer: Answer

    def apply(self, state: State, play: Play) -> None:
        answers = {**self.asked.answers, self.topic: self.answer}
        given = self.answer if isinstance(self.answer, list) else [self.answer]
        play.log(joined([self.question.label, joined(map(self.question.label_of, given))], " "))
        play.then(Questions(enemy=self.asked.enemy, activating=self.asked.activating, answers=answers))


class NextUnanswered(Command[State]):
    """Nothing holds the Enemy Phase up."""

    verb = "next"

    def apply(self, state: State, play: Play) -> None:
        state.quest.next_tapped = True


def remember(state: State, play: Play, card: EnemyCard, which: CardNumber, value: Answer) -> None:
    if which is CardNumber.ACTIVATION:
        name = _("{card}: its activation", card=card.name)
    else:
        name = _("{card}: its ability", card=card.name)
    amend(state, EntryKey("readings", card.reading_id(which)), {"name": name, "value": value})
    play.log(_("{reading} has the number {number}, which is remembered", reading=name, number=value))


def _apply(state: State, play: Play, enemy: Enemy, action: EnemyAction) -> None:
    quest = state.quest
    quest.instruction = joined([enemy.name, action.words], ": ")
    play.log(quest.instruction)
    enemy.tokens = within(enemy.tokens + action.takes_tokens)
    if action.spawns:
        quest.next_mob_rests = True
    for hero, wounds in action.wounds:
        if wounds:
            change(state, play, hero, Counter.HEALTH, -wounds, enemy.name)
    for other in quest.enemies:
        other.wounds = max(0, other.wounds - action.heals)
    if action.kills_minion_of:
        lose_minion(state, play, action.kills_minion_of)
    enemy.wounds = max(0, enemy.wounds - action.heals_itself)
    for hero in action.attacks:
        if action.gives_fire:
            change(state, play, hero, Counter.FIRE, action.gives_fire, enemy.name)
        begin_attack(state, play, enemy, hero, more=action.extra_dice)
    if action.knocks_out:
        knock_out(state, play, action.knocks_out)
        take_off(state, play, enemy)
    if action.own_wounds:
        wound(state, play, enemy, action.own_wounds, NOBODY)


class Activate(EnemyCommand):
    verb = "activate_monster"
    waits = True

    def apply(self, state: State, play: Play) -> None:
        play.log(_("{enemy} activates", enemy=self.target(state).name))
        play.then(Questions(enemy=self.enemy, activating=True))


class UseAbility(EnemyCommand):
    verb = "monster_ability"
    waits = True

    def apply(self, state: State, play: Play) -> None:
        play.log(_("The ability of {enemy} is rolled", enemy=self.target(state).name))
        play.then(Questions(enemy=self.enemy, activating=False))


class AdjustTokens(EnemyCommand):
    verb = "adjust_monster"
    by: int

    def apply(self, state: State, play: Play) -> None:
        enemy = self.target(state)
        old, enemy.tokens = enemy.tokens, within(enemy.tokens + self.by)
        what = moved(_("tokens"), old, enemy.tokens)
        play.log(_("{figure}: {change}", figure=enemy.name, change=what))


def _why_not_activate(state: State, enemy: Enemy) -> Reason | None:
    if state.quest.phase is not Phase.ENEMY:
        return Reason("not_enemy_phase", _("Enemies activate in the Enemy Phase."))
    if enemy.activated:
        return Reason("has_activated", _("{enemy} has activated this round.", enemy=enemy.name))
    if buer.must_wait(state, enemy):
        return Reason("activates_last", _("Buer activates last."))
    return None


def offers(state: State) -> Iterator[Offer]:
    if state.quest.lair:
        return
    for enemy in state.quest.enemies:
        about, given = str(enemy.id), {"enemy": enemy.id}
        if activation_of(state, enemy):
            label = _("Activate {enemy}", enemy=enemy.name)
            yield Offer(Activate, label, (), about, given, _why_not_activate(state, enemy), forceable=True)
        species = species_of(state, enemy)
        if species and ENEMY_RULES[species].ability:
            yield Offer(UseAbility, ENEMY_RULES[species].trigger, (), about, given)
        if species in (Species.GRYPHON, Species.VALKYRIE):
            yield Offer(AdjustTokens, _("Tokens on {enemy}", enemy=enemy.name), BY, about, given)
