"""The Enemy Phase. Enemies activate one by one, in any order, and are ticked off.

Fire comes first. A Mob then has two actions, each an attack or a move, and each Frost takes one of them.
"""

from collections.abc import Iterator
from enum import StrEnum

from gamenight.engine import Offer, Play, Subject, _, ngettext
from gamenight.games.massive_darkness.pack.enemy_cards import MonsterCard
from gamenight.games.massive_darkness.rules.combat.sides import can_fight, under_way
from gamenight.games.massive_darkness.rules.darkbringer_enemies.cards import ENEMY_RULES
from gamenight.games.massive_darkness.rules.enemies.decks import card_of
from gamenight.games.massive_darkness.rules.enemies.script import Script, species_of
from gamenight.games.massive_darkness.rules.roaming_monsters.cards import SCRIPTS
from gamenight.games.massive_darkness.state import Enemy, EnemyCommand, EnemyKind, Phase, State

MOB_ACTIONS = 2


class NextMove(StrEnum):
    FIRE = "fire"
    FROST = "frost"
    """It takes all the actions that are left."""
    ACTION = "action"
    QUESTIONS = "questions"
    CARD = "card"
    """The app does not know what its card or dashboard says."""
    DONE = "done"


def activation_of(state: State, enemy: Enemy) -> Script | None:
    if species := species_of(state, enemy):
        return ENEMY_RULES[species].activation
    card = card_of(state.pack, enemy)
    return SCRIPTS.get(card.behaviour) if isinstance(card, MonsterCard) else None


def actions_left(enemy: Enemy) -> int:
    return max(0, MOB_ACTIONS - enemy.actions_taken - enemy.frost)


def next_move(state: State, enemy: Enemy) -> NextMove | None:
    """None for an enemy that has no activation now."""
    if not enemy.activates_again:
        if (
            state.quest.phase is not Phase.ENEMY
            or enemy.kind is EnemyKind.SOUL
            or not can_fight(state, enemy)
        ):
            return None
        if enemy.activated:
            return NextMove.DONE
    if enemy.fire:
        return NextMove.FIRE
    if enemy.is_mob:
        return NextMove.ACTION if actions_left(enemy) else NextMove.FROST
    return NextMove.QUESTIONS if activation_of(state, enemy) else NextMove.CARD


def _is_due(state: State, enemy: Enemy) -> bool:
    return next_move(state, enemy) not in (None, NextMove.DONE)


def attacked_by(state: State, enemy: Enemy) -> list[str]:
    """The targets of its attacks that are under way."""
    return [sides.target.name for sides in under_way(state) if sides.attacker is enemy]


def free_actions(state: State, enemy: Enemy) -> int:
    """An attack holds its action until it is applied or called off."""
    return max(0, actions_left(enemy) - len(attacked_by(state, enemy))) if enemy.is_mob else 0


def has_a_free_action(state: State, enemy: Enemy) -> bool:
    return _is_due(state, enemy) and free_actions(state, enemy) > 0


def _lose_actions_to_frost(play: Play, mob: Enemy) -> None:
    if lost := min(mob.frost, max(0, MOB_ACTIONS - mob.actions_taken)):
        mob.frost, mob.actions_taken = mob.frost - lost, mob.actions_taken + lost
        play.log(
            ngettext(
                "{mob}: Frost takes {count} action", "{mob}: Frost takes {count} actions", lost, mob=mob.name
            )
        )


def take_action(state: State, play: Play, enemy: Enemy) -> None:
    """Only a Mob's are counted, and only in its activation."""
    if enemy.is_mob and _is_due(state, enemy):
        _lose_actions_to_frost(play, enemy)
        enemy.actions_taken += 1
        if not actions_left(enemy):
            end_activation(enemy)


def end_activation(enemy: Enemy) -> None:
    """An activation for a duplicate card is one more than the round's."""
    enemy.activated = enemy.activated or not enemy.activates_again
    enemy.actions_taken, enemy.activates_again = 0, False


class MoveEnemy(EnemyCommand):
    verb = "move_enemy"

    def apply(self, state: State, play: Play) -> None:
        mob = self.target(state)
        play.log(_("{mob}: a move of 1 Zone", mob=mob.name))
        take_action(state, play, mob)


class TickEnemy(EnemyCommand):
    verb = "tick_enemy"
    done: bool

    def apply(self, state: State, play: Play) -> None:
        enemy = self.target(state)
        play.log(_ticked(enemy, self.done))
        if self.done:
            _lose_actions_to_frost(play, enemy)
            end_activation(enemy)
        else:
            enemy.activated = False


def _ticked(enemy: Enemy, done: bool) -> str:
    return (
        _("{enemy}: activated", enemy=enemy.name) if done else _("{enemy}: yet to activate", enemy=enemy.name)
    )


def offers(state: State) -> Iterator[Offer]:
    for enemy in state.quest.enemies:
        if move := next_move(state, enemy):
            done = move is not NextMove.DONE
            yield Offer(
                TickEnemy,
                _ticked(enemy, done),
                (),
                Subject(enemy.id, int(done)),
                {"enemy": enemy.id, "done": done},
            )
            if has_a_free_action(state, enemy):
                label, about = _("Move {mob}", mob=enemy.name), Subject(enemy.id, enemy.actions_taken)
                yield Offer(MoveEnemy, label, (), about, {"enemy": enemy.id})
