"""Each faction's cards. A real deck is a pile of unnamed ones, so that the same rules count it.

An undo plays later moves again, and whether those still work must not tell what a hand or a deck holds.
So a move that uses hidden cards rests on the public facts through which an undo could change them.
"""

from collections import Counter

from gamenight.engine import Play, Text, _, joined, ngettext
from gamenight.games.draco_magi.rules.components.battlefields import UNNAMED
from gamenight.games.draco_magi.rules.components.dragons import (
    NAMES,
    SPECIALS,
    SPECIALS_IN_A_DECK,
    Faction,
    deck_with,
)
from gamenight.games.draco_magi.state import Army, State


def refill(state: State, play: Play, faction: Faction) -> None:
    """An empty deck is rebuilt from the discards."""
    army = state.in_play.armies[faction]
    if not army.deck and (cards := sorted(army.discards + army.unseen)):
        if state.options.deals:
            play.rests_on(sorted(army.discards))
            army.deck = play.shuffled(f"deck/{faction}", cards)
        else:
            army.deck = [UNNAMED] * len(cards)
        army.discards, army.unseen = [], []
        play.log(_("{player} shuffles the discards into a new deck", player=state.who(faction, play.names)))


def can_draw(army: Army) -> bool:
    return bool(army.deck or army.discards or army.unseen)


def draw(state: State, play: Play, faction: Faction, count: int, for_card: Text | None = None) -> list[str]:
    army, drawn = state.in_play.armies[faction], list[str]()
    rest_on_the_picks(state, play, faction)
    while len(drawn) < count and can_draw(army):
        refill(state, play, faction)
        drawn.append(play.draw(army.deck))
    army.hand = sorted(army.hand + drawn)
    play.log(_draws(state.who(faction, play.names), len(drawn), for_card))
    if state.options.deals and drawn:
        dragons = joined([NAMES[card] for card in sorted(drawn)], ", ")
        play.log(_("You draw {dragons}", dragons=dragons), to=state.only(faction))
    return drawn


def _draws(player: Text, count: int, card: Text | None) -> Text:
    if card is None:
        return ngettext(
            "{player} draws {count} dragon", "{player} draws {count} dragons", count, player=player
        )
    return ngettext(
        "{player} draws {count} dragon for {card}",
        "{player} draws {count} dragons for {card}",
        count,
        player=player,
        card=card,
    )


def rest_on_the_picks(state: State, play: Play, faction: Faction) -> None:
    """The host can replace a face-up pick, wherever in the deck it lies."""
    if state.options.deals and state.options.face_up:
        play.rests_on(sorted(state.deck(faction).picks))


def take_face_up(state: State, play: Play, faction: Faction, dragon: str) -> None:
    """If an undo puts a copy back on the board, only the hand knows whether it holds another."""
    if state.options.deals:
        play.rests_on(state.in_play.out(faction).count(dragon))
    take(state, faction, dragon)


def take(state: State, faction: Faction, dragon: str) -> None:
    state.in_play.armies[faction].hand.remove(dragon if state.options.deals else UNNAMED)


def discard_face_up(state: State, play: Play, faction: Faction, dragon: str) -> None:
    take_face_up(state, play, faction, dragon)
    state.in_play.armies[faction].discards.append(dragon)


def playable(state: State, faction: Faction) -> list[str]:
    """What the hand holds, or with a real deck what it could hold."""
    army = state.in_play.armies[faction]
    if state.options.deals or not army.hand:
        return sorted(set(army.hand))
    out = Counter(state.in_play.out(faction))
    seen = [dragon for dragon in SPECIALS if out[dragon]]
    specials = state.specials(faction) or (seen if len(seen) >= SPECIALS_IN_A_DECK else SPECIALS)
    return sorted(Counter(deck_with(specials)) - out)


def exchange(army: Army, old: str, new: str) -> None:
    """In whichever pile it lies. A real deck's cards have no names until they are played."""
    for pile in (army.deck, army.hand, army.discards, army.unseen):
        pile[:] = [new if card == old else card for card in pile]
    army.hand.sort()


def give_back(state: State, faction: Faction, dragon: str) -> None:
    army = state.in_play.armies[faction]
    army.hand = sorted([*army.hand, dragon if state.options.deals else UNNAMED])
