"""Valkyrie gains a token for each enemy killed, and her tokens add to her Hits."""

from gamenight.engine import Play, _, ngettext, within
from gamenight.games.massive_darkness.pack.darkbringer import Species
from gamenight.games.massive_darkness.pack.enemy_cards import Ability, AbilityEffect, Timing
from gamenight.games.massive_darkness.rules.enemies.script import (
    Asker,
    EnemyAction,
    EnemyRules,
    hits_for_tokens,
    species_of,
)
from gamenight.games.massive_darkness.state import Enemy, State


def activate(ask: Asker) -> EnemyAction:
    if ask.whether(_("Is a hero within 2 Zones of Valkyrie?"), topic="is_hero_near"):
        return EnemyAction(_("She moves to the closest hero and attacks."))
    return EnemyAction(
        _("She moves 2 Zones toward the closest hero. Then every other enemy moves 1 toward its closest.")
    )


def gain_tokens(state: State, play: Play, wounded: Enemy, figures_killed: int) -> None:
    for enemy in state.quest.enemies:
        if enemy is not wounded and species_of(state, enemy) is Species.VALKYRIE:
            enemy.tokens = within(enemy.tokens + figures_killed)
            play.log(
                ngettext(
                    "{enemy} now has {count} token",
                    "{enemy} now has {count} tokens",
                    enemy.tokens,
                    enemy=enemy.name,
                )
            )


RULES = EnemyRules(
    activation=activate,
    trigger=_("ATTACK 1"),
    ability=hits_for_tokens,
    text=lambda hits: _("ATTACK 1: more Hits, {hits} for each of her tokens.", hits=hits),
    combat=lambda hits, enemy: Ability(Timing.ATTACK, 1, AbilityEffect.MORE_SWORDS, hits * enemy.tokens),
)
