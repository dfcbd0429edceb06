"""Ytheria attacks every hero in her sight, and a lone one with more dice."""

from gamenight.engine import _
from gamenight.games.massive_darkness.pack.pools import in_words, pool_in
from gamenight.games.massive_darkness.rules.enemies.script import (
    LIKE_A_MOB,
    Asker,
    EnemyAction,
)
from gamenight.games.massive_darkness.state import names_of


def activate(ask: Asker) -> EnemyAction:
    if not ask.standing or not ask.whether(_("Is any hero in its sight?"), topic="sees_hero"):
        return LIKE_A_MOB
    seen = ask.who(_("Who is in its sight?"), several=True, topic="seen")
    if len(seen) > 1:
        return EnemyAction(_("It attacks each of {heroes}.", heroes=names_of(seen)), attacks=tuple(seen))
    extra = pool_in(ask.monster_card.extra_dice) or {}
    words = _("It attacks {hero}, and adds {dice}.", hero=names_of(seen), dice=in_words(extra))
    return EnemyAction(words, attacks=tuple(seen), extra_dice=extra)
