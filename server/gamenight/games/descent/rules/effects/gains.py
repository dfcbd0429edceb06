"""What a card brings at its moment. Whom it reaches on a real board is for the players to say."""

from gamenight.engine import Play, _, joined, within
from gamenight.games.descent.pack import effect_words
from gamenight.games.descent.pack.effects import Clause, Gain
from gamenight.games.descent.rules.combat import wound_tokens
from gamenight.games.descent.rules.components import fatigue
from gamenight.games.descent.rules.components.figures import ExtraAttack, Hero, Opening, Token
from gamenight.games.descent.rules.map import nearby
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.turns import actions
from gamenight.games.descent.rules.turns.allowances import Turn
from gamenight.games.descent.state import State

RESTORING = (Gain.HEAL, Gain.HEAL_ALL, Gain.REFRESH, Gain.REFRESH_ALL)


def would_restore(state: State, hero: Hero, clause: Clause) -> bool:
    heals = clause.amount(Gain.HEAL) or clause.amount(Gain.HEAL_ALL)
    refreshes = clause.amount(Gain.REFRESH) or clause.amount(Gain.REFRESH_ALL)
    is_hurt, is_tired = not wound_tokens.is_unhurt(state, hero), hero.fatigue < state.full_fatigue(hero)
    return bool((heals and is_hurt) or (refreshes and is_tired))


def heroes_reached(state: State, hero: Hero, clause: Clause) -> list[Hero]:
    """The card's owner first. On a real board, every hero who might be beside that one."""
    if not (clause.amount(Gain.NEIGHBOURS) or clause.amount(Gain.OR_A_NEIGHBOUR)):
        return [hero]
    return [hero, *nearby.heroes_at_hand(state, hero)]


def does_nothing(state: State, hero: Hero, clause: Clause) -> bool:
    only_restores = all(
        gain in (*RESTORING, Gain.NEIGHBOURS, Gain.OR_A_NEIGHBOUR) for gain, _n in clause.gains
    )
    return only_restores and not any(
        would_restore(state, each, clause) for each in heroes_reached(state, hero, clause)
    )


def apply(state: State, play: Play, hero: Hero, clause: Clause, opening: Opening | None = None) -> None:
    """All but what needs a choice: see `choices`."""
    if not clause.amount(Gain.OR_A_NEIGHBOUR):
        _restore_around(state, play, hero, clause)
    if spaces := clause.amount(Gain.STUN_WITHIN):
        _stun_around(state, play, hero, spaces)
    if clause.amount(Gain.ATTACK_AGAIN) or clause.amount(Gain.ATTACK_AT_ONCE):
        weapon, target = (opening.weapon, opening.target) if opening else ("", "")
        at_once = bool(clause.amount(Gain.ATTACK_AT_ONCE))
        hero.extra_attacks.append(ExtraAttack(weapon=weapon, target=target, at_once=at_once))
    hero.armor_till_next_turn = within(hero.armor_till_next_turn + clause.amount(Gain.ARMOR))
    if turn := state.turn_of(hero):
        _add_to_the_action(state, hero, turn, clause)


def _add_to_the_action(state: State, hero: Hero, turn: Turn, clause: Clause) -> None:
    turn.attacks += clause.amount(Gain.ATTACKS)
    if clause.amount(Gain.HALF_MOVE):
        turn.movement += (actions.speed_of(state, hero) + 1) // 2
    if clause.amount(Gain.MOVE_AND_ATTACK):
        turn.moves_and_attacks = True
    if clause.amount(Gain.GUARD) and not turn.order:
        turn.order = turn.only_guard = True


def restore(state: State, play: Play, hero: Hero, clause: Clause) -> None:
    everything = state.full_wounds(hero) + hero.count(Token.POISON)
    healed = everything if clause.amount(Gain.HEAL_ALL) else clause.amount(Gain.HEAL)
    if healed and not wound_tokens.is_unhurt(state, hero):
        wound_tokens.heal(state, play, hero, healed)
    refreshed = state.full_fatigue(hero) if clause.amount(Gain.REFRESH_ALL) else clause.amount(Gain.REFRESH)
    if refreshed and hero.fatigue < state.full_fatigue(hero):
        fatigue.change(state, play, hero, refreshed)


def _restore_around(state: State, play: Play, hero: Hero, clause: Clause) -> None:
    reached = heroes_reached(state, hero, clause)
    is_known = state.dungeon is not None or hero.in_town
    for each in reached if is_known else [hero]:
        restore(state, play, each, clause)
    if not is_known and len(reached) > 1:
        gains = joined(effect_words.of_gain(gain, n) for gain, n in clause.gains if gain in RESTORING)
        play.log(
            _("Apply it by hand to each hero beside {hero}: {gains}", hero=state.name(hero), gains=gains)
        )


def _stun_around(state: State, play: Play, hero: Hero, spaces: int) -> None:
    if not state.dungeon:
        gain = effect_words.of_gain(Gain.STUN_WITHIN, spaces)
        play.log(_("Apply it by hand: {effect}", effect=gain))
        return
    stunned = [monster for monster in Board(state).monsters_within(hero, spaces) if not monster.own_name]
    for monster in stunned:
        play.log(state.line_about(monster, monster.adjust(Token.STUN, 1)))
