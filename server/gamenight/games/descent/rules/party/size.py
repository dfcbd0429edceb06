"""What follows when the party grows or shrinks.

Threat, curses and shares of loot go by `State.party`. New monsters have their cards' wounds for the new
number of players. Those in play keep theirs, unless the quest has yet to begin.
"""

from gamenight.engine import Names, Play, _, joined, ngettext, within
from gamenight.games.descent.rules.overlord import threat
from gamenight.games.descent.rules.setup import heroes
from gamenight.games.descent.state import Phase, State


def _players(state: State, names: Names) -> int:
    """The Overlord and one for each hero. As at the start, a lone hero player counts once."""
    still_choosing = heroes.seats_without_a_hero(state, names).difference(state.guests_choosing)
    seats = [*(hero.seat for hero in state.party), *still_choosing]
    return 1 + (len(seats) if len(set(seats)) > 1 else 1)


def follow(state: State, play: Play) -> None:
    """A hero has just joined the party, or left it."""
    if state.phase is not Phase.SETUP:
        play.log(
            ngettext(
                "With {count} hero in the party, the Overlord collects {threat} threat a turn",
                "With {count} heroes in the party, the Overlord collects {threat} threat a turn",
                len(state.party),
                threat=threat.threat_a_turn(state),
            )
        )
    recount(state, play)
    if state.monsters and state.phase is not Phase.SETUP:
        names = joined(map(state.name, state.monsters))
        play.log(_("Monsters already in play keep their wounds: {monsters}", monsters=names))
    if state.options.map == "generated":
        play.log(_("The dungeon keeps the monsters and the loot that it was made with"))


def recount(state: State, play: Play) -> None:
    before, players = state.players_for_monsters, _players(state, play.names)
    if players == before:
        return
    state.players_counted = players
    if state.phase is Phase.SETUP:
        _change_every_monster(state, play, before)
        return
    for monster in state.monsters:
        monster.players = monster.players or before
    play.log(
        ngettext(
            "New monsters now have their wounds for {count} player",
            "New monsters now have their wounds for {count} players",
            players,
        )
    )


def _change_every_monster(state: State, play: Play, players_before: int) -> None:
    for monster in [monster for monster in state.monsters if monster.wounds]:
        more = state.full_wounds(monster) - state.card(monster).wounds(players_before)
        monster.wounds = within(monster.wounds + more, least=1)
    play.log(
        ngettext(
            "Monsters now have their wounds for {count} player",
            "Monsters now have their wounds for {count} players",
            state.players_for_monsters,
        )
    )
    if state.monsters:
        names = joined(map(state.name, state.monsters))
        play.log(_("The quest has not begun, so that also holds for {monsters}", monsters=names))
