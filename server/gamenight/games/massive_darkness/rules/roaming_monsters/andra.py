"""Andra attacks the weakest hero in sight and vanishes, and next time appears beside the weakest of all."""

from gamenight.engine import _
from gamenight.games.massive_darkness.rules.enemies.script import (
    LIKE_A_MOB,
    NOBODY_STANDING,
    Asker,
    EnemyAction,
)
from gamenight.games.massive_darkness.state import Hero


def activate(ask: Asker) -> EnemyAction:
    if not ask.standing:
        return NOBODY_STANDING
    if not ask.whether(_("Is it on the board?"), topic="is_on_board"):
        hero = _weakest(ask, ask.standing)
        return EnemyAction(_("Place it next to {hero}, whom it attacks.", hero=hero.name), attacks=(hero,))
    if not ask.whether(_("Is any hero in its sight?"), topic="sees_hero"):
        return LIKE_A_MOB
    hero = _weakest(ask, ask.who(_("Who is in its sight?"), several=True, topic="seen") or ask.standing)
    return EnemyAction(_("It attacks {hero}. Then take it off the board.", hero=hero.name), attacks=(hero,))


def _weakest(ask: Asker, heroes: list[Hero]) -> Hero:
    least = min(hero.health for hero in heroes)
    tied = [hero for hero in heroes if hero.health == least]
    return ask.which(_("They tie for least Health. Whom does it attack?"), tied, topic="weakest") or tied[0]
