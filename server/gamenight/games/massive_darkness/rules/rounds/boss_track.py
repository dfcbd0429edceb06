"""The Boss track, which replaces the Darkness track in a boss fight."""

from gamenight.engine import Play, _
from gamenight.games.massive_darkness.rules import highlights
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import State


def boss_spaces(state: State) -> list[str]:
    return state.pack.bosses[state.fight.boss].spaces


def boss_space(state: State) -> str:
    """A correction may have made the track shorter than the marker has come."""
    spaces = boss_spaces(state)
    return spaces[min(state.fight.space, len(spaces)) - 1]


def advance(state: State, play: Play) -> None:
    fight, last = state.fight, len(boss_spaces(state))
    left = fight.space
    if fight.space < last:
        fight.space += 1
    elif rules_of(state).track_wraps:
        fight.space = 1
    else:
        fight.space = last
    play.log(
        _("Darkness Phase. The marker is on space {space} of the Boss track", space=fight.space),
        highlight=highlights.marker(left, fight.space) if fight.space != left else None,
    )
