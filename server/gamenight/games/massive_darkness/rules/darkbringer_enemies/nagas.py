"""The Nagas, a Mob, pull the hero who fights them into their Zone, and deal Wounds."""

from gamenight.engine import _
from gamenight.games.massive_darkness.pack.darkbringer import CardNumber
from gamenight.games.massive_darkness.pack.enemy_cards import Ability, AbilityEffect, Timing
from gamenight.games.massive_darkness.rules.enemies.script import (
    NOBODY_STANDING,
    Asker,
    EnemyAction,
    EnemyRules,
    wounds_to,
)
from gamenight.games.massive_darkness.state import names_of


def _ability(ask: Asker) -> EnemyAction:
    if not ask.standing:
        return NOBODY_STANDING
    fighting = ask.who(_("Which hero is fighting them?"), topic="fighting")
    wounds = ask.printed(CardNumber.ABILITY, _("how many Wounds are dealt"))
    return EnemyAction(_("Place {hero} in their Zone.", hero=names_of(fighting)), wounds_to(fighting, wounds))


RULES = EnemyRules(
    activation=None,
    trigger=_("COMBAT 1"),
    ability=_ability,
    text=lambda wounds: _("COMBAT 1, once per roll: they pull the hero in. Wounds: {wounds}.", wounds=wounds),
    combat=lambda wounds, _enemy: Ability(
        Timing.COMBAT,
        1,
        AbilityEffect.WOUND_HERO,
        wounds,
        once=True,
        text=_("Place the hero in the Nagas' Zone"),
    ),
)
