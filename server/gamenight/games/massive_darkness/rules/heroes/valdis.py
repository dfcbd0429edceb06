"""Valdis: at the end of the turn, the discarded Arrow cards are shuffled back."""

from gamenight.engine import Play, _
from gamenight.games.massive_darkness.state import Hero, State

VALDIS = "valdis"


def shuffle_arrows_back(state: State, play: Play, hero: Hero) -> None:
    if hero.hero_class == VALDIS:
        state.quest.instruction = _(
            "{hero} shuffles the discarded Arrow cards back into their deck", hero=hero.name
        )
        play.log(state.quest.instruction)
