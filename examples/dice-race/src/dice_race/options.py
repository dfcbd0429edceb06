"""What the lobby decides."""

from collections.abc import Iterator

from gamenight.engine import Choice, Options, Setting, _, number, one


class RaceOptions(Options):
    goal: int = 20
    real: bool = False
    """The dice and the charms lie on the table, and the players enter them."""


def settings() -> Iterator[Setting]:
    yield Setting(number("goal", _("Goal"), 5, 99), _("How many steps win."))
    rollers = [Choice("false", _("The app's")), Choice("true", _("Real"))]
    yield Setting(one("real", _("Dice"), rollers), _("Who rolls."))
