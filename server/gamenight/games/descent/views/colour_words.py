"""The words and letters on dice, keys, doors and chests, so that nothing is told by colour alone."""

from typing import NamedTuple

from gamenight.engine import _, capitalised, joined, pgettext
from gamenight.games.descent.pack.faces import die_colour
from gamenight.games.descent.rules.components import colours

_INITIALS = {
    "red": pgettext("initial of red", "R"),
    "blue": pgettext("initial of blue", "B"),
    "yellow": pgettext("initial of yellow", "Y"),
    "green": pgettext("initial of green", "G"),
    "white": pgettext("initial of white", "W"),
    "copper": pgettext("initial of copper", "C"),
    "silver": pgettext("initial of silver", "S"),
    "gold": pgettext("initial of gold", "G"),
}
DIE_LETTERS = tuple((colour, _INITIALS[colour]) for colour in ("red", "blue", "white", "green", "yellow"))


def key_title(colour: str) -> str:
    return capitalised(_("{colour} key", colour=colours.word(colour)))


def initial(colour: str) -> str:
    """Black, the power die's colour, is the one with no letter."""
    return _INITIALS.get(colour, "")


class DiceDots(NamedTuple):
    """An attack's dice, drawn small."""

    colours: tuple[str, ...]

    @property
    def words(self) -> str:
        return _("Dice: {colours}", colours=joined(map(die_colour, self.colours)))

    @property
    def letters(self) -> list[tuple[str, str]]:
        return [(colour, initial(colour)) for colour in self.colours]
