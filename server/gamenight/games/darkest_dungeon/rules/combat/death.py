"""A unit that dies leaves its row, and those behind it move forward."""

from collections.abc import Sequence

from gamenight.engine import Play, _
from gamenight.games.darkest_dungeon.pack.keys import kind_of
from gamenight.games.darkest_dungeon.rules.table import big_moments
from gamenight.games.darkest_dungeon.rules.table.beats import Mood, ShownDie, log_beat
from gamenight.games.darkest_dungeon.state import Hero, State, Unit


def remove(state: State, unit: Unit) -> None:
    state.party = [hero for hero in state.party if hero is not unit]
    state.foes = [foe for foe in state.foes if foe is not unit]
    if isinstance(unit, Hero):
        state.fallen.append(unit)
    if kind_of(unit.card) == "bosses":
        state.boss_slain = True


def hero_dies(state: State, play: Play, hero: Hero, text: str, dice: Sequence[ShownDie] = ()) -> None:
    log_beat(
        state,
        play,
        text,
        Mood.DEATH,
        [hero],
        _("Dies"),
        dice=dice,
        dying=hero,
        highlight=big_moments.death(state, hero),
    )
    remove(state, hero)
