"""The decks of Mobs and Roaming Monsters: the base game's cards, and the host's own."""

import hashlib
from collections.abc import Iterable
from typing import Literal

from gamenight.engine import EntryKey, Play, _, amend, likeness
from gamenight.games.massive_darkness.pack.enemy_cards import MobCard, MonsterCard
from gamenight.games.massive_darkness.pack.entries import DarknessPack
from gamenight.games.massive_darkness.state import Enemy, State

Deck = Literal["mobs", "monsters"]
DeckCard = MobCard | MonsterCard


def cards_in(pack: DarknessPack, deck: Deck) -> dict[str, DeckCard]:
    """By id, or by key where one of Darkbringer's has that id."""
    cards: list[DeckCard] = [*(pack.mobs if deck == "mobs" else pack.monsters).values()]
    cards.sort(key=lambda card: (likeness(card.name), card.level, card.id))
    return {str(EntryKey(deck, card.id)) if card.id in pack.enemies else card.id: card for card in cards}


def card_of(pack: DarknessPack, enemy: Enemy) -> DeckCard | None:
    card = pack.find(enemy.entry) if enemy.entry else None
    return card if isinstance(card, MobCard | MonsterCard) else None


def card_for(dungeon_level: int, namesakes: Iterable[DeckCard]) -> DeckCard:
    """The strongest that the party has reached, or failing that the weakest."""
    return min(namesakes, key=lambda card: (card.level > dungeon_level, abs(card.level - dungeon_level)))


def keep_typed(state: State, play: Play, deck: Deck, name: str, health: int) -> str | None:
    """The key of the card with this name in the present tier. A new one goes into My box."""
    if not likeness(name):
        return None
    if namesakes := [
        card for card in cards_in(state.pack, deck).values() if likeness(card.name) == likeness(name)
    ]:
        card = card_for(state.dungeon_level, namesakes)
        if card.health == health or state.tier <= card.level <= state.dungeon_level:
            if card.health != health:
                play.log(
                    _("The card of {card} still says {health} Health", card=card.name, health=card.health)
                )
            return EntryKey(deck, card.id)
    # It follows from the name, so that all tables agree on it.
    key = EntryKey(deck, f"{hashlib.sha256(likeness(name).encode()).hexdigest()[:10]}-{state.tier}")
    if not state.pack.find(key):
        amend(state, key, {"name": name, "level": state.tier, "health": health})
        play.log(_("My box keeps the card of {card}", card=name))
    return key
