"""The numbers that the recap plots: the first match round by round, and a series match by match."""

from gamenight.engine import Chapter, Measure, _
from gamenight.games.draco_magi.state import Stage
from gamenight.games.draco_magi.views.table_view import View


def figures(public: View) -> tuple[str, dict[str, int]]:
    match = Chapter(_("Match {number}", number=public.match), public.match, heading=_("Match by match:"))
    wins: dict[str, int] = {
        Measure(_("{faction}'s wins", faction=side.faction.label), scale="wins"): side.wins
        for side in public.sides
    }
    if not (battle := public.battle):
        return match, wins
    gems: dict[str, int] = {
        Measure(_("{faction}'s gems", faction=army.faction.label), scale="gems"): len(army.gems)
        for army in battle.armies
    }
    has_dealt = battle.round > 1 or battle.stage is not Stage.LAYING
    if public.match == 1 and has_dealt:
        title = _("Round {number}", number=battle.round)
        return Chapter(title, battle.round, heading=_("Round by round:")), gems
    return match, gems | wins
