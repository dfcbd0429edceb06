"""What a newcomer is told: three opening lines, and a hint for each thing that a phone shows."""

from gamenight.engine import Primer, _
from gamenight.games.draco_magi.rules.components.dragons import Faction

_WHO: dict[str | None, str] = {
    Faction.GREEN: _("You lead Green's dragons, marked with a leaf."),
    Faction.GOLD: _("You lead Gold's dragons, marked with a crown."),
    None: _("You lead a faction of dragons, Green or Gold, against the other."),
}

HINTS = {
    "draft": _(
        "Your deck is 24 Base dragons and the ten Specials that you pick here. A seal marks a taken one."
    ),
    "wishes": _("The app drafts for you in turn, each time taking your best wish that is still free."),
    "numbers": _(
        "The flame is breath, for shooting. The shield defends against a shot. The claws count in the melee."
    ),
    "pull-list": _(
        "Find these dragons among your real cards, and tick each one off. Only you see the ticks."
    ),
    "hand": _(
        "A side holds three dragons. The last one placed lies nearest the gem, where it can be shot at."
    ),
    "gems": _("The gems that you win are kept here. Three alike, three different or any four win the match."),
    "shot": _(
        "Settle a shot with the real battle cards: breath against shield. A dragon that is hit is discarded."
    ),
    "melee": _(
        "Fight with the real battle cards. The side with more dragons left takes the gem; on a tie all stays."
    ),
}


def primer_for(role: str | None) -> Primer:
    return Primer(
        who=_WHO[role],
        goal=_("Win 3 gems of one colour, 3 of different colours, or any 4."),
        turn=_("In a draft, pick a dragon. In the match, place one at a battlefield."),
    )
