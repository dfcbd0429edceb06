"""What the lobby decides."""

from collections.abc import Iterator
from typing import Literal

from gamenight.engine import Choice, Options, Setting, _, one

Size = Literal["short", "long"]
Difficulty = Literal["easy", "normal", "hard"]


class DescentOptions(Options):
    rules: Literal["summary", "rulebook"] = "summary"
    map: Literal["none", "starter"] = "none"
    heroes: Literal["dealt", "chosen"] = "dealt"
    deck: Literal["app", "table"] = "app"
    secret_threat: bool = False
    cards: Literal["table", "app"] = "table"
    """The skill and treasure decks."""
    size: Size = "short"
    difficulty: Difficulty = "normal"
    """With `size`, for a generated quest."""


def settings() -> Iterator[Setting]:
    rules = [
        Choice(
            "summary",
            _("The summary"),
            _("Aim adds 1, Dodge cancels wounds, and death costs your equipment."),
        ),
        Choice(
            "rulebook",
            _("The printed rulebook"),
            _("Aim and Dodge re-roll dice, and death costs half your coins."),
        ),
    ]
    why = _("A short summary of the rules differs from the rulebook in nine places. Notes lists them all.")
    yield Setting(one("rules", _("Rules"), rules), why)
    maps = [
        Choice("none", _("On the table"), _("Distances and sight are the players' word.")),
        Choice(
            "starter",
            _("The Drowned Bell"),
            _("A quest of five areas, with moves, sight and fog in the app."),
        ),
    ]
    yield Setting(one("map", _("Map"), maps), _("The Overlord opens a quest from the editor during setup."))
    heroes = [Choice("dealt", _("Dealt")), Choice("chosen", _("Chosen"))]
    yield Setting(one("heroes", _("Heroes"), heroes), _("Choosing needs the Overlord's consent."))
    decks = [
        Choice("app", _("In the app"), _("The hand is on the Overlord's screen alone.")),
        Choice(
            "table", _("On the table"), _("The app keeps the counts, and a card is named as it is played.")
        ),
    ]
    yield Setting(one("deck", _("Overlord deck"), decks), "")
    threat = [Choice("false", _("Public")), Choice("true", _("Secret"))]
    yield Setting(
        one("secret_threat", _("Threat"), threat), _("The number of cards in hand is always public.")
    )
