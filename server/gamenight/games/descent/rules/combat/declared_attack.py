"""What a table remembers of an attack, from its declaration until its roll is spent."""

from typing import Annotated

from pydantic import BaseModel, Field

from gamenight.engine import Amount, StoredText
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.rules.combat.odds import Strike
from gamenight.games.descent.rules.components.figures import Token
from gamenight.games.descent.rules.map.grid import Space


class Attack(BaseModel):
    attacker: str
    seat: int
    targets: list[str]
    weapon: StoredText
    trait: Trait
    distance: int
    dice: list[str]
    strike: Strike
    pierce: int = 0
    effects: list[Token] = Field(default_factory=list)
    area: bool = False
    covers: list[Space] = Field(default_factory=list)
    bonuses: list[StoredText] = Field(default_factory=list)
    """The working, in words."""
    abilities: str = ""
    faces: list[str] = Field(default_factory=list)
    aimed: bool = False
    dodged: bool = False
    rerolled: bool = False
    carded: bool = False
    """It has had its one Aim, or another of the Overlord's cards."""
    commands: int = 0
    unseen: bool = False
    guard: bool = False
    hook: bool = False
    stuns: Amount = 0
    """Tokens for a target that it wounds."""
    centre: Space | None = None
    blast: Amount = 0
    """With `centre`, what a Blast that is bought with surges grows from."""
    item: Annotated[str, Field(exclude_if=lambda key: not key)] = ""
    """The key of the weapon's card."""
