"""Finding entries by any word in them."""

from collections.abc import Callable

from gamenight.boxes.forms import cells_of
from gamenight.engine import Entry, EntryKey, Pack, searchable
from gamenight.engine.messages import translated


def search(pack: Pack, words: str, card_text: Callable[[Entry], str]) -> list[EntryKey]:
    """Of every kind, in English or as the host reads them. Those with the words in their name come first."""
    wanted = searchable(words).split()

    def matches(entry: Entry) -> bool:
        shown = [card_text(entry), *(getattr(entry, field) for field in entry.worded)]
        parts = [entry.id, entry.origin, *cells_of(entry).values(), *map(translated, filter(None, shown))]
        text = searchable(" ".join(parts))
        return all(word in text for word in wanted)

    def words_in_name(key: EntryKey) -> int:
        name = searchable(translated(pack.entry(key).name))
        return sum(word in name for word in wanted)

    return sorted((key for key, entry in pack.entries() if matches(entry)), key=words_in_name, reverse=True)
