"""The game's card on the front page."""

from gamenight.engine import About, _


class AboutDarkestDungeon(About):
    id = "darkest-dungeon"
    title = _("Darkest Dungeon")
    blurb = _(
        "Player vs Deck: four characters, a sinking Torch and five bosses. It needs nothing but the app."
    )
    accent = "#ff8f80"
    light_accent = "#a3281a"
    min_seats, max_seats = 1, 4
