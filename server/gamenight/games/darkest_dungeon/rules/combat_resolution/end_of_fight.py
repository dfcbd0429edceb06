"""The effects of abilities end with the fight. HP, Stress, the Torch and the ranks stay as they are."""

from gamenight.engine import Play, _
from gamenight.games.darkest_dungeon.state import State


def is_over(state: State) -> bool:
    return not state.foes or state.dungeon_over


def end(state: State, play: Play) -> None:
    state.fight, state.foes = None, []
    for hero in state.party:
        hero.statuses = [status for status in hero.statuses if status.by_cards]
        hero.stunned = hero.shaken_off = False
    play.log(_("The fight is over") if state.party else _("The whole party is dead"))
