"""The Nymphs, a Mob, whose defense is resolved on the table."""

from gamenight.engine import _
from gamenight.games.massive_darkness.pack.enemy_cards import Ability, AbilityEffect, Timing
from gamenight.games.massive_darkness.rules.enemies.script import EnemyRules

_BECOMES_A_WOUND = _("1 Hit is ignored and becomes 1 Wound, as their card says: change the numbers to match")
"""The rules do not say whose Wound it is."""

RULES = EnemyRules(
    activation=None,
    trigger="",
    ability=None,
    text=lambda hits: _("DEFENSE 2: {hits} Hit is ignored, and becomes 1 Wound.", hits=hits),
    combat=lambda _hits, _enemy: Ability(Timing.DEFENSE, 2, AbilityEffect.OTHER, text=_BECOMES_A_WOUND),
)
