"""A generated quest to start from. Its words are in the language of the author, who goes on writing it."""

from random import Random
from typing import Annotated, TypeVar

from pydantic import BaseModel, Field

from gamenight import limits
from gamenight.engine.messages import translated
from gamenight.games.descent.generator import quests
from gamenight.games.descent.options import Difficulty, Size
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.quests import starter
from gamenight.games.descent.rules.quests.quest_file import SavedQuest

Part = TypeVar("Part", bound=BaseModel)

_LONGEST = {
    "name": limits.NAME_LENGTH,
    "foe": limits.NAME_LENGTH,
    "objective": limits.CARD_TEXT_LENGTH,
    "story": limits.NOTE_LENGTH,
    "note": limits.NOTE_LENGTH,
}
"""The fields that hold words. A translation may be longer than they allow."""


class Recipe(BaseModel):
    seed: Annotated[int, Field(ge=0, lt=2**64)]
    """The page draws a new one for each tap."""
    size: Size = "short"
    difficulty: Difficulty = "normal"
    heroes: Annotated[int, Field(ge=2, le=4)] = 4


def generated(recipe: Recipe, pack: DescentPack) -> SavedQuest:
    file = quests.generate(pack, Random(recipe.seed), recipe.size, recipe.difficulty, recipe.heroes)
    assert file.map is not None
    drawing = file.map.model_copy(update={"things": [_translated(thing) for thing in file.map.things]})
    return SavedQuest(quest=_translated(file.quest), areas=list(map(_translated, file.areas)), map=drawing)


def _translated(part: Part) -> Part:
    return part.model_copy(
        update={
            field: translated(starter.worded(words))[:longest].strip()
            for field, longest in _LONGEST.items()
            if (words := getattr(part, field, None))
        }
    )
