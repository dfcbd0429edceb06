"""The waterworks under a city."""

from gamenight.engine import _
from gamenight.games.descent.generator.words.parts import Look, Named, Place, Tale, Theme

THEME = Theme(
    monsters=("bane-spider", "beastman", "naga", "razorwing"),
    tales=(
        Tale(
            _("What the Wells Whisper"),
            _("The city's wells have started to whisper at night, and they know the children's names."),
            _("Find and kill the Well-Whisperer."),
            Named(
                "sorcerer-master",
                "Stun",
                _("The Well-Whisperer"),
                _("The Well-Whisperer takes his lips from a lead pipe, and greets each of you by name."),
            ),
        ),
        Tale(
            _("The Sluice Mother"),
            _(
                "The fountains ran green on Monday and dry on Tuesday, and "
                "the men sent to see why have not come back."
            ),
            _("Find and kill the Sluice Mother."),
            Named(
                "naga-master",
                "Reach",
                _("The Sluice Mother"),
                _("The Sluice Mother lies wound about the great wheel, and she loosens one coil for you."),
            ),
        ),
        Tale(
            _("High Water"),
            _(
                "Something huge has lain down in the city's main drain, and "
                "the river is three days from the rooftops."
            ),
            _("Find and kill Old Silt."),
            Named(
                "dragon",
                "Knockback",
                _("Old Silt"),
                _("A bank of mud heaves, sheds a rowing boat, and turns out to be Old Silt."),
            ),
        ),
    ),
    starts=(
        Place(
            Look.SHORE,
            _("The Outfall"),
            _("You wade out on to a slimy ledge, and the grating drops shut behind you."),
        ),
        Place(
            Look.PORCH,
            _("The Pump House"),
            _("The pumps have stopped, yet something below keeps up their beat."),
        ),
    ),
    rooms=(
        Place(
            Look.BRIDGE,
            _("The Great Drain"),
            _("The filth of a whole city slides by, with one slick causeway across it."),
        ),
        Place(
            Look.POOL,
            _("The Settling Tank"),
            _("Bubbles cross the tank in a straight line, and stop at the edge nearest to you."),
        ),
        Place(
            Look.PILLARS,
            _("The Dry Cistern"),
            _("The tide mark is far above your heads, and every drip rings like a bell."),
        ),
        Place(
            Look.PITS,
            _("The Sumps"),
            _("The covers have been lifted off the sumps and stacked, quite neatly, out of reach."),
        ),
        Place(
            Look.ROUND,
            _("The Valve Chamber"),
            _("Pipes as thick as oaks meet overhead, knocking and groaning."),
        ),
        Place(
            Look.GROTTO,
            _("The Buried Spring"),
            _("The brickwork gives way to living rock, and to water older than the city."),
        ),
    ),
    vault=Place(
        Look.VAULT,
        _("The Smugglers' Loft"),
        _("Someone has been keeping things dry down here, and paying no duty on them."),
    ),
    lairs=(
        Place(
            Look.MOAT,
            _("The Master Sluice"),
            _("All the waters of the city meet here, with a roar that you feel in your teeth."),
        ),
        Place(
            Look.DEN,
            _("The Great Blockage"),
            _("A century of lost things has washed up here, and been trodden into a nest."),
        ),
    ),
)
