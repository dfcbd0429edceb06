"""The game's card on the front page."""

from gamenight.engine import About, _


class AboutDescent(About):
    id = "descent"
    title = _("Descent")
    blurb = _(
        "First edition. The Overlord's hand stays secret; the app counts threat, wounds and every attack."
    )
    accent = "#6fdccb"
    light_accent = "#07605a"
    min_seats, max_seats = 2, 5
    has_editor = True
