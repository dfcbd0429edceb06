"""The game's card on the front page."""

from gamenight.engine import About, _


class AboutAnyGame(About):
    id = "any-game"
    title = _("Any game")
    blurb = _("A score pad, secret hands and roles, votes, drafts, dice and a timer for whatever you play.")
    accent = "#8fbcff"
    light_accent = "#1d4f9c"
    min_seats, max_seats = 1, 12
    has_kits = True
