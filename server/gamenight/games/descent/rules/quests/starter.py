"""The Drowned Bell, the quest that comes with the app. Its map is in starter.json.

A table keeps its quest as a file of plain text, so `worded` finds the messages again for translation.
It finds those of a generated quest too.
"""

from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from gamenight.engine import _, joined
from gamenight.games.descent.generator.words import catalogue
from gamenight.games.descent.rules.quests.quest import Area, Quest
from gamenight.games.descent.rules.quests.quest_file import Drawing, SavedQuest


class _Words(NamedTuple):
    name: str
    story: str
    note: str = ""


_NAME = _("The Drowned Bell")
_OBJECTIVE = _("Find the red key and silence the Bellwarden.")
_FINAL_FOE = _("The Bellwarden")
_AREAS = (
    _Words(
        name=_("The Ferry Landing"),
        story=_(
            "The marsh swallowed this abbey a century ago, yet each night its bell still tolls, and each "
            "night someone from the village walks into the water. The glyph sets you down on wet stone. "
            "Ahead is a swollen door."
        ),
        note=_("The red key is in the Ossuary, north of the Nave. The heroes win by killing the Bellwarden."),
    ),
    _Words(
        name=_("The Flooded Nave"),
        story=_(
            "Black water stands where the pews were. Shapes rise from their supper among the fallen "
            "pillars. Beyond them a red rune smoulders on the belfry door."
        ),
    ),
    _Words(
        name=_("The Ossuary"),
        story=_(
            "The monks lie stacked to the roof, and not all of them lie still. A red glimmer shows "
            "between two skulls, and narrow stairs wind down from the far corner."
        ),
        note=_("The stairs lead to the Tithe Vault."),
    ),
    _Words(
        name=_("The Belfry"),
        story=_(
            "The great bell hangs a hand above the floor, green with weed. The thing that rings it has "
            "worn the rope into its palms. It lets go, and turns round."
        ),
    ),
    _Words(
        name=_("The Tithe Vault"),
        story=_(
            "Dry at last. The abbot kept his silver here, and something with too many legs has kept it since."
        ),
        note=_("Optional: treasure, and conquest for the last fight."),
    ),
)

_MESSAGES: dict[str, str] = {
    words: words for words in chain((_NAME, _OBJECTIVE, _FINAL_FOE), *_AREAS, catalogue.messages())
}


@cache
def saved_quest() -> SavedQuest:
    return SavedQuest(
        quest=Quest(name=_NAME, objective=_OBJECTIVE, conquest=9),
        areas=[Area(name=area.name, story=area.story, note=area.note) for area in _AREAS],
        map=Drawing.model_validate_json(Path(__file__).with_name("starter.json").read_bytes()),
    )


def worded(text: str) -> str:
    """Each line that the app wrote, as a message. Any other stays as its author typed it."""
    lines = text.split("\n")
    if len(lines) > 1 and any(line and line in _MESSAGES for line in lines):
        return joined(map(worded, lines), "\n")
    return _MESSAGES.get(text, text)


def with_messages(file: SavedQuest) -> SavedQuest:
    areas = [
        area.model_copy(update={field: worded(getattr(area, field)) for field in _Words._fields})
        for area in file.areas
    ]
    return file.model_copy(update={"areas": areas})
