"""Lyidan suffers in Light and flees it. From Shadow it leaps at the farthest hero in reach, with Fire."""

from gamenight.engine import _, ngettext
from gamenight.games.massive_darkness.rules.enemies.script import (
    LIKE_A_MOB,
    Asker,
    EnemyAction,
)
from gamenight.games.massive_darkness.state import names_of


def activate(ask: Asker) -> EnemyAction:
    card = ask.monster_card
    if ask.whether(_("Is it in a Light Zone?"), topic="is_in_light"):
        words = ngettext(
            "It takes {count} Wound. Place it in the closest Shadow Zone.",
            "It takes {count} Wounds. Place it in the closest Shadow Zone.",
            card.wounds_in_light,
        )
        return EnemyAction(words, own_wounds=card.wounds_in_light)
    if not ask.standing or not ask.whether(
        _("Is a hero within 3 Zones of it, in sight or not?"), topic="is_hero_near"
    ):
        return LIKE_A_MOB
    farthest = ask.who(_("Which of those heroes is the farthest?"), topic="farthest")
    words = _(
        "Place it with {hero}, who gets {fire} Fire and is attacked.", hero=names_of(farthest), fire=card.fire
    )
    return EnemyAction(words, attacks=tuple(farthest), gives_fire=card.fire)
