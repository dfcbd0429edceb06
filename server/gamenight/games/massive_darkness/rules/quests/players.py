"""Who takes part in a quest: every seat that runs a hero at some point between its setup and its result."""

from gamenight.games.massive_darkness.state import State


def present_players(state: State) -> dict[int, str | None]:
    """Each seat with a hero in the party, and the first class among its heroes."""
    players: dict[int, str | None] = {}
    for hero in state.heroes:
        players[hero.seat] = players.get(hero.seat) or hero.hero_class
    return players


def players_of_finished_quest(state: State) -> dict[int, str | None]:
    """A table from release 0.1 has noted none."""
    return state.quest.players or present_players(state)


def note_players(state: State) -> None:
    """Before the party changes, or a hero changes seats."""
    quest = state.quest
    if quest.result:
        quest.players = players_of_finished_quest(state)
    elif quest.round:
        quest.players |= present_players(state)
