"""A match is won with 3 gems of one colour, 3 of different colours, or any 4."""

from collections import Counter

from gamenight.engine import Play, Text, _
from gamenight.games.draco_magi.rules.components.battlefields import Gem
from gamenight.games.draco_magi.rules.components.dragons import Faction
from gamenight.games.draco_magi.rules.series import score
from gamenight.games.draco_magi.state import State


def take_gem(state: State, play: Play, faction: Faction, gem: Gem) -> None:
    gems = state.in_play.armies[faction].gems
    gems.append(gem)
    if winning_set := _winning_set(gems):
        score.win(state, play, faction, winning_set)


def _winning_set(gems: list[Gem]) -> Text | None:
    colours = Counter(gems)
    if max(colours.values()) >= 3:
        return _("3 gems of one colour")
    if len(colours) >= 3:
        return _("3 gems of different colours")
    if len(gems) >= 4:
        return _("4 gems")
    return None
