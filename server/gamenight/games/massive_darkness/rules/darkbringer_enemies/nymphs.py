"""The Nymphs, a Mob, whose defense is resolved on the table."""

from gamenight.engine import _
from gamenight.games.massive_darkness.rules.darkbringer_enemies.script import EnemyRules

RULES = EnemyRules(
    activation=None,
    trigger="",
    ability=None,
    text=lambda hits: _("DEFENSE 2: {hits} Hit is ignored, and becomes 1 Wound.", hits=hits),
)
