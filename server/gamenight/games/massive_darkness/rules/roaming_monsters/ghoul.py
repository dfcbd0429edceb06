"""The Ghoul kills a minion in its Zone to heal, or else runs at the closest hero."""

from gamenight.engine import _
from gamenight.games.massive_darkness.rules.enemies.script import (
    NOBODY_STANDING,
    Asker,
    EnemyAction,
)


def activate(ask: Asker) -> EnemyAction:
    mobs = [enemy for enemy in ask.state.quest.enemies if enemy.minions]
    if mobs and ask.whether(_("Is a minion in its Zone?"), topic="is_minion_in_zone"):
        mob, heals = ask.which(_("Of which Mob?"), mobs, topic="mob") or mobs[0], ask.monster_card.heals
        words = _("It kills a minion of {mob}, and heals {health}.", mob=mob.name, health=heals)
        return EnemyAction(words, kills_minion_of=mob, heals_itself=heals)
    if not ask.standing:
        return NOBODY_STANDING
    if not ask.whether(
        _("Move it 3 Zones toward the closest hero. Does it reach one?"), topic="reaches_hero"
    ):
        return EnemyAction(_("It has moved, and reaches nobody."))
    reached = ask.who(_("Whom does it reach?"), topic="reached")
    return EnemyAction(_("It has moved, and attacks."), attacks=tuple(reached))
