"""The objectives, each by how many it asks for, and the reason for each kind that the first area gives."""

from gamenight.engine import _

KILL_NAMED = {
    2: _("Find and kill both named monsters."),
    4: _("Find and kill all four named monsters."),
}
ACTIVATE_GLYPHS = {
    3: _("Find and activate all three unlit glyphs."),
    7: _("Find and activate all seven unlit glyphs."),
}
EMPTY_CHESTS = {
    4: _("Find and empty all four chests."),
    10: _("Find and empty all ten chests."),
}
FETCH_RELIC = _("Take the relic from the deepest room, and carry it to town through a glyph.")

REASONS = {
    "foe": (
        _("One creature is behind it all, and it will not stop while it lives."),
        _("You have been paid for one head, half of it in advance."),
        _("Others have gone in to bargain, but you have not come to talk."),
    ),
    "named": (
        _("The thing behind it has trusted help, and none of them can be left to carry on."),
        _("The bounty lists more than one name, and pays only for the whole list."),
        _("Kill the master alone and a servant will take its place, so you must be thorough."),
    ),
    "relic": (
        _(
            "It all began when a relic fell into the wrong hands, and it "
            "will end when you carry that relic home."
        ),
        _("The power behind it is drawn from a stolen relic, which you have sworn to bring back."),
        _("The town has one hope, a relic, and it lies in the deepest room."),
    ),
    "glyphs": (
        _("The old glyphs once kept this place quiet, and would again if someone lit them all."),
        _("The priests can seal this place for good, once every glyph in it is burning."),
        _("A chain of glyphs held the evil down, until one by one they were put out."),
    ),
    "chests": (
        _("The charm that would end it was broken up and locked in chests, and you will need every piece."),
        _("The town means to flee, but not without its savings, which are down here in chests."),
        _("Whatever is behind it pays its servants from its chests, so you will leave every one empty."),
    ),
}
"""By the goal's value."""
