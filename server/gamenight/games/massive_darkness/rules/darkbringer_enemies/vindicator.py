"""Vindicator wounds heroes who share a Zone, or else attacks the highest level, and then the most XP."""

from functools import reduce

from gamenight.engine import _, any_of, ngettext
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


def activate(ask: Asker) -> EnemyAction:
    if len(ask.standing) > 1 and ask.whether(
        _("Do two or more heroes share a Zone?"), topic="is_zone_shared"
    ):
        crowd = ask.who(_("Who is in the Zone with the most heroes?"), least=2, several=True, topic="crowd")
        wounds = ask.printed(CardNumber.ACTIVATION, _("how many Wounds does each hero take"))
        words = ngettext(
            "Place him beside the Zone of {heroes}, who take {count} Wound each.",
            "Place him beside the Zone of {heroes}, who take {count} Wounds each.",
            wounds,
            heroes=names_of(crowd),
        )
        return EnemyAction(words, wounds_to(crowd, wounds))
    if not ask.standing:
        return EnemyAction(_("No hero is standing."))
    highest = max((hero.level, hero.xp) for hero in ask.standing)
    tied = [hero.name for hero in ask.standing if (hero.level, hero.xp) == highest]
    either = reduce(lambda others, last: any_of([others, last]), tied)
    return EnemyAction(_("Place him beside {hero}, whom he attacks.", hero=either))


def _ability(ask: Asker) -> EnemyAction:
    if not ask.standing:
        return NOBODY_STANDING
    fighting = ask.who(_("Which hero is fighting him?"), topic="fighting")
    wounds = ask.printed(CardNumber.ABILITY, _("how many Wounds do he and the hero take"))
    words = ngettext(
        "He and {hero} take {count} Wound each.",
        "He and {hero} take {count} Wounds each.",
        wounds,
        hero=names_of(fighting),
    )
    return EnemyAction(words, wounds_to(fighting, wounds), own_wounds=wounds)


RULES = EnemyRules(
    activation=activate,
    trigger=_("COMBAT 1"),
    ability=_ability,
    text=lambda wounds: _(
        "COMBAT 1, once per roll: Wounds to him and to the hero, {wounds} each.", wounds=wounds
    ),
    combat=lambda wounds, _enemy: Ability(Timing.COMBAT, 1, AbilityEffect.WOUND_BOTH, wounds, once=True),
)
