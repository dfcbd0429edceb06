"""What the lobby decides."""

from collections.abc import Iterator
from typing import Literal

from gamenight.engine import Choice, Options, Setting, one


class DescentOptions(Options):
    rules: Literal["summary", "rulebook"] = "summary"
    map: Literal["none", "starter"] = "none"
    heroes: Literal["dealt", "chosen"] = "dealt"
    deck: Literal["app", "table"] = "app"
    secret_threat: bool = False


def settings() -> Iterator[Setting]:
    rules = [
        Choice("summary", "The summary", "Aim adds 1, Dodge cancels wounds, and death costs your equipment."),
        Choice(
            "rulebook", "The printed rulebook", "Aim and Dodge re-roll dice, and death costs half your coins."
        ),
    ]
    why = "A short summary of the rules differs from the rulebook in nine places. Notes lists them all."
    yield Setting(one("rules", "Rules", rules), why)
    maps = [
        Choice("none", "On the table", "Distances and sight are the players' word."),
        Choice("starter", "The Drowned Bell", "A quest of five areas, with moves, sight and fog in the app."),
    ]
    yield Setting(one("map", "Map", maps), "The Overlord opens a quest from the editor during setup.")
    heroes = [Choice("dealt", "Dealt"), Choice("chosen", "Chosen")]
    yield Setting(one("heroes", "Heroes", heroes), "Choosing needs the Overlord's consent.")
    decks = [
        Choice("app", "In the app", "The hand is on the Overlord's screen alone."),
        Choice("table", "On the table", "The app keeps the counts, and a card is named as it is played."),
    ]
    yield Setting(one("deck", "Overlord deck", decks), "")
    threat = [Choice("false", "Public"), Choice("true", "Secret")]
    yield Setting(one("secret_threat", "Threat", threat), "The number of cards in hand is always public.")
