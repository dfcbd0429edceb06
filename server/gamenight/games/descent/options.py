"""What the lobby decides."""

from collections.abc import Iterator
from typing import Literal

from pydantic import field_validator

from gamenight.engine import Choice, Options, Setting, _, drawn_quest_name, one, pgettext

Size = Literal["short", "long"]
Difficulty = Literal["easy", "normal", "hard"]


class DescentOptions(Options):
    rules: Literal["summary", "rulebook"] = "summary"
    map: str = "none"
    """`none`, `starter`, `generated`, or `drawn:` and the name of a quest from the editor."""
    heroes: Literal["dealt", "chosen"] = "dealt"
    deck: Literal["app", "table"] = "app"
    secret_threat: bool = False
    cards: Literal["table", "app"] = "table"
    """The skill and treasure decks."""
    size: Size = "short"
    difficulty: Difficulty = "normal"
    """With `size`, for a generated quest."""

    @field_validator("map")
    @classmethod
    def _is_a_map(cls, value: str) -> str:
        if value not in (choice.value for choice in _MAP.choices) and not drawn_quest_name(value):
            known = "'none', 'starter', 'generated', 'drawn:NAME'"
            raise ValueError(_("Input should be {choices}", choices=known))
        return value


def preselected(options: DescentOptions, chosen: str) -> dict[str, object]:
    """A table that plays on the app's map needs nothing from the box, so the app deals its cards too."""
    return {"cards": "table" if options.map == "none" else "app"} if chosen == "map" else {}


SIZE = one(
    "size",
    _("Length"),
    [
        Choice("short", pgettext("quest", "Short"), _("About an hour.")),
        Choice("long", pgettext("quest", "Long"), _("More areas to explore, for a whole evening.")),
    ],
)
DIFFICULTY = one(
    "difficulty",
    _("Difficulty"),
    [
        Choice("easy", pgettext("difficulty", "Easy"), _("The heroes should win.")),
        Choice("normal", pgettext("difficulty", "Normal"), _("It could go either way.")),
        Choice("hard", pgettext("difficulty", "Hard"), _("The Overlord is likely to win.")),
    ],
)
_RULES = one(
    "rules",
    _("Rules"),
    [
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
    ],
)
_MAP = one(
    "map",
    _("Map"),
    [
        Choice("none", _("On the table"), _("Distances and sight are the players' word.")),
        Choice(
            "starter",
            _("The Drowned Bell"),
            _("A quest of five areas, with moves, sight and fog in the app."),
        ),
        Choice("generated", _("Generated"), _("A new dungeon that nobody has seen, played in the app.")),
    ],
)
_CARDS = one(
    "cards",
    _("Skills and treasures"),
    [
        Choice("app", _("In the app"), _("The app deals them from secret decks, and applies them.")),
        Choice(
            "table",
            _("On the table"),
            _("Draw the real cards and pick them from a list. The app applies them."),
        ),
    ],
)
_HEROES = one("heroes", _("Heroes"), [Choice("dealt", _("Dealt")), Choice("chosen", _("Chosen"))])
_DECK = one(
    "deck",
    _("Overlord deck"),
    [
        Choice("app", _("In the app"), _("The hand is on the Overlord's screen alone.")),
        Choice(
            "table", _("On the table"), _("The app keeps the counts, and a card is named as it is played.")
        ),
    ],
)
_THREAT = one("secret_threat", _("Threat"), [Choice("false", _("Public")), Choice("true", _("Secret"))])


def settings(options: DescentOptions | None = None) -> Iterator[Setting]:
    why = _("A short summary of the rules differs from the rulebook in nine places. Notes lists them all.")
    yield Setting(_RULES, why)
    yield Setting(_MAP, "")
    if options and options.map == "generated":
        yield Setting(SIZE, "")
        yield Setting(DIFFICULTY, "")
    yield Setting(_HEROES, _("Choosing needs the Overlord's consent."))
    yield Setting(_CARDS, "")
    yield Setting(_DECK, "")
    yield Setting(_THREAT, _("The number of cards in hand is always public."))
