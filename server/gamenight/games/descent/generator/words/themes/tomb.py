"""The tomb of a royal house."""

from gamenight.engine import _
from gamenight.games.descent.generator.words.parts import Look, Named, Place, Tale, Theme

THEME = Theme(
    monsters=("skeleton", "sorcerer", "bane-spider", "razorwing"),
    tales=(
        Tale(
            _("The Tax of Bones"),
            _("A king three centuries dead has sent out his collectors, and they are not asking for coin."),
            _("Find and kill the Lord Treasurer."),
            Named(
                "skeleton-master",
                "Command",
                _("The Lord Treasurer"),
                _("The Lord Treasurer runs a fleshless finger down his ledger, and stops at your names."),
            ),
        ),
        Tale(
            _("Nine Queens Sleeping"),
            _(
                "Nine queens were laid in this hill, and the shepherds "
                "swear that one of them has begun to sing."
            ),
            _("Find and kill the Ninth Queen."),
            Named(
                "naga",
                "Fear 1",
                _("The Ninth Queen"),
                _("The Ninth Queen breaks off her song, and slides out of her shroud, yard after yard."),
            ),
        ),
        Tale(
            _("The Heir Below"),
            _("The last prince promised his tomb to whatever would avenge him, and it has come to collect."),
            _("Find and kill the Pale Heir."),
            Named(
                "demon",
                "Command",
                _("The Pale Heir"),
                _("The Pale Heir wears the crown on one horn, and bids you kneel."),
            ),
        ),
    ),
    starts=(
        Place(
            Look.PORCH,
            _("The Mourners' Porch"),
            _("You stand on a carpet of wreaths that crumble at a breath."),
        ),
        Place(
            Look.HOLLOW,
            _("The Robbers' Tunnel"),
            _("Grave robbers dug this far, and left their spades and one boot."),
        ),
    ),
    rooms=(
        Place(
            Look.CELLS,
            _("The Servants' Niches"),
            _("The whole household was buried with its master, each in a narrow room with a bell."),
        ),
        Place(
            Look.PILLARS,
            _("The Hall of Ancestors"),
            _("Stone kings line the way, and the dust shows that they have been turned to watch the door."),
        ),
        Place(
            Look.CROSS,
            _("The Four Dynasties"),
            _("Four vaults meet here, and all of their seals were broken from within."),
        ),
        Place(
            Look.PITS,
            _("The Unfilled Graves"),
            _("These graves are freshly dug, and they look about your size."),
        ),
        Place(
            Look.STACKS,
            _("The Embalmers' Store"),
            _("Jars stand stacked to the ceiling, and some of them are ticking against their lids."),
        ),
        Place(
            Look.BRIDGE,
            _("The Ferryman's Toll"),
            _("The builders made a river for the dead to cross, and its bed is bright with pennies."),
        ),
    ),
    vault=Place(
        Look.VAULT,
        _("The Grave Goods"),
        _("Here is all that a monarch might need in the next world, still in its wrappings."),
    ),
    lairs=(
        Place(
            Look.THRONE,
            _("The Court of Dust"),
            _("The court is still in session, under banners that have rotted to threads."),
        ),
        Place(
            Look.ABYSS,
            _("The Royal Shaft"),
            _("The great coffin has dropped through the floor, and its lid lies on this side."),
        ),
    ),
)
