"""A college of wizards, sealed with its books."""

from gamenight.engine import _
from gamenight.games.descent.generator.words.parts import Look, Named, Place, Tale, Theme

THEME = Theme(
    monsters=("sorcerer", "skeleton", "razorwing", "naga"),
    tales=(
        Tale(
            _("Long Overdue"),
            _(
                "All over the kingdom the words are fading from books, and "
                "the ink is trickling towards this door."
            ),
            _("Find and kill the Index-Keeper."),
            Named(
                "sorcerer-master",
                "Web",
                _("The Index-Keeper"),
                _("The Index-Keeper lays a finger to his lips, and ribbons of wet ink rise around him."),
            ),
        ),
        Tale(
            _("The Last Riddle"),
            _("The college kept a beast to set its examinations, and it has eaten everyone who failed."),
            _("Find and kill the Examiner."),
            Named(
                "manticore",
                "Stun",
                _("The Examiner"),
                _("The Examiner folds its paws, raises its tail, and says that you may begin."),
            ),
        ),
        Tale(
            _("A Slip of the Pen"),
            _("A tired scribe copied one name wrongly, and the owner of the new name came."),
            _("Find and kill the Misspelt One."),
            Named(
                "demon",
                "Stun",
                _("The Misspelt One"),
                _("The Misspelt One hurts to look at, like a word that you almost know."),
            ),
        ),
    ),
    starts=(
        Place(
            Look.PORCH,
            _("The Porter's Lodge"),
            _("The visitors' book lies open, and your names are already in it."),
        ),
        Place(
            Look.SHORE,
            _("The Leaking Cloister"),
            _("Rain has got in, and loose pages drift on it like lilies."),
        ),
    ),
    rooms=(
        Place(
            Look.STACKS,
            _("The Closed Stacks"),
            _("The shelves lean together overhead, and the books strain at their chains."),
        ),
        Place(
            Look.CELLS,
            _("The Copyists' Cells"),
            _("In every cell a quill is still scratching, with no hand to hold it."),
        ),
        Place(
            Look.ROUND,
            _("The Orrery"),
            _("Brass planets grind round the ceiling, and there is one too many."),
        ),
        Place(
            Look.POOL,
            _("The Ink Well"),
            _("The ink has pooled deep enough to drown in, and sentences form on its skin."),
        ),
        Place(
            Look.RUIN,
            _("The Alchemy School"),
            _("The last lesson is still on the board, around the hole that it made."),
        ),
        Place(
            Look.CROSS,
            _("The Four Faculties"),
            _("Four lecture halls open on one floor, and an argument still echoes between them."),
        ),
    ),
    vault=Place(
        Look.VAULT,
        _("The Forbidden Shelf"),
        _("What the masters took from their pupils was locked away here, and never given back."),
    ),
    lairs=(
        Place(
            Look.THRONE,
            _("The Great Reading Room"),
            _("A thousand candles light themselves, and a thousand books snap shut."),
        ),
        Place(
            Look.ABYSS,
            _("The Summoning Theatre"),
            _("The chalk circles were drawn with care, but the floor inside them has fallen away."),
        ),
    ),
)
