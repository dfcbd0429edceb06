"""The decks of skills and treasures, where the app deals them. Nobody sees their order.

A treasure never goes back into its deck, so a deck that is empty gives nothing more.
"""

from collections import Counter

from gamenight.engine import Play
from gamenight.games.descent.pack.hero_sheets import SKILL_DECKS
from gamenight.games.descent.state import State


def are_dealt(state: State) -> bool:
    return state.options.cards == "app"


def _left_in(state: State, deck: str) -> list[str]:
    skills = [skill.card for hero in state.heroes for skill in hero.skills]
    gone = Counter(skills if deck in SKILL_DECKS else state.treasures_drawn)
    return sorted((Counter(state.pack.hero_decks[deck]) - gone).elements())


def shuffle(state: State, play: Play) -> None:
    """At the start, and whenever My box has changed what a deck should hold."""
    if not are_dealt(state):
        return
    for deck in state.pack.hero_decks:
        if (cards := _left_in(state, deck)) != sorted(state.decks.setdefault(deck, [])):
            state.decks[deck] = play.shuffled(deck, cards)


def is_empty(state: State, deck: str) -> bool:
    return are_dealt(state) and not state.decks.get(deck)


def draw(state: State, play: Play, deck: str) -> str | None:
    return play.draw(state.decks[deck]) if state.decks.get(deck) else None


def are_whole(state: State) -> bool:
    """Each card is in its deck or has been drawn from it."""
    decks = state.pack.hero_decks if are_dealt(state) else ()
    return {deck: _left_in(state, deck) for deck in decks} == {
        deck: sorted(cards) for deck, cards in state.decks.items()
    }
