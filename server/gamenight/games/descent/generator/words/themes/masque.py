"""A buried palace where a feast has never ended."""

from gamenight.engine import _
from gamenight.games.descent.generator.words.parts import Look, Named, Place, Tale, Theme

THEME = Theme(
    monsters=("sorcerer", "hell-hound", "skeleton", "manticore"),
    tales=(
        Tale(
            _("One More Dance"),
            _(
                "The duke's palace sank in the middle of a ball, and a century "
                "later the invitations are still arriving."
            ),
            _("Find and kill the Master of Revels."),
            Named(
                "sorcerer-master",
                "Command",
                _("The Master of Revels"),
                _("The Master of Revels raps his staff three times, and announces you as the entertainment."),
            ),
        ),
        Tale(
            _("The Endless Course"),
            _(
                "Every larder in the county was emptied in one night, and a "
                "smell of roasting rises from the ground."
            ),
            _("Find and kill the Head Cook."),
            Named(
                "ogre-master",
                "Poison",
                _("The Head Cook"),
                _("The Head Cook looks you up and down, and calls for a larger pot."),
            ),
        ),
        Tale(
            _("The Duke's Menagerie"),
            _("The duke collected one of every monster, and his favourite has inherited the estate."),
            _("Find and kill Her Ladyship."),
            Named(
                "manticore-master",
                "Fear 1",
                _("Her Ladyship"),
                _(
                    "Her Ladyship yawns on a heap of cushions, wearing a "
                    "diamond collar and what is left of the duke."
                ),
            ),
        ),
        Tale(
            _("Midnight Unmasking"),
            _("One guest at the sunken palace was never invited, and nobody may leave until he does."),
            _("Find and kill the Uninvited Guest."),
            Named(
                "demon",
                "Poison",
                _("The Uninvited Guest"),
                _("The Uninvited Guest reaches up to take off his mask, and it is not a mask."),
            ),
        ),
    ),
    starts=(
        Place(
            Look.PORCH,
            _("The Cloakroom"),
            _("Three hundred cloaks hang waiting, and somewhere a band is playing flat."),
        ),
        Place(
            Look.SHORE,
            _("The Carriage Sweep"),
            _("A gilded coach stands up to its axles in a lake that used to be the lawn."),
        ),
    ),
    rooms=(
        Place(
            Look.GALLERY,
            _("The Hall of Mirrors"),
            _("The mirrors show a crowded room, and the crowd turns to look at you."),
        ),
        Place(
            Look.POOL,
            _("The Wine Fountain"),
            _("The fountain has overflowed, and it stopped being wine long ago."),
        ),
        Place(
            Look.ROUND,
            _("The Music Room"),
            _("The harps play on by themselves, with the three strings that they have left."),
        ),
        Place(
            Look.STACKS,
            _("The Banquet"),
            _("Tables lie heaped on tables, under a grey fur that was once the dessert."),
        ),
        Place(
            Look.CELLS,
            _("The Gilded Cages"),
            _("Each cage has a brass plate and a velvet bed, and each stands open."),
        ),
        Place(
            Look.CHASM,
            _("The Broken Terrace"),
            _("The palace cracked across as it sank, and the dancers have worn a path round the gap."),
        ),
    ),
    vault=Place(
        Look.VAULT,
        _("The Gift Table"),
        _("The guests' presents are still piled here, with their ribbons tied."),
    ),
    lairs=(
        Place(
            Look.THRONE,
            _("The Ballroom"),
            _("The music stops, the chandeliers sway, and the clock stands at one minute to midnight."),
        ),
        Place(
            Look.MOAT,
            _("The Water Garden"),
            _("Paper lanterns float on the ponds, among masks that lie face up."),
        ),
    ),
)
