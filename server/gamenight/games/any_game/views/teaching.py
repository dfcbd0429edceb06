"""What a newcomer is told: three opening lines, and a hint for each part that a phone shows."""

from gamenight.engine import Primer, _

PRIMER = Primer(
    who=_("Your phone keeps your secrets."),
    goal=_("Your game's own rules decide."),
    turn=_("Play as ever, and tap what you do."),
)

HINTS = {
    "score": _("Tap your points, then the button beside them. The round moves on when everyone has."),
    "draft": _("Tap a card, then Pick. You can undo it until the cards move on."),
    "role": _("Tap your role to read it. It closes again by itself."),
    "choice": _("Nobody sees your choice until everyone has made theirs."),
    "deck": _("Tap a deck to draw a card. “Deal and more” also shuffles, or shows you the top cards."),
    "hand": _("Only you see your hand. Tap a card, then say what you do with it."),
}
