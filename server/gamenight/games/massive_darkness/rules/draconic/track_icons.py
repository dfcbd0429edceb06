"""The icons below a space of the Draconic track: a skill, Marks, the Nightmare, and then a Manipulation."""

from gamenight.engine import Play, _, ngettext
from gamenight.games.massive_darkness.pack.entries import Icons
from gamenight.games.massive_darkness.rules.draconic.gaining_skills import pick_skills
from gamenight.games.massive_darkness.rules.draconic.manipulation import Manipulation
from gamenight.games.massive_darkness.rules.draconic.marks import GainMarks
from gamenight.games.massive_darkness.rules.nightmare.encounter import Nightmare, rounds_to_go
from gamenight.games.massive_darkness.state import State


def icons_due(state: State) -> list[str]:
    """What the next tap resolves, in order."""
    if not state.options.draconic or state.quest.fight:
        return []
    return icon_names(state.pack.icons[str(state.quest.marker)], rounds_to_go(state) == 0)


def icon_names(icons: Icons, is_nightmare: bool) -> list[str]:
    names: list[str] = []
    if icons.skill:
        names.append(_("a skill"))
    if icons.marks:
        names.append(ngettext("{count} Mark", "{count} Marks", icons.marks))
    if is_nightmare:
        names.append(_("the Nightmare"))
    if is_nightmare or icons.manipulation:
        names.append(_("Manipulation"))
    return names


def resolve_icons(state: State, play: Play) -> bool:
    """Returns whether there is a Manipulation. The Nightmare brings one, and its icon adds no second."""
    icons, is_nightmare = state.pack.icons[str(state.quest.marker)], rounds_to_go(state) == 0
    state.quest.space_due = False
    if icons.skill:
        play.log(_("Every hero gains a Draconic skill"))
        for hero in state.heroes:
            hero.picks += 1
        pick_skills(play, state.heroes)
    if icons.marks:
        play.then(GainMarks(marks=icons.marks))
    if is_nightmare:
        play.then(Nightmare())
    if is_nightmare or icons.manipulation:
        play.then(Manipulation())
    return is_nightmare or icons.manipulation
