"""A salt mine that was dug too deep."""

from gamenight.engine import _
from gamenight.games.descent.generator.words.parts import Look, Named, Place, Tale, Theme

THEME = Theme(
    monsters=("beastman", "razorwing", "ogre", "bane-spider"),
    tales=(
        Tale(
            _("The Last Shift"),
            _("Forty miners went down on the night shift, and the cage came up holding only their lamps."),
            _("Find and kill Foreman Gnash."),
            Named(
                "beastman-master",
                "Knockback",
                _("Foreman Gnash"),
                _("Foreman Gnash wears forty brass tags on a string, and has left room for yours."),
            ),
        ),
        Tale(
            _("White Thirst"),
            _("Every well in the valley has turned to brine, and the trail of salt leads under the hill."),
            _("Find and kill the Brine Widow."),
            Named(
                "naga",
                "Poison",
                _("The Brine Widow"),
                _("The Brine Widow uncoils, and her crust of salt breaks like thin ice."),
            ),
        ),
        Tale(
            _("The Salt King"),
            _(
                "The miners found a face in the rock, ten feet from brow to "
                "chin, and were fools enough to dig out the rest."
            ),
            _("Find and kill the Salt King."),
            Named(
                "giant",
                "Knockback",
                _("The Salt King"),
                _("What you took for the far wall opens its eyes, and the Salt King stands up."),
            ),
        ),
    ),
    starts=(
        Place(
            Look.PORCH, _("The Lamp Room"), _("You arrive among rows of hooks, where one lamp is still warm.")
        ),
        Place(
            Look.HOLLOW,
            _("The Foot of the Shaft"),
            _("Far above you is a coin of daylight, and at your feet lies the cut rope."),
        ),
    ),
    rooms=(
        Place(
            Look.PILLARS,
            _("The White Hall"),
            _("Columns of salt hold up the hill, and something has licked them thin."),
        ),
        Place(
            Look.POOL,
            _("The Brine Pans"),
            _("The brine lies so still that your torches seem to burn beneath it."),
        ),
        Place(
            Look.CHASM,
            _("The Broken Seam"),
            _("The floor has parted along the seam, and a cold draught rises from the crack."),
        ),
        Place(
            Look.GALLERY,
            _("The Pony Stalls"),
            _("A name is chalked over every stall, and every halter has been bitten through."),
        ),
        Place(
            Look.RUIN,
            _("The Cave-in"),
            _("The props have snapped like straws, and grit still trickles from the roof."),
        ),
        Place(
            Look.CAVE,
            _("The New Diggings"),
            _("The pick marks stop halfway along the wall, and claw marks carry on."),
        ),
    ),
    vault=Place(
        Look.VAULT,
        _("The Pay Office"),
        _("The week's wages were counted out, but nobody came to sign for them."),
    ),
    lairs=(
        Place(
            Look.DEN,
            _("The Deepest Face"),
            _("Here the mine broke into something older, and the walls glitter red."),
        ),
        Place(
            Look.THRONE,
            _("The Miners' Chapel"),
            _(
                "The miners carved a chapel out of the salt, and its "
                "saints have been turned to face the wall."
            ),
        ),
    ),
)
