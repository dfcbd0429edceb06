"""What a table remembers of each hero, enemy and companion. It is a part of `state`."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter

from gamenight.engine import MOST, Amount, Name, StoredText, joined
from gamenight.games.massive_darkness.about import MOST_HEROES
from gamenight.games.massive_darkness.pack.pools import Colour, Pool

_NAME = TypeAdapter(Name)


def _checked_name(name: str) -> str:
    checked = _NAME.validate_python(name)
    return name if name == checked else checked


FigureName = Annotated[StoredText, AfterValidator(_checked_name)]
"""A `Name` that stays a message, if the app gave it."""

_WITH_ALIASES = ConfigDict(validate_by_name=True, serialize_by_alias=True)
"""An alias is a field's name in saves."""


class HeldSkill(BaseModel):
    card: str
    called: StoredText | None = None
    """What the players call a real card whose text the pack does not hold yet."""


class ManipulationRoll(BaseModel):
    """One hero's part in a Draconic Manipulation."""

    dice: Amount
    claws: Annotated[int, Field(ge=0)] | None = None
    claws_done: int = 0
    resolved: list[str] = Field(default_factory=list)
    """The skills that the present claw has triggered so far."""


class NamedTokens(NamedTuple):
    """A kind of token that the players have named."""

    name: Name
    held: Amount


class HeroAttack(BaseModel):
    """A weapon or a spell, as its player has entered it."""

    name: Name | None = None
    dice: Pool


class Hero(BaseModel):
    model_config = _WITH_ALIASES

    id: int
    seat: int
    name: Name
    hero_class: str | None = None
    health: Amount
    max_health: Annotated[int, Field(ge=1, le=MOST)]
    mana: Amount
    max_mana: Amount
    xp: Amount = 0
    level: Annotated[int, Field(ge=1, le=10)] = 1
    marks: Amount = 0
    fire: Amount = 0
    frost: Amount = 0
    poison: Amount = 0
    judgement: Amount = 0
    rogue: Amount = 0
    tokens: list[NamedTokens] = Field(default_factory=list)
    skills: list[HeldSkill] = Field(default_factory=list)
    picks: Amount = 0
    """Draconic skills that are still to be chosen."""
    manipulation_roll: Annotated[ManipulationRoll | None, Field(alias="ordeal")] = None
    done: bool = False
    actions_taken: Amount = 0
    attacks: list[HeroAttack] = Field(default_factory=list)
    defence: Pool | None = None
    fire_die: Colour = Colour.YELLOW

    @property
    def ko(self) -> bool:
        return self.health == 0


def names_of(heroes: Iterable[Hero]) -> str:
    return joined(hero.name for hero in heroes)


class EnemyKind(StrEnum):
    MOB = "mob"
    CULTISTS = "cultists"
    ROAMING = "roaming"
    BOSS = "boss"
    SOUL = "soul"


class Enemy(BaseModel):
    model_config = _WITH_ALIASES

    id: int
    name: FigureName
    kind: Annotated[EnemyKind, Field(alias="breed")]
    health: Annotated[int, Field(ge=1, le=MOST)]
    """Of each figure."""
    minions: Amount = 0
    wounds: Amount = 0
    """On the figure that falls next."""
    tier: str | None = None
    """The Cultists' card in the pack."""
    card: str | None = None
    """For one of Darkbringer's."""
    tokens: Amount = 0
    activated: bool = False
    poisonous: bool = False
    soul: bool = False
    entry: str | None = None
    """The key of its card, if that is among the pack's `mobs` or `monsters`."""
    attack: Pool | None = None
    defence: Pool | None = None
    """These two are what the players have entered, such as a Mob's item. They go before the card's."""
    fire: Amount = 0
    frost: Amount = 0
    actions_taken: Amount = 0
    activates_again: bool = False
    """Its card was drawn a second time."""
    party_size: Annotated[int, Field(ge=1, le=MOST_HEROES)] | None = None
    """The number of heroes that it spawned for. None until the party changes."""

    @property
    def is_mob(self) -> bool:
        return self.kind in (EnemyKind.MOB, EnemyKind.CULTISTS)

    @property
    def left(self) -> int:
        return (self.minions + 1) * self.health - self.wounds

    def set_health(self, health: int) -> None:
        """It keeps its Wounds, short of those that would kill a figure."""
        self.health, self.wounds = health, min(self.wounds, health - 1)


class Companion(BaseModel):
    id: int
    name: FigureName
    health: Amount
    max_health: Amount
    text: StoredText
    card: str | None = None
    """A Construct's, in the pack."""
