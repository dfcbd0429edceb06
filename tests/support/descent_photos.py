"""A box of Descent whose cards have photos."""

from gamenight.engine import EntryKey
from gamenight.games import GAMES
from tests.support.box_setup import with_photos

KINDS = ("heroes", "cards", "monsters", "shop", "skills", "treasures")


def photograph(server, kinds=KINDS):
    """Every card of these kinds gets a photo. Returns the photos' names by key."""
    pack = GAMES["descent"].built_in_pack()
    return with_photos(server, "descent", [EntryKey(kind, id) for kind in kinds for id in pack.of_kind(kind)])


def updated(table):
    """An arranged table was imported, and so has left the photos behind."""
    table.host.do("update_pack")
    return table


def pictured(photos, texts):
    """The keys of the cards whose photo is named in any of the texts."""
    everything = "".join(texts)
    return {key for key, photo in photos.items() if photo in everything}
