"""What the lobby decides."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from gamenight.engine import Choice, Options, Setting, _, one, pgettext


class Difficulty(NamedTuple):
    """What it adds to each monster and boss of the starter set."""

    label: str
    hp: int
    boss_hp: int
    damage: tuple[int, ...]
    """In each of the five dungeons."""


DIFFICULTIES = {
    "easy": Difficulty(pgettext("difficulty", "Easy"), hp=-2, boss_hp=-10, damage=(-1, -1, -1, -1, -1)),
    "normal": Difficulty(pgettext("difficulty", "Normal"), hp=0, boss_hp=0, damage=(0, 0, 0, 0, 0)),
    # The first dungeons are the gentle ones, so they gain the most.
    "hard": Difficulty(pgettext("difficulty", "Hard"), hp=2, boss_hp=20, damage=(4, 2, 1, 0, 0)),
}


class DungeonOptions(Options):
    deck: Literal["app", "table"] = "app"
    dice: Literal["app", "table"] = "app"
    cards: Literal["all", "mine", "table"] = "all"
    dark_stress: bool = False
    difficulty: Literal["easy", "normal", "hard"] = "normal"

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
    levels = [Choice(value, each.label) for value, each in DIFFICULTIES.items()]
    what = _("Changes the HP and damage of stand-in monsters and bosses, and never your own cards.")
    yield Setting(one("difficulty", _("Difficulty of the starter set"), levels), what)
