"""The game's card on the front page."""

from gamenight.engine import About, _


class AboutDracoMagi(About):
    id = "draco-magi"
    title = _("Draco Magi")
    blurb = _("Draft your dragon decks, and keep the battlefields, the rulings and the score of a series.")
    accent = "#ff9452"
    light_accent = "#9c3d00"
    min_seats = max_seats = 2
