"""The kinds of entry in this game's pack. The built-in values are in pack.toml."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from gamenight.engine import DieEntry, Entry, Name, Note, Number, Pack, six_faces
from gamenight.games.descent import faces
from gamenight.games.descent.abilities import ranks_in, written
from gamenight.games.descent.faces import POWER

DECK = 36

Small = Annotated[int, Field(ge=0, le=9)]
Life = Annotated[int, Field(ge=1, le=99)]
Pair = Annotated[int, Field(ge=0, le=2)]
Power = Annotated[int, Field(ge=0, le=faces.MOST_POWER_DICE)]


class Dice(DieEntry):
    fixed = ("name",)
    faces: Annotated[Note, Field(title="Six faces, such as: miss, 1/3+S, surge (range/damage)")]

    @field_validator("faces")
    @classmethod
    def _readable(cls, typed: str) -> str:
        tidy = ["".join(face.lower().split()).replace("+s", "+S") for face in six_faces(typed)]
        faces.total(tidy)
        return ", ".join(tidy)


class Trait(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"
    MAGIC = "magic"


MAIN_DIE = {Trait.MELEE: "red", Trait.RANGED: "blue", Trait.MAGIC: "white"}


class Armed(Entry):
    """Something with attack dice. Its kind of attack gives the red, blue or white one."""

    green: Annotated[Pair, Field(title="Green dice")] = 0
    yellow: Annotated[Pair, Field(title="Yellow dice")] = 0
    black: Annotated[Power, Field(title="Power dice")] = 0
    abilities: Annotated[Note, Field(title="Abilities, such as: Pierce 2, Burn")] = ""

    @field_validator("abilities")
    @classmethod
    def _readable(cls, typed: str) -> str:
        return ", ".join(written(name, rank) for name, rank in ranks_in(typed).items())

    def rank(self, ability: str) -> int:
        return ranks_in(self.abilities).get(ability, 0)

    def dice(self, trait: Trait, more_power: int = 0) -> tuple[str, ...]:
        power = min(self.black + more_power, faces.MOST_POWER_DICE)
        return (MAIN_DIE[trait], *["green"] * self.green, *["yellow"] * self.yellow, *[POWER] * power)


class MonsterCard(Armed):
    fixed = ("name", "master")
    master: bool = False
    attack: Trait
    speed: Small
    armor: Small
    wounds_2: Annotated[Life, Field(title="Wounds, 2 players")]
    wounds_3: Annotated[Life, Field(title="Wounds, 3 players")]
    wounds_4: Annotated[Life, Field(title="Wounds, 4 players")]
    wounds_5: Annotated[Life, Field(title="Wounds, 5 players")]
    spaces: Annotated[int, Field(ge=1, le=6)] = 1

    def wounds(self, players: int) -> int:
        return (self.wounds_2, self.wounds_3, self.wounds_4, self.wounds_5)[players - 2]


class Knack(StrEnum):
    """The part of a hero's ability that the app applies."""

    REMINDER_ONLY = "reminder-only"
    ADJACENT_PIERCE = "adjacent-pierce"
    ATTACK_REROLL = "attack-reroll"
    CARD_TAX = "card-tax"
    DEFENCE_REROLL = "defence-reroll"
    DICE_PER_FATIGUE = "dice-per-fatigue"
    DISTANT_GLYPHS = "distant-glyphs"
    FATIGUE_EACH_TURN = "fatigue-each-turn"
    FATIGUE_WHEN_WOUNDED = "fatigue-when-wounded"
    FREE_SURGES = "free-surges"
    HOOK = "hook"
    MAGIC_DAMAGE = "magic-damage"
    POWER_DICE = "power-dice"
    RUNES_IN_ARMOR = "runes-in-armor"
    RUNNING_ATTACK = "running-attack"
    SELF_HEALING = "self-healing"
    UNSEEN_DAMAGE = "unseen-damage"


class HeroSheet(Entry):
    fixed = ("fighting", "subterfuge", "wizardry")
    wounds: Life
    fatigue: Small
    armor: Small = 0
    speed: Small
    melee: Power = 0
    ranged: Power = 0
    magic: Power = 0
    fighting: Small = 0
    subterfuge: Small = 0
    wizardry: Small = 0
    conquest: Annotated[Small, Field(title="Conquest value")]
    ability: Note = ""
    knack: Annotated[Knack, Field(title="What the app applies")] = Knack.REMINDER_ONLY
    amount: Annotated[Small, Field(title="By how much")] = 1

    def has(self, knack: Knack) -> int:
        return self.amount if self.knack is knack else 0


class Slot(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"
    MAGIC = "magic"
    SHIELD = "shield"
    ARMOR = "armor"
    OTHER = "other"
    POTION = "potion"


class Item(Armed):
    kind: Slot = Slot.MELEE
    hands: Pair = 1
    armor: Small = 0
    damage_surges: Annotated[Small, Field(title="Surges for more damage")] = 0
    damage_gain: Annotated[Small, Field(title="Damage that they buy")] = 1
    range_surges: Annotated[Small, Field(title="Surges for more range")] = 0
    range_gain: Annotated[Small, Field(title="Range that they buy")] = 1
    off_hand_damage: Annotated[Small, Field(title="Off-hand damage")] = 0
    off_hand_surges: Annotated[Small, Field(title="Off-hand surges")] = 0
    prevents: Annotated[Small, Field(title="Wounds that a shield stops")] = 0
    rune: Annotated[bool, Field(title="It is a rune")] = False
    bars_runes: Annotated[bool, Field(title="It bars runes")] = False
    top_speed: Annotated[Small, Field(title="Top speed (0: none)")] = 0
    text: Annotated[Note, Field(title="Anything else")] = ""

    @property
    def trait(self) -> Trait | None:
        return Trait.__members__.get(self.kind.name)

    @property
    def is_relic(self) -> bool:
        """It can be neither sold nor lost."""
        return isinstance(self, Treasure) and self.grade is Grade.RELIC


class Ware(Item):
    fixed = ("kind", "copies", "ward", "heals", "refreshes")
    cost: Annotated[int, Field(ge=0, le=999)]
    copies: Annotated[int | None, Field(title="Copies (empty for no limit)", ge=1, le=99)] = None
    ward: Annotated[bool, Field(title="It stops a wound for each fatigue paid")] = False
    heals: Small = 0
    refreshes: bool = False


class Grade(StrEnum):
    COPPER = "copper"
    SILVER = "silver"
    GOLD = "gold"
    RELIC = "relic"


class Treasure(Item):
    """The built-in pack has none: the players enter each as they find it."""

    grade: Grade = Grade.COPPER


class CardType(StrEnum):
    EVENT = "event"
    SPAWN = "spawn"
    TRAP = "trap"
    POWER = "power"


class Effect(StrEnum):
    AIM = "aim"
    DODGE = "dodge"
    DOUBLE_SPEED = "double-speed"
    DOUBLE_ATTACKS = "double-attacks"
    SHORT_SIGHT = "short-sight"
    SPAWN = "spawn"
    PIT = "pit"
    BLAST = "blast"
    GAS = "gas"
    MIMIC = "mimic"
    MONKEY = "monkey"
    CHARM = "charm"
    BETTER_TRAPS = "better-traps"
    PROMOTE = "promote"
    HORDE = "horde"
    POWER_DIE = "power-die"
    EXTRA_CARD = "extra-card"


class Moment(StrEnum):
    """When a card can be played."""

    TURN_START = "turn-start"
    ACTIVATION = "activation"
    MONSTER_ATTACK = "monster-attack"
    HERO_ATTACK = "hero-attack"
    SPACE = "space"
    DOOR = "door"
    CHEST = "chest"


class Card(Entry):
    fixed = (
        "copies",
        "type",
        "effect",
        "moment",
        "monster",
        "normals",
        "masters",
        "wounds",
        "dice",
        "per_surge",
    )
    copies: Annotated[int, Field(ge=1, le=DECK)]
    type: CardType
    effect: Effect
    moment: Moment
    cost: Annotated[int, Field(ge=0, le=99)]
    discard: Annotated[Small, Field(title="Threat when discarded")]
    text: Note
    monster: str = ""
    normals: Small = 0
    masters: Small = 0
    wounds: Small = 0
    dice: Power = 0
    per_surge: Small = 0


class LargeNumber(Number):
    value: Annotated[int, Field(ge=0, le=9999)]


class QuestCard(Entry):
    objective: Annotated[Name, Field(title="Objective")]


NUMBERS = (
    *("conquest", "glyph", "master-coins", "money-marker", "training", "skill", "dodge-dice", "town-heal"),
    *("copper", "silver", "gold", "starting-cards", "breath"),
)


class DescentPack(Pack):
    growing = ("heroes", "shop", "treasures")
    unlisted = ("cards", "monsters")

    heroes: Annotated[dict[str, HeroSheet], Field(title="Heroes", min_length=4)]
    shop: Annotated[dict[str, Ware], Field(title="Shop")]
    treasures: Annotated[dict[str, Treasure], Field(title="Treasures")]
    monsters: Annotated[dict[str, MonsterCard], Field(title="Monsters")]
    cards: Annotated[dict[str, Card], Field(title="Overlord cards")]
    dice: Annotated[dict[str, Dice], Field(title="Dice")]
    quests: Annotated[dict[str, QuestCard], Field(title="Quests")]
    numbers: Annotated[dict[str, LargeNumber], Field(title="Numbers")]

    @model_validator(mode="after")
    def _has_what_the_rules_name(self) -> Self:
        breeds = {id.removesuffix("-master") for id in self.monsters}
        breeds |= {breed for card in self.cards.values() for breed in card.monster.split()}
        needed = [f"monsters.{breed}{rank}" for breed in sorted(breeds) for rank in ("", "-master")]
        needed += [f"dice.{colour}" for colour in (*MAIN_DIE.values(), "green", "yellow", POWER)]
        needed += ["quests.custom", *(f"numbers.{id}" for id in NUMBERS)]
        known = dict(self.entries())
        if missing := [key for key in needed if key not in known]:
            raise ValueError(f"{missing[0]} is missing")
        if sum(card.copies for card in self.cards.values()) != DECK:
            raise ValueError(f"the Overlord deck must hold {DECK} cards")
        return self

    def number(self, id: str) -> int:
        return self.numbers[id].value

    def item(self, key: str) -> Item:
        kind, _, id = key.partition(".")
        return self.shop[id] if kind == "shop" else self.treasures[id]
