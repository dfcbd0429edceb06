"""The hollows under an ancient forest."""

from gamenight.engine import _
from gamenight.games.descent.generator.words.parts import Look, Named, Place, Tale, Theme

THEME = Theme(
    monsters=("bane-spider", "beastman", "razorwing", "manticore"),
    tales=(
        Tale(
            _("Silk in the Orchard"),
            _("At dawn the orchards were wrapped in silk, and by noon so were the pickers."),
            _("Find and kill Grandmother Spindle."),
            Named(
                "bane-spider-master",
                "Pierce 2",
                _("Grandmother Spindle"),
                _("Grandmother Spindle lets herself down from the dark, still knitting."),
            ),
        ),
        Tale(
            _("The Antler Crown"),
            _("The wood has moved a mile nearer to the village since harvest, and horns blow in it at dusk."),
            _("Find and kill the Antlered Man."),
            Named(
                "beastman-master",
                "Reach",
                _("The Antlered Man"),
                _("The Antlered Man lifts a spear of living thorn, and names you the quarry."),
            ),
        ),
        Tale(
            _("Heartrot"),
            _("The oldest oak in the world is dying from below, and the forest is dying with it."),
            _("Find and kill the Root-Gnawer."),
            Named(
                "dragon",
                "Poison",
                _("The Root-Gnawer"),
                _("The Root-Gnawer draws its head out of the heartwood, with sap running from its jaws."),
            ),
        ),
    ),
    starts=(
        Place(
            Look.HOLLOW,
            _("The Hollow Trunk"),
            _("You climb down inside a dead tree, into a smell of wet leaves."),
        ),
        Place(
            Look.SHORE,
            _("The Dew Pond"),
            _("Roots hang round you like bell ropes, dripping into a brown pond."),
        ),
    ),
    rooms=(
        Place(
            Look.CAVE,
            _("The Badger Kings' Sett"),
            _("The earth has been polished by generations of broad backs."),
        ),
        Place(
            Look.GROTTO,
            _("The Glow-worm Pool"),
            _("Green stars cover the roof and the water, and they go out as you pass."),
        ),
        Place(
            Look.PILLARS,
            _("The Taproots"),
            _("Roots plunge from roof to floor, and you can hear them drinking."),
        ),
        Place(Look.PITS, _("The Trapdoors"), _("Round lids of moss and silk lie open all over the floor.")),
        Place(
            Look.RUIN,
            _("The Swallowed Cottage"),
            _("A whole cottage has been pulled under, with the table still laid."),
        ),
        Place(
            Look.BRIDGE,
            _("The Root Bridge"),
            _("A stream runs black with peat, and one great root has grown across it."),
        ),
    ),
    vault=Place(
        Look.VAULT,
        _("The Magpies' Tithe"),
        _("Every bright thing ever lost in the forest has been brought here."),
    ),
    lairs=(
        Place(
            Look.DEN,
            _("The Heartwood"),
            _("All the roots of the forest knot together here, and slowly throb."),
        ),
        Place(
            Look.MOAT,
            _("The Druids' Spring"),
            _("The sacred spring has gone sour, and white toadstools crowd its banks."),
        ),
    ),
)
