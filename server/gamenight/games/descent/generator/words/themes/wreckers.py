"""Sea caves full of wrecks."""

from gamenight.engine import _
from gamenight.games.descent.generator.words.parts import Look, Named, Place, Tale, Theme

THEME = Theme(
    monsters=("skeleton", "razorwing", "naga", "beastman"),
    tales=(
        Tale(
            _("False Lights"),
            _("A lantern shows on the cliff on stormy nights, and six ships have steered for it."),
            _("Find and kill Captain Lanternjaw."),
            Named(
                "skeleton-master",
                "Knockback",
                _("Captain Lanternjaw"),
                _(
                    "Captain Lanternjaw has a candle burning behind his ribs, "
                    "and an arrow already on the string."
                ),
            ),
        ),
        Tale(
            _("The Song at Low Tide"),
            _("The fishing boats drift home empty, with the oars shipped and the boots left in a row."),
            _("Find and kill the Ebb Singer."),
            Named(
                "naga",
                "Stun",
                _("The Ebb Singer"),
                _("The Ebb Singer combs her hair with a jawbone, and draws breath for the second verse."),
            ),
        ),
        Tale(
            _("The Keel-Breaker"),
            _(
                "The spring tide has uncovered a cave, and the navy's "
                "missing flagship is inside it, bitten in half."
            ),
            _("Find and kill the Keel-Breaker."),
            Named(
                "dragon",
                "Fear 1",
                _("The Keel-Breaker"),
                _("The Keel-Breaker spits out an anchor, and spreads wings like rotten sails."),
            ),
        ),
    ),
    starts=(
        Place(Look.SHORE, _("The Tide Line"), _("The sea has drawn back just far enough to let you in.")),
        Place(
            Look.HOLLOW,
            _("The Blowhole"),
            _("You come down on wet shingle, and the cave breathes in and out around you."),
        ),
    ),
    rooms=(
        Place(
            Look.GROTTO,
            _("The Rock Pools"),
            _("Pale things close up in the pools as your light passes over them."),
        ),
        Place(
            Look.BRIDGE,
            _("The Gangplank"),
            _("The tide races through a gully, under a bridge made of cabin doors."),
        ),
        Place(
            Look.STACKS,
            _("The Plundered Cargo"),
            _("Bales and barrels from a dozen ships stand in walls, bearded with weed."),
        ),
        Place(
            Look.GALLERY,
            _("The Figureheads"),
            _("Wooden women stare from the walls, with salt water running down their cheeks."),
        ),
        Place(
            Look.RUIN,
            _("The Broken Hull"),
            _("The sea has rammed a whole ship in here, and you walk between its ribs."),
        ),
        Place(
            Look.PITS, _("The Sucking Holes"), _("Holes in the floor gulp and sigh with every wave outside.")
        ),
    ),
    vault=Place(
        Look.VAULT,
        _("The Captain's Share"),
        _("The best of every wreck was carried up here, above the reach of the tide."),
    ),
    lairs=(
        Place(
            Look.MOAT,
            _("The Black Harbour"),
            _("A hidden harbour opens before you, lit by the stern lamps of drowned ships."),
        ),
        Place(
            Look.DEN,
            _("The Boneyard of Ships"),
            _("Masts and whale ribs lie heaped together, and it is hard to tell which is which."),
        ),
    ),
)
