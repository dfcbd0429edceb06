"""The Canyon: its bonus needs a shield of 3 or more after all modifiers, and Red can earn it twice."""

from gamenight.engine import Play, _
from gamenight.games.draco_magi.rules.base_game.reminders import remind
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Site
from gamenight.games.draco_magi.state import Battle


def at_shot(battle: Battle, play: Play, battlefield: Battlefield, second: bool) -> None:
    if battlefield.site is not Site.CANYON:
        return
    if second:
        ruling = _("Canyon: test for a shield of 3 or more after all modifiers. Red can earn its bonus again")
    else:
        ruling = _("Canyon: test for a shield of 3 or more after all modifiers")
    remind(battle, play, ruling)
