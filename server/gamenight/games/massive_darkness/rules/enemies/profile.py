"""What an enemy fights with, from whichever card has it and from what the players have entered."""

from typing import NamedTuple

from gamenight.engine import EntryKey, _
from gamenight.games.massive_darkness.pack.darkbringer import CardNumber, EnemyCard, Species
from gamenight.games.massive_darkness.pack.enemy_cards import (
    UNKNOWN_ABILITY,
    Ability,
    AbilityEffect,
    CombatCard,
    MonsterCard,
    OmittedCard,
)
from gamenight.games.massive_darkness.pack.pools import Pool, pool_in
from gamenight.games.massive_darkness.rules.darkbringer_enemies.cards import ENEMY_RULES
from gamenight.games.massive_darkness.rules.enemies.decks import card_of
from gamenight.games.massive_darkness.rules.enemies.script import number_on
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import Enemy, EnemyKind, State


class Weapon(NamedTuple):
    name: str
    """Empty for a figure's only attack, or one that has not been named."""
    dice: Pool | None
    """None until they are entered."""
    is_special: bool = False


def combat_key(state: State, enemy: Enemy) -> EntryKey | None:
    """Where the pack has its dice, or would keep them."""
    if enemy.entry and card_of(state.pack, enemy):
        return EntryKey.parse(enemy.entry)
    if enemy.card:
        return EntryKey("omitted", f"enemies-{enemy.card}")
    if enemy.tier:
        return EntryKey("omitted", f"cultists-{enemy.tier}")
    return EntryKey("omitted", f"bosses-{state.fight.boss}") if enemy.kind is EnemyKind.BOSS else None


def combat_card(state: State, enemy: Enemy) -> CombatCard | None:
    key = combat_key(state, enemy)
    card = state.pack.find(key) if key else None
    return card if isinstance(card, CombatCard) else None


def defence_of(state: State, enemy: Enemy) -> Pool | None:
    card = combat_card(state, enemy)
    return pool_in(card.defence) if card and enemy.defence is None else enemy.defence


def weapons_of(state: State, enemy: Enemy) -> list[Weapon]:
    card, dice = combat_card(state, enemy), enemy.attack
    if dice is None and isinstance(card, MonsterCard | OmittedCard):
        dice = pool_in(card.attack)
    if isinstance(card, MonsterCard) and card.ranged_attack:
        return [Weapon(_("Melee"), dice), Weapon(_("Ranged"), pool_in(card.ranged_attack))]
    if enemy.kind is EnemyKind.BOSS and (special := rules_of(state).special_attack):
        return [Weapon(_("Plain attack"), dice), Weapon(special, dice, is_special=True)]
    return [Weapon("", dice)]


def card_lacking_its_number(state: State, enemy: Enemy) -> EnemyCard | None:
    """One of Darkbringer's, whose ability has a number that the rules omit."""
    card = state.pack.enemies[enemy.card] if enemy.card else None
    if card and card.species is not Species.AZMOZEUS and number_on(state, card, CardNumber.ABILITY) is None:
        return card
    return None


def ability_of(state: State, enemy: Enemy) -> Ability:
    if (card := combat_card(state, enemy)) and card.ability.effect is not AbilityEffect.UNKNOWN:
        return card.ability
    if enemy.card:
        printed = state.pack.enemies[enemy.card]
        ability = ENEMY_RULES[printed.species].combat(
            number_on(state, printed, CardNumber.ABILITY) or 0, enemy
        )
        if card_lacking_its_number(state, enemy):
            return UNKNOWN_ABILITY._replace(timing=ability.timing, cost=ability.cost)
        return ability
    if enemy.kind in (EnemyKind.BOSS, EnemyKind.SOUL):
        return rules_of(state).boss_ability or UNKNOWN_ABILITY
    return UNKNOWN_ABILITY
