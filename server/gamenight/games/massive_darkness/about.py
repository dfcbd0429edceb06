"""The game's card on the front page."""

from gamenight.engine import About, _

MOST_HEROES = 6


class AboutMassiveDarkness(About):
    id = "massive-darkness"
    title = _("Massive Darkness 2")
    blurb = _("Keep the party's books, run the Draconic track and escape the Dragon's Nightmare.")
    accent = "#cba6ff"
    light_accent = "#6534b0"
    min_seats, max_seats = 1, MOST_HEROES
