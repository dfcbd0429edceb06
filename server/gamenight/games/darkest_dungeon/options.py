"""What the lobby decides."""

from collections.abc import Iterator
from typing import Literal

from gamenight.engine import Choice, Options, Setting, _, one


class DungeonOptions(Options):
    deck: Literal["app", "table"] = "app"
    dice: Literal["app", "table"] = "app"
    cards: Literal["all", "mine", "table"] = "all"
    dark_stress: bool = False

    @property
    def real_cards(self) -> bool:
        """The players name each monster, treasure, trap and Affliction as they turn it up."""
        return "table" in (self.deck, self.cards)


def settings() -> Iterator[Setting]:
    decks = [
        Choice("app", _("In the app"), _("Built and shuffled for you. Nobody can look.")),
        Choice("table", _("On the table"), _("You build it from the recipe, and tap what you flip.")),
    ]
    yield Setting(one("deck", _("Dungeon deck"), decks), "")
    dice = [
        Choice("app", _("In the app"), _("Monsters take their whole go by themselves.")),
        Choice("table", _("On the table"), _("Tap each result, or let the app make that roll.")),
    ]
    yield Setting(one("dice", _("Dice"), dice), "")
    cards = [
        Choice(
            "all", _("The starter set and My box"), _("The starter set is Game Night's own: all stand-ins.")
        ),
        Choice(
            "mine", _("My box first"), _("Stand-ins fill only the piles for which you have entered nothing.")
        ),
        Choice("table", _("Real piles"), _("You name each card and the shop as you draw them.")),
    ]
    yield Setting(one("cards", _("Cards"), cards), "")
    dark = [Choice("false", _("No more Stress")), Choice("true", _("Stress goes on"))]
    why = _("The rules are silent. If it goes on, card 20 kills a party that never rests.")
    yield Setting(one("dark_stress", _("Flips with the Torch at 0"), dark), why)
