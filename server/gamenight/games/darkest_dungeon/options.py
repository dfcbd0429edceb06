"""What the lobby decides."""

from collections.abc import Iterator
from typing import Literal

from gamenight.engine import Choice, Options, Setting, one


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
        Choice("app", "In the app", "Built and shuffled for you. Nobody can look."),
        Choice("table", "On the table", "You build it from the recipe, and tap what you flip."),
    ]
    yield Setting(one("deck", "Dungeon deck", decks), "")
    dice = [
        Choice("app", "In the app", "Monsters take their whole go by themselves."),
        Choice("table", "On the table", "Tap each result, or let the app make that roll."),
    ]
    yield Setting(one("dice", "Dice", dice), "")
    cards = [
        Choice("all", "The starter set and My box", "The starter set is Game Night's own: all stand-ins."),
        Choice("mine", "My box first", "Stand-ins fill only the piles for which you have entered nothing."),
        Choice("table", "Real piles", "You name each card and the shop as you draw them."),
    ]
    yield Setting(one("cards", "Cards", cards), "")
    dark = [Choice("false", "No more Stress"), Choice("true", "Stress goes on")]
    why = "The rules are silent. If it goes on, card 20 kills a party that never rests."
    yield Setting(one("dark_stress", "Flips with the Torch at 0", dark), why)
