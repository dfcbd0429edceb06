"""A foundry inside a mountain."""

from gamenight.engine import _
from gamenight.games.descent.generator.words.parts import Look, Named, Place, Tale, Theme

THEME = Theme(
    monsters=("hell-hound", "beastman", "ogre", "sorcerer"),
    tales=(
        Tale(
            _("The Hound in the Furnace"),
            _("The mountain forge went cold a lifetime ago, but last week the snow melted off its chimneys."),
            _("Find and kill Cinderjaw."),
            Named(
                "hell-hound-master",
                "Burn",
                _("Cinderjaw"),
                _("Cinderjaw trots out of the coals, dragging a chain that glows along its whole length."),
            ),
        ),
        Tale(
            _("Ten Thousand Blades"),
            _("Hammers ring under the mountain all night, and someone is arming a host."),
            _("Find and kill Anvil-Back."),
            Named(
                "ogre-master",
                "Burn",
                _("Anvil-Back"),
                _("Anvil-Back picks a white-hot bar from the fire with bare fingers, and tries its weight."),
            ),
        ),
        Tale(
            _("The Bellows Below"),
            _("The smiths chained a living fire to heat their furnace, and the last link is wearing thin."),
            _("Find and kill the Unquenched."),
            Named(
                "demon",
                "Burn",
                _("The Unquenched"),
                _("The Unquenched draws a long breath, and every torch you carry leans towards it."),
            ),
        ),
    ),
    starts=(
        Place(
            Look.PORCH,
            _("The Weighing Room"),
            _("The floor is warm through your boots, and soot falls like slow snow."),
        ),
        Place(
            Look.HOLLOW,
            _("The Ash Chute"),
            _("You slide to a stop on a hill of ash that has not yet cooled."),
        ),
    ),
    rooms=(
        Place(
            Look.PITS,
            _("The Casting Floor"),
            _("Moulds gape in the floor, cut for armor that no human could wear."),
        ),
        Place(
            Look.POOL,
            _("The Quenching Troughs"),
            _("Steam rolls off the black water, and the air tastes of pennies."),
        ),
        Place(Look.STACKS, _("The Ingot Store"), _("Walls of pig iron divide the room into blind alleys.")),
        Place(
            Look.CHASM,
            _("The Slag Run"),
            _("A trench cuts the floor in two, its sides still glassy from the heat."),
        ),
        Place(
            Look.GALLERY, _("The Long Smithy"), _("Each bay has its anvil, and each anvil is still humming.")
        ),
        Place(
            Look.RUIN,
            _("The Burst Furnace"),
            _("A furnace has burst here, and printed the shadows of its stokers on the wall."),
        ),
    ),
    vault=Place(
        Look.VAULT,
        _("The Masterpiece Room"),
        _("Each apprentice left one perfect thing here, and the dust has not dared to settle."),
    ),
    lairs=(
        Place(
            Look.ABYSS,
            _("The Crucible"),
            _("Red light beats up through the floor, and the air shakes with heat."),
        ),
        Place(
            Look.THRONE,
            _("The Hall of Hammers"),
            _("Trip-hammers as tall as trees stand in two rows, all raised."),
        ),
    ),
)
