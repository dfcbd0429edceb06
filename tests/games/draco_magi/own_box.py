"""A box with the owner's cards in it. Every number and word here is a test's input, and no real card's."""

from gamenight.boxes import photos
from gamenight.boxes.box import Box
from gamenight.boxes.edits import Edit
from gamenight.games import GAMES
from gamenight.games.draco_magi.rules.components.dragons import NAMES, SPECIALS
from tests.support.box_setup import card_picture

TEXT = "Its own text. " * 8
BATTLEFIELDS = {
    "canyon": {"name": "Canyon", "gem": "red", "text": TEXT},
    "lake": {"name": "Lake", "gem": "none"},
    "other-1": {"name": "Other battlefield 1"},
    "the-ashen-gate": {"name": "The Ashen Gate", "gem": "purple", "text": TEXT},
}


def numbers_of(dragon):
    place = sorted(NAMES).index(dragon)
    return {"breath": place % 4, "shield": 1 + place % 5, "melee": 1 + place % 3}


def fill_box(server, photo_only=("blood", "lava"), missing=("white", "silver"), size=(315, 440)):
    """Returns the photos' names, by id."""
    box, names = Box(server.data), {}
    cards = {f"battlefields.{id}": cells for id, cells in BATTLEFIELDS.items()}
    for id in NAMES.keys() - set(missing):
        read = numbers_of(id) | {"text": TEXT if id in SPECIALS[::2] else ""}
        cards[f"dragons.{id}"] = {"name": NAMES[id]} | ({} if id in photo_only else read)

    def plan(contents):
        edit = Edit(contents)
        for key, cells in sorted(cards.items()):
            edit.put(key, {name: str(cell) for name, cell in cells.items()})
            names[key.partition(".")[2]] = photo = photos.keep(box, card_picture(cells["name"], size))
            edit.set_extra(key, "photo", photo)
        return edit.checked()

    box.edit(GAMES["draco-magi"], "the cards were entered", plan)
    return names
