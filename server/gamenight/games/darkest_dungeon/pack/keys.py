"""The keys of cards. An ability is filed under its owner's id and its number there, as in "fowler-3"."""

from gamenight.engine import EntryKey

SLOTS = {"characters": 7, "monsters": 2, "bosses": 4}
"""How many abilities each kind of card has."""


def kind_of(card: str) -> str:
    """For a key, and for a card of the dungeon deck that is known only by its kind."""
    return EntryKey.parse(card).kind


def is_named(card: str) -> bool:
    """Whether a card of the dungeon deck is known by its key."""
    return bool(EntryKey.parse(card).id)


def slots_of(owner: str) -> range:
    return range(1, SLOTS.get(kind_of(owner), 0) + 1)


def ability_id(owner_id: str, slot: int) -> str:
    return f"{owner_id}-{slot}"


def owner_id(ability_id: str) -> str:
    return ability_id.rpartition("-")[0]


def ability_key(owner: str, slot: int) -> EntryKey:
    return EntryKey("abilities", ability_id(EntryKey.parse(owner).id, slot))
