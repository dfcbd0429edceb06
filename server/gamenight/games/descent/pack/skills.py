"""A skill card."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from gamenight.engine import Entry, Note, _, joined
from gamenight.games.descent.pack import effect_words
from gamenight.games.descent.pack.effect_text import Effects, Familiars, require_no_item
from gamenight.games.descent.pack.hero_sheets import SkillDeck
from gamenight.games.descent.pack.items import Copies


class SkillCard(Entry):
    worded = ("name", "text")
    deck: Annotated[SkillDeck, Field(title=_("Deck"))] = SkillDeck.FIGHTING
    copies: Copies = 1
    effects: Effects = ""
    familiars: Familiars = ""
    text: Annotated[Note, Field(title=_("Anything else"))] = ""

    @model_validator(mode="after")
    def _is_no_item(self) -> Self:
        require_no_item(self.effects)
        return self

    @property
    def words(self) -> str:
        applied = effect_words.of_effects(self.effects, self.familiars)
        return joined([applied, self.text], " · ") if applied and self.text else applied or self.text
