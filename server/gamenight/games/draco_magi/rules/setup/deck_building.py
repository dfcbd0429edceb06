"""Each player adds Special dragons to the Base ones, by the table's method, and shuffles them together."""

from gamenight.engine import Fork, Play
from gamenight.games.draco_magi.options import DracoOptions, Method
from gamenight.games.draco_magi.rules.components.battlefields import UNNAMED
from gamenight.games.draco_magi.rules.components.dragons import Faction, deck_with
from gamenight.games.draco_magi.rules.setup import random_draft
from gamenight.games.draco_magi.rules.setup.closed_draft import ChooseTen
from gamenight.games.draco_magi.rules.setup.open_and_asymmetrical import TakeTurn
from gamenight.games.draco_magi.rules.setup.secret_wishes import GrantWishes, MakeWishes
from gamenight.games.draco_magi.state import Army, State


def draft(options: DracoOptions, play: Play) -> None:
    """Random and Complete ask nothing of the players."""
    if options.face_up:
        play.then(TakeTurn())
    elif options.by_wishes:
        play.then(Fork.of(*(MakeWishes(faction=faction) for faction in Faction)), GrantWishes())
    elif options.method is Method.CLOSED:
        play.then(Fork.of(*(ChooseTen(faction=faction) for faction in Faction)))


def starting_army(state: State, play: Play, faction: Faction) -> Army:
    if not state.options.deals:
        return Army(deck=[UNNAMED] * state.options.deck_size)
    if state.options.method is Method.RANDOM:
        random_draft.draw_ten(state, play, faction)
    return Army(deck=play.shuffled(f"deck/{faction}", deck_with(state.specials(faction))))
