"""Laying the quest that the lobby chose."""

from gamenight.engine import Malformed, Play, _, drawn_quest_name, joined
from gamenight.games.descent.generator import quests
from gamenight.games.descent.rules.quests import revealing, starter
from gamenight.games.descent.state import State


def lay_the_quest(state: State, play: Play, heroes: int) -> None:
    """It comes before the heroes, who then start at its first glyph."""
    options = state.options
    if options.map == "generated":
        quest = quests.generate(state.pack, play.generator("quest"), options.size, options.difficulty, heroes)
        revealing.lay(state, play, quest)
    elif options.map == "starter":
        _lay_the_starter_quest(state, play)
    elif drawn_quest_name(options.map):
        _lay_the_drawn_quest(state, play)


def _lay_the_drawn_quest(state: State, play: Play) -> None:
    if play.quest is None or (drawn := revealing.playable(play.quest, state.pack)) is None:
        raise Malformed("bad_value", _("No drawn quest has that name."))
    revealing.lay_playable(state, play, drawn)


def _lay_the_starter_quest(state: State, play: Play) -> None:
    try:
        revealing.lay(state, play, starter.saved_quest())
    except Malformed as fault:
        advice = _("In My box, enable or reset the starter quest's monsters.")
        raise Malformed(fault.code, joined([fault.message, advice], " ")) from fault
