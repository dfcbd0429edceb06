"""Not in the rule text: each turn of a long fight adds more Stress, so that none goes on for ever."""

from gamenight.engine import Origin, Play, ngettext
from gamenight.games.darkest_dungeon.rules.exploration.stress import change_stress
from gamenight.games.darkest_dungeon.state import State


def add_stress(state: State, play: Play, turn: int) -> None:
    """A limit of 0 turns the rule off."""
    limit = state.pack.numbers["patience"]
    if not 0 < limit.value < turn:
        return
    if limit.origin is Origin.STAND_IN:
        why = ngettext(
            "a fight of over {count} turns, by a stand-in rule",
            "a fight of over {count} turns, by a stand-in rule",
            limit.value,
        )
    else:
        why = ngettext("a fight of over {count} turns", "a fight of over {count} turns", limit.value)
    change_stress(state, play, list(state.party), turn - limit.value, why)
