"""What sets a named monster apart from its type."""

from functools import lru_cache
from typing import Annotated

from pydantic import BaseModel, Field, field_validator

from gamenight.engine import Note, within
from gamenight.games.descent.pack.abilities import tidied
from gamenight.games.descent.pack.faces import MOST_POWER_DICE
from gamenight.games.descent.pack.monster_cards import MonsterCard

Change = Annotated[int, Field(ge=-9, le=9)]


class Extras(BaseModel, frozen=True, extra="forbid"):
    """Each number is added to its type's, and so are the abilities."""

    wounds: Annotated[int, Field(ge=-99, le=99)] = 0
    armor: Change = 0
    speed: Change = 0
    power_dice: Annotated[int, Field(ge=-MOST_POWER_DICE, le=MOST_POWER_DICE)] = 0
    abilities: Note = ""

    @field_validator("abilities")
    @classmethod
    def _readable(cls, typed: str) -> str:
        return tidied(typed)


@lru_cache(maxsize=256)
def with_extras(card: MonsterCard, extras: Extras | None) -> MonsterCard:
    if extras is None:
        return card
    wounds = {f"wounds_{n}": within(card.wounds(n) + extras.wounds, least=1) for n in range(2, 6)}
    return card.model_copy(
        update={
            **wounds,
            "armor": within(card.armor + extras.armor),
            "speed": within(card.speed + extras.speed),
            "black": within(card.black + extras.power_dice, MOST_POWER_DICE),
            "abilities": tidied(f"{card.abilities}, {extras.abilities}"),
        }
    )
