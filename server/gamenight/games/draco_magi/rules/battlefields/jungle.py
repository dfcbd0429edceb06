"""The Jungle: its discard is face up, and an empty deck is reshuffled before that discard."""

from gamenight.engine import Play, _
from gamenight.games.draco_magi.rules.base_game import hands
from gamenight.games.draco_magi.rules.card_actions.hand import DiscardDragon
from gamenight.games.draco_magi.state import State

RULING = _("Jungle: its discard is face up. With an empty deck, reshuffle before discarding")


class JungleSwap(DiscardDragon):
    verb = "jungle_swap"

    def apply(self, state: State, play: Play) -> None:
        hands.refill(state, play, self.faction)
        super().apply(state, play)
        hands.draw(state, play, self.faction, 1, for_card=_("the Jungle"))
