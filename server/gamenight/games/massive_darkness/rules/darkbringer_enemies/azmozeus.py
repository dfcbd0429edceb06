"""Azmozeus wounds the heroes in Shadow. On the KO icon he KOs the defender, and leaves the game."""

from gamenight.engine import _, joined, ngettext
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

LEAVES = _("He and his cards leave the game, for no XP. Return his Treasure tokens to the bag.")


def activate(ask: Asker) -> EnemyAction:
    die = _("He always adds the Shadow die.")
    if not ask.standing or not ask.whether(_("Is any hero in a Shadow Zone?"), topic="is_hero_in_shadow"):
        place = _("Place him and the closest hero in the Shadow Zone nearest to him. He attacks that hero.")
        return EnemyAction(joined([place, die], " "))
    in_shadow = ask.who(_("Who is in Shadow?"), several=True, topic="in_shadow")
    wounds = ask.printed(CardNumber.ACTIVATION, _("how many Wounds does each hero in Shadow take"))
    sentences = [
        ngettext(
            "{count} Wound to {heroes}.", "{count} Wounds to {heroes}.", wounds, heroes=names_of(in_shadow)
        ),
        _("He moves 2 Zones toward the closest hero and attacks if he can."),
        die,
    ]
    return EnemyAction(joined(sentences, " "), wounds_to(in_shadow, wounds))


def _ability(ask: Asker) -> EnemyAction:
    if not ask.standing:
        return NOBODY_STANDING
    defender = next(iter(ask.who(_("Which hero was defending?"), topic="defender")), None)
    return EnemyAction(LEAVES, knocks_out=defender)


RULES = EnemyRules(
    activation=activate,
    trigger=_("KO icon"),
    ability=_ability,
    text=lambda _number: _("He adds the Shadow die. ATTACK 1: re-roll it, unless it shows KO."),
    combat=lambda _number, _enemy: Ability(Timing.ATTACK, 1, AbilityEffect.REROLL_SHADOW),
)
