"""A spawn card brings its monsters onto empty spaces that no hero can see.

Under the summary they must also be within 6 spaces of a hero. `map.sites` finds such spaces on a map.
"""

from gamenight.engine import Play, Reason, _, all_of
from gamenight.games.descent.pack.effects import Gain, When
from gamenight.games.descent.pack.overlord_cards import Card
from gamenight.games.descent.rules.map import sites
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Stand
from gamenight.games.descent.rules.map.placing import Where
from gamenight.games.descent.rules.overlord import monsters
from gamenight.games.descent.state import State


def where_to_spawn(state: State) -> str:
    if spaces := state.rules.spawn_within:
        return _(
            "Place them within {spaces} spaces of a hero, on empty spaces out of every hero's sight",
            spaces=spaces,
        )
    return _("Place them in a revealed area, on empty spaces out of every hero's sight")


def spawning_spaces(state: State, card: str) -> list[Stand]:
    return sites.places(sites.for_spawning(Board(state), card))


def why_not(state: State, card: Card) -> Reason | None:
    has_a_normal = card.normals and monsters.figures_left(state, master=False)
    has_a_master = card.masters and monsters.figures_left(state, master=True)
    if not (has_a_normal or has_a_master):
        return Reason("no_figure_left", _("The box has no figure left for it."))
    if state.dungeon and not spawning_spaces(state, state.pack.brought_by(card)[0]):
        return Reason("no_space", _("No space will do. {rule}.", rule=where_to_spawn(state)))
    return None


def spawn(state: State, play: Play, card: Card) -> None:
    cards = monsters.cards_for(state.pack, state.pack.brought_by(card)[0], card.normals, card.masters)
    monsters.place(state, play, cards, Where.UNSEEN)
    if not state.dungeon:
        play.log(where_to_spawn(state))
        for watcher in (each for hero in state.party for each in state.cards_of(hero)):
            if watcher.gain(Gain.FAMILIAR_WATCHES, When.ALWAYS):
                play.log(
                    _(
                        "They must also be out of the sight of {familiars}",
                        familiars=all_of(watcher.familiars),
                    )
                )
