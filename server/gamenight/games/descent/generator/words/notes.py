"""What only the Overlord reads. Goals, colours and terrain go by their values."""

from gamenight.engine import _

PLAN = {
    "foe": _(
        "The foe waits in the last area, behind a rune door. Wear the heroes down before they get there."
    ),
    "named": _(
        "A named monster guards each key, and their master is in the "
        "last area. The heroes must kill them all."
    ),
    "relic": _(
        "The relic is in the last area. The heroes win only once it is in town, so the way back counts too."
    ),
    "glyphs": _("The last glyph is in the last area. Each one gives the heroes conquest, so strike early."),
    "chests": _(
        "The last chest is in the last area. The heroes must open every one, so keep threat for chest traps."
    ),
}

LAIR = {
    "foe": _("The foe's death wins the quest at once. Keep its escort between it and the heroes."),
    "named": _("If a named monster is still alive elsewhere, this one's death does not end the quest."),
    "relic": _("There is no glyph here. Go for whoever picks up the relic."),
    "glyphs": _("The heroes need not kill anything here: block the way to the glyph."),
    "chests": _("The heroes need not kill anything here: block the way to the chest."),
}

KEY = {
    "red": _("The red key is here, so the heroes must come in."),
    "blue": _("The blue key is here, so the heroes must come in."),
    "yellow": _("The yellow key is here, so the heroes must come in."),
}

RUNE_DOOR = {
    "red": _("A red rune door leads on from here."),
    "blue": _("A blue rune door leads on from here."),
    "yellow": _("A yellow rune door leads on from here."),
}

TERRAIN = {
    "rubble": _("Rubble blocks sight: spawn behind it."),
    "water": _("Water stops feet but not arrows: shoot across it."),
    "pit": _("Hold the gaps between the pits, and make the heroes jump."),
}

CORNERS = _("Look for corners that no hero can see, and spawn there.")
LIEUTENANT = _("The heroes cannot win while this named monster lives.")
STAIRS = _("Large monsters cannot follow the heroes on the stairs.")
VAULT = _("Optional: treasure, at the price of time.")
NEEDED_VAULT = _("The heroes need this chest, and the stairs are the only way out.")
