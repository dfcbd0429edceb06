"""What is left to do in a hero's turn, and in a monster's activation."""

from enum import StrEnum

from pydantic import BaseModel, Field

from gamenight.engine import Amount, pgettext, within
from gamenight.games.descent.rules.map.grid import Space


class HeroAction(StrEnum):
    RUN = "run"
    BATTLE = "battle"
    ADVANCE = "advance"
    READY = "ready"
    STUNNED = "stunned"
    MONKEY = "monkey"

    @property
    def label(self) -> str:
        return _ACTIONS[self]


_ACTIONS = {
    HeroAction.RUN: pgettext("hero action", "Run"),
    HeroAction.BATTLE: pgettext("hero action", "Battle"),
    HeroAction.ADVANCE: pgettext("hero action", "Advance"),
    HeroAction.READY: pgettext("hero action", "Ready"),
    HeroAction.STUNNED: pgettext("hero action", "Stunned"),
    HeroAction.MONKEY: pgettext("hero action", "Monkey"),
}


class Turn(BaseModel):
    """What is left of the active hero's action."""

    hero: str
    action: HeroAction
    movement: Amount = 0
    bought: Amount = 0
    """Movement points from fatigue, which no action forbids."""
    attacks: Amount = 0
    order: bool = False
    hook: bool = False
    webbed: bool = False
    equipping: bool = False
    travelled: bool = False
    drank: bool = False
    hidden_from: list[str] = Field(default_factory=list)
    """The monsters on the map that could not see the hero as the turn began."""
    moves_and_attacks: bool = False
    """A card lets this Ready action do both."""
    only_guard: bool = False
    """The order comes from a card, and must be Guard."""
    has_begun: bool = False
    moved: Amount = 0
    attacked: Amount = 0
    """With `moved`, how much of the action is used up, for a hero who may change it."""
    is_fixed: bool = False
    """An order or a card rests on the action, so it can no longer be changed."""
    heading: Space | None = None
    """Of the first step, for an attack that needs a straight run."""

    @property
    def is_either(self) -> bool:
        """It moves or attacks."""
        return self.action in (HeroAction.READY, HeroAction.STUNNED) and not self.moves_and_attacks

    @property
    def points(self) -> int:
        return self.movement + self.bought

    def spend(self, points: int) -> None:
        """Bought points go first. Ready moves or attacks, and a stunned hero does just one thing."""
        from_action = max(0, points - self.bought)
        self.bought = max(0, self.bought - points)
        self.movement = max(0, self.movement - from_action)
        self.equipping = False
        if points > 0:
            self.has_begun = True
        self.moved = within(self.moved + from_action)
        if from_action and self.is_either:
            self.attacks = 0
        if from_action and self.action is HeroAction.STUNNED:
            self.order = False

    def use_attack(self, with_hook: bool) -> None:
        """The hook's attack is an extra one. Any other ends the move, except in an Advance or a Battle."""
        self.equipping, self.has_begun = False, True
        if with_hook or not self.attacks:
            self.hook = False
            return
        self.attacks -= 1
        self.attacked += 1
        if self.action not in (HeroAction.ADVANCE, HeroAction.BATTLE) and not self.moves_and_attacks:
            self.movement = 0
        if self.action is HeroAction.STUNNED:
            self.order = False


class Activation(BaseModel):
    """What is left of the active monster's move and attacks."""

    monster: str
    speed: Amount
    attacks: Amount
    either: bool = False
    """A stunned master moves or attacks."""
    carded: bool = False
    """No event can be played on it any more."""

    def spend(self, points: int) -> None:
        self.speed = max(0, self.speed - points)
        self.carded = True
        if self.either:
            self.attacks = 0

    def use_attack(self) -> None:
        self.attacks = max(0, self.attacks - 1)
        self.carded = True
        if self.either:
            self.speed = 0
