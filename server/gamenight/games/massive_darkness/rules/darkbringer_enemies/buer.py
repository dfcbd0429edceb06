"""Buer activates last, spurs a Mob on or spawns one, and heals every enemy."""

from gamenight.engine import _
from gamenight.games.massive_darkness.pack.darkbringer import CardNumber, Species
from gamenight.games.massive_darkness.pack.enemy_cards import Ability, AbilityEffect, Timing
from gamenight.games.massive_darkness.rules.enemies.script import (
    Asker,
    EnemyAction,
    EnemyRules,
    species_of,
)
from gamenight.games.massive_darkness.state import Enemy, EnemyKind, State


def must_wait(state: State, enemy: Enemy) -> bool:
    """As far as the app knows: it follows the activations of Darkbringer's monsters alone."""
    if species_of(state, enemy) is not Species.BUER:
        return False
    waiting = [
        other for other in state.quest.enemies if other.kind is EnemyKind.ROAMING and not other.activated
    ]
    return any(species_of(state, other) not in (None, Species.BUER) for other in waiting)


def activate(ask: Asker) -> EnemyAction:
    others = [enemy for enemy in ask.state.quest.enemies if enemy is not ask.enemy]
    if others and not ask.whether(_("Has every other enemy activated?"), topic="is_last"):
        return EnemyAction(_("He goes last, so he waits."), waits=True)
    if any(enemy.is_mob for enemy in others):
        return EnemyAction(_("He takes 2 actions like a Mob. Then the Mob closest to him takes 1."))
    return EnemyAction(_("Spawn a Mob in his Zone. It does not activate this round."), spawns=True)


def _ability(ask: Asker) -> EnemyAction:
    heals = ask.printed(CardNumber.ABILITY, _("how much is healed"))
    return EnemyAction(_("Every enemy heals {health}.", health=heals), heals=heals)


RULES = EnemyRules(
    activation=activate,
    trigger=_("COMBAT 1"),
    ability=_ability,
    text=lambda health: _("He activates last. COMBAT 1: every enemy heals {health}.", health=health),
    combat=lambda health, _enemy: Ability(Timing.COMBAT, 1, AbilityEffect.HEAL_ENEMIES, health),
)
