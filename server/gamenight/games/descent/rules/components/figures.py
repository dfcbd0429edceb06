"""The heroes and monsters, and what each carries."""

from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, Field

from gamenight.engine import Amount, Name, StoredText, lowered, moved, pgettext, within
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.effects import When
from gamenight.games.descent.pack.extras import Extras
from gamenight.games.descent.pack.hero_sheets import SkillDeck
from gamenight.games.descent.pack.items import Grade
from gamenight.games.descent.rules.map.grid import Stand

MOST_COINS = 99_999
MOST_HEROES = 4
Players = Annotated[int, Field(ge=2, le=MOST_HEROES + 1)]


class Order(StrEnum):
    AIM = "aim"
    DODGE = "dodge"
    GUARD = "guard"
    REST = "rest"

    @property
    def label(self) -> str:
        return _ORDERS[self]


_ORDERS = {
    Order.AIM: pgettext("order", "Aim"),
    Order.DODGE: pgettext("order", "Dodge"),
    Order.GUARD: pgettext("order", "Guard"),
    Order.REST: pgettext("order", "Rest"),
}


class Token(StrEnum):
    BURN = "burn"
    WEB = "web"
    STUN = "stun"
    POISON = "poison"

    @property
    def label(self) -> str:
        return _TOKENS[self]


_TOKENS = {
    Token.BURN: pgettext("ability", "Burn"),
    Token.WEB: pgettext("ability", "Web"),
    Token.STUN: pgettext("ability", "Stun"),
    Token.POISON: pgettext("ability", "Poison"),
}


class Figure(BaseModel):
    id: str
    wounds: Amount
    """Wound tokens are the life that is left."""
    tokens: dict[Token, Amount] = Field(default_factory=dict)
    acted: bool = False
    at: Stand | None = None
    """On the map, if the table has one."""
    in_pit: bool = False

    def count(self, token: Token) -> int:
        return self.tokens.get(token, 0)

    def add(self, token: Token, by: int) -> None:
        self.tokens[token] = within(self.count(token) + by)

    def adjust(self, token: Token, by: int) -> str:
        """Returns the change in words."""
        old = self.count(token)
        self.add(token, by)
        return moved(lowered(token.label), old, self.count(token))


class Held(BaseModel):
    id: int
    item: str
    equipped: bool = False
    exhausted: bool = False
    just_found: bool = False
    """Until the hero's next turn it can be equipped at any time, and needs no room in the pack."""
    set_aside: bool = False
    """It has made way for a find, and likewise needs no room."""

    @property
    def fills_the_pack(self) -> bool:
        return not (self.equipped or self.just_found or self.set_aside)


class Skill(BaseModel):
    deck: SkillDeck
    name: str = ""
    """As a player typed it."""
    card: str = ""
    """Its id in the pack, if it was dealt or chosen from the list."""


class Opening(BaseModel):
    """A moment that has just passed, for which a hero may still use a card."""

    when: When
    weapon: str = ""
    target: str = ""
    used: list[str] = Field(default_factory=list)
    """The cards that have had their use of it."""


class ExtraAttack(BaseModel):
    weapon: str = ""
    target: str = ""
    """Either is empty if any will do."""
    at_once: bool = False


class LastAttack(BaseModel):
    weapon: str
    trait: Trait


class NoticeKind(StrEnum):
    WOUNDS = "wounds"
    DEATH = "death"
    TREASURE = "treasure"
    COINS = "coins"
    SKILL = "skill"
    TRAP = "trap"


class Notice(BaseModel):
    id: int
    kind: NoticeKind
    text: StoredText
    held: int | None = None
    """The item that it tells of."""
    card: Annotated[str, Field(exclude_if=lambda key: not key)] = ""
    """The key of the card that it tells of."""


class Presence(StrEnum):
    PLAYING = "playing"
    LEAVING = "leaving"
    """Still in the party, until sitting out would dodge nothing."""
    OUT = "out"
    ARRIVING = "arriving"
    """Shopping and drawing skills, while the others play on."""

    @property
    def is_in_party(self) -> bool:
        return self in (Presence.PLAYING, Presence.LEAVING)


class Departure(BaseModel):
    """When and from where a hero went to sit out."""

    round: Amount
    in_town: bool = True
    at: Stand | None = None
    in_pit: bool = False


class Hero(Figure):
    seat: int
    sheet: str
    fatigue: Amount
    coins: Annotated[int, Field(ge=0, le=MOST_COINS)]
    skills: list[Skill]
    swapped: bool = False
    training: list[Trait] = Field(default_factory=list)
    gear: list[Held] = Field(default_factory=list)
    treasures_due: list[Grade] = Field(default_factory=list)
    order: Order | None = None
    in_town: bool = False
    shopping: bool = False
    monkey: Amount = 0
    """Turns still to be spent as one."""
    openings: list[Opening] = Field(default_factory=list)
    extra_attacks: list[ExtraAttack] = Field(default_factory=list)
    last_attack: LastAttack | None = None
    cards_used: list[str] = Field(default_factory=list)
    """The skills that are exhausted, and the effects that have had this round's use."""
    armor_till_next_turn: Amount = 0
    stops_moves: bool = False
    """A monster that steps beside this hero waits for an answer."""
    pico_with: str = ""
    """The hero who carries this one's Pico, once he has been handed over."""
    news: list[Notice] = Field(default_factory=list)
    notices_ever: int = 0
    presence: Presence = Presence.PLAYING
    """Outside the party a hero counts as `in_town`, where nothing reaches it."""
    departure: Departure | None = None

    @property
    def is_in_party(self) -> bool:
        return self.presence.is_in_party

    @property
    def pico_carrier(self) -> str:
        """The id of the hero who carries this one's Pico, if this one has him."""
        return self.pico_with or self.id

    def lose_chances(self) -> None:
        """The moments for which a card could still be used, and the attacks that cards gave."""
        self.openings, self.extra_attacks, self.last_attack = [], [], None

    def held(self, id: int) -> Held:
        return next(held for held in self.gear if held.id == id)

    def give_up(self, id: int) -> str:
        """Returns the item's key in the pack."""
        held = self.held(id)
        self.gear.remove(held)
        return held.item


class Monster(Figure):
    card: str
    number: int
    """On its base."""
    chest: int | None = None
    """A chest that has come alive, and keeps its loot."""
    foe: Name | None = None
    """The name of the final foe."""
    name: Name | None = None
    """That of a named monster whose death does not end the quest."""
    extras: Extras | None = None
    players: Players | None = None
    """How many its wounds are for, if the party has changed since it came."""

    @property
    def own_name(self) -> str | None:
        return self.foe or self.name


class Familiar(BaseModel):
    """It blocks nothing and cannot be harmed."""

    id: str
    owner: str
    card: str
    """The pack's key of the skill or hero sheet that brings it."""
    name: StoredText
    at: Stand | None = None
    moved: Amount = 0
    """Movement points spent this round."""
    carries: str | None = None
    """An item's key in the pack."""
