"""A monastery that a glacier has overrun."""

from gamenight.engine import _
from gamenight.games.descent.generator.words.parts import Look, Named, Place, Tale, Theme

THEME = Theme(
    monsters=("razorwing", "skeleton", "ogre", "manticore"),
    tales=(
        Tale(
            _("The Winter That Stayed"),
            _("It is midsummer, and snow is still pouring out of the monastery gate."),
            _("Find and kill Abbot Rime."),
            Named(
                "sorcerer-master",
                "Stun",
                _("Abbot Rime"),
                _("Abbot Rime opens his eyes with a small crack, and the sweat freezes on your skin."),
            ),
        ),
        Tale(
            _("Wings over the Pass"),
            _("No caravan has crossed the pass since autumn, though pieces of them come down with the thaw."),
            _("Find and kill Sleetwing."),
            Named(
                "razorwing-master",
                "Pierce 2, Damage +1",
                _("Sleetwing"),
                _("An icicle as long as a man unfolds, and Sleetwing drops screaming from the roof."),
            ),
        ),
        Tale(
            _("The Thaw"),
            _("The monks prayed day and night to keep something frozen, and the last of them has died."),
            _("Find and kill the Sleeper in the Ice."),
            Named(
                "giant",
                "Fear 1",
                _("The Sleeper in the Ice"),
                _("The Sleeper in the Ice has one arm free, and then, with a boom, the other."),
            ),
        ),
    ),
    starts=(
        Place(
            Look.HOLLOW,
            _("The Crevasse"),
            _("Blue light falls through the ice, and your breath tinkles as it freezes."),
        ),
        Place(
            Look.PORCH,
            _("The Pilgrims' Shelter"),
            _("A pot hangs over a fire whose flames have frozen solid."),
        ),
    ),
    rooms=(
        Place(
            Look.CHASM,
            _("The Split Cloister"),
            _("The glacier has pulled the cloister in half, and is still pulling."),
        ),
        Place(
            Look.GROTTO,
            _("The Meltwater Cave"),
            _("Water runs here for the first time in centuries, and it is faintly warm."),
        ),
        Place(Look.PILLARS, _("The Icicle Choir"), _("Columns of ice sound one low note as the door opens.")),
        Place(
            Look.CELLS,
            _("The Hermits' Cells"),
            _("A monk sits glazed in each cell, and all of them point the way you came."),
        ),
        Place(
            Look.GALLERY,
            _("The Prayer Wheels"),
            _("The wheels are turning in their niches, all of them backwards."),
        ),
        Place(
            Look.CAVE, _("The Blue Gallery"), _("A lost caravan hangs in the ice above you, mules and all.")
        ),
    ),
    vault=Place(
        Look.VAULT,
        _("The Offering Room"),
        _("Pilgrims carried their best up the mountain, and the cold has kept it new."),
    ),
    lairs=(
        Place(
            Look.MOAT,
            _("The Melting Shrine"),
            _("The shrine stands among black pools, and the roof is weeping."),
        ),
        Place(
            Look.DEN, _("The Glacier's Heart"), _("The ice groans on every side, like a ship about to break.")
        ),
    ),
)
