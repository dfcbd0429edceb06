"""Random Draft: each faction gets ten of its 24 Special dragons, and nobody may look at them."""

from gamenight.engine import Play
from gamenight.games.draco_magi.rules.components.dragons import SPECIALS, SPECIALS_IN_A_DECK, Faction
from gamenight.games.draco_magi.state import State


def draw_ten(state: State, play: Play, faction: Faction) -> None:
    """A rematch keeps the ten that were drawn."""
    deck = state.deck(faction)
    if not deck.drawn:
        deck.drawn = sorted(play.shuffled(f"random/{faction}", SPECIALS)[:SPECIALS_IN_A_DECK])
