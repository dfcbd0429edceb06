"""The kinds of entry in this game's pack. The built-in values are in pack.toml."""

import re
from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import cached_property
from types import MappingProxyType
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from gamenight import limits
from gamenight.engine import (
    DieEntry,
    Entry,
    Lack,
    Misfit,
    Name,
    Note,
    Number,
    Pack,
    name_and_id,
    six_faces,
    with_id,
)
from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.abilities import ranks_in, written
from gamenight.games.descent.pack.faces import POWER
from gamenight.games.descent.pack.monster_types import Breeds, portrait
from gamenight.games.descent.pack.overlord_cards import Card, CardType, Effect, Small

FEWEST_CARDS, MOST_CARDS = 20, 200
"""Powers stay on the table, so the fewest leaves them out: a full hand must leave cards to draw."""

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
    noun = "normal monster"
    fixed = ("name", "master")
    mentions = MappingProxyType({"breed": "monsters"})
    hidden = ("breed",)
    master: Annotated[bool, Field(title="It is a master")] = False
    attack: Trait
    speed: Small
    armor: Small
    wounds_2: Annotated[Life, Field(title="Wounds, 2 players")]
    wounds_3: Annotated[Life, Field(title="Wounds, 3 players")]
    wounds_4: Annotated[Life, Field(title="Wounds, 4 players")]
    wounds_5: Annotated[Life, Field(title="Wounds, 5 players")]
    spaces: Annotated[int, Field(title="Spaces: 1, 2, 4 or 6", ge=1, le=6)] = 1
    text: Annotated[Note, Field(title="Anything else")] = ""
    breed: Annotated[Note, Field(exclude_if=lambda breed: not breed)] = ""
    """A master's normal monster."""

    @property
    def art(self) -> str:
        return portrait(self.id) or "spawn"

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


class LargeNumber(Number):
    value: Annotated[int, Field(ge=0, le=9999)]


class QuestCard(Entry):
    objective: Annotated[Name, Field(title="Objective")]


NUMBERS = (
    *("conquest", "glyph", "master-coins", "money-marker", "training", "skill", "dodge-dice", "town-heal"),
    *("copper", "silver", "gold", "starting-cards", "breath"),
)


class DescentPack(Pack):
    growing = ("heroes", "shop", "treasures", "monsters", "cards")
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
        needed = [f"dice.{colour}" for colour in (*MAIN_DIE.values(), "green", "yellow", POWER)]
        needed += ["quests.custom", *(f"numbers.{id}" for id in NUMBERS)]
        if missing := [
            key for key in needed if key.partition(".")[2] not in self.of_kind(key.partition(".")[0])
        ]:
            raise ValueError(f"{missing[0]} is missing")
        if all(card.master for card in self.monsters.values()):
            raise ValueError("the game needs at least one normal monster")
        if sum(self.cards[id].type is not CardType.POWER for id in self.deck) < FEWEST_CARDS:
            raise ValueError(f"the Overlord's deck needs at least {FEWEST_CARDS} cards besides its powers")
        if len(self.deck) > MOST_CARDS:
            raise ValueError(f"the Overlord's deck holds at most {MOST_CARDS} cards")
        return self

    @cached_property
    def _by_name(self) -> Breeds:
        return Breeds(self.monsters)

    @cached_property
    def breeds(self) -> Breeds:
        masters = (card for card in self.monsters.values() if card.master)
        return Breeds(self.monsters, {card.id: id for card in masters for id in self._normals(card, "breed")})

    def names_in(self, entry: Entry, column: str) -> list[str]:
        if isinstance(entry, MonsterCard) and not (entry.master and entry.breed):
            breed = entry.master and self._by_name.within(entry.name)
            return [with_id("", breed)] if breed else []
        if all(name_and_id(name)[1] for name in super().names_in(entry, column)):
            return super().names_in(entry, column)
        found = self._by_name.named(getattr(entry, column))
        return [with_id("", breed) if breed else name for name, breed in found.items()]

    def _normals(self, entry: Entry, column: str) -> list[str]:
        return [id for id in dict.fromkeys(self.mentioned(entry, column)) if not self.monsters[id].master]

    def brought_by(self, card: Card) -> list[str]:
        return self._normals(card, "monster")

    @cached_property
    def deck(self) -> tuple[str, ...]:
        """A card whose monster is disabled stays in the box."""
        whole = [card for card in self.cards.values() if not card.monster or self._can_bring(card)]
        return tuple(sorted(card.id for card in whole for _ in range(card.copies)))

    def _can_bring(self, card: Card) -> bool:
        breeds = self.brought_by(card)
        return bool(breeds) and not (card.masters and breeds[0] not in self.breeds.masters)

    def lacks(self, whole: Self) -> Iterator[Lack]:
        for card in self.cards.values():
            gone = [id for id in whole.brought_by(card) if id not in self.monsters]
            if card.masters and not gone and not self._can_bring(card):
                gone = [
                    whole.breeds.masters[id] for id in whole.brought_by(card) if id in whole.breeds.masters
                ]
            if gone:
                names = " and ".join(whole.monsters[id].name for id in gone)
                what = (
                    "no longer brings"
                    if self._can_bring(card)
                    else "stays out of the Overlord's deck without"
                )
                yield Lack(
                    f"cards.{card.id}", tuple(f"monsters.{id}" for id in gone), f"{card.name} {what} {names}."
                )
        for master, breed in whole.breeds.of_master.items():
            if master in self.monsters and breed not in self.monsters:
                sentence = (
                    f"{self.monsters[master].name} cannot be placed without {whole.monsters[breed].name}."
                )
                yield Lack(f"monsters.{master}", (f"monsters.{breed}",), sentence)

    def following(self, names: Mapping[str, str]) -> Iterator[tuple[str, dict[str, str]]]:
        for breed, id in self.breeds.masters.items():
            if (new := names.get(f"monsters.{breed}")) and not portrait(id):
                old = re.escape(self.monsters[breed].name)
                name = new.join(re.split(old, self.monsters[id].name, maxsplit=1, flags=re.I))
                if len(name) <= limits.NAME_LENGTH:
                    yield f"monsters.{id}", {"name": name}

    def check_entry(self, entry: Entry) -> None:
        if isinstance(entry, MonsterCard) and not portrait(entry.id) and self.breeds.is_shared(entry.name):
            raise Misfit("name", "another monster has that name")
        if isinstance(entry, MonsterCard) and entry.master:
            self._check_master(entry)
        elif isinstance(entry, Card) and entry.monster:
            self._check_monsters_on(entry)

    def _check_master(self, card: MonsterCard) -> None:
        if (breed := self.breeds.of_master.get(card.id)) is None:
            raise Misfit("name", "a master is named after a normal monster in the box, as in Master Ogre")
        if (other := self.breeds.masters[breed]) != card.id:
            raise Misfit(
                "name", f"{self.monsters[breed].name} has a master already: {self.monsters[other].name}"
            )

    def _check_monsters_on(self, card: Card) -> None:
        super().check_entry(card)
        for id in self.mentioned(card, "monster"):
            if self.monsters[id].master:
                raise Misfit("monster", f"no normal monster is called {self.monsters[id].name}")
        if len({link.id for link in card.links}) > 1 and card.effect is not Effect.HORDE:
            raise Misfit("monster", "name one monster")
        if (breeds := self.brought_by(card)) and not self._can_bring(card):
            raise Misfit("masters", f"{self.monsters[breeds[0]].name} has no master in the box")
        if not (breeds or card.links):
            raise Misfit("monster", "name one monster")

    def number(self, id: str) -> int:
        return self.numbers[id].value

    def item(self, key: str) -> Item:
        kind, _, id = key.partition(".")
        return self.shop[id] if kind == "shop" else self.treasures[id]
