"""The kinds of entry in this game's pack. The built-in values are in pack.toml."""

from collections.abc import Sequence
from enum import StrEnum
from types import MappingProxyType
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from gamenight.engine import DieEntry, Entry, EntryKey, Note, Number, Pack, _, pgettext, six_faces
from gamenight.games.massive_darkness.options import CAMPAIGN, DARKBRINGER, QuestId
from gamenight.games.massive_darkness.pack.darkbringer import Boss, CardNumber, Construct, EnemyCard, River
from gamenight.games.massive_darkness.pack.enemy_cards import MobCard, MonsterCard, OmittedCard
from gamenight.games.massive_darkness.pack.faces import describe, symbols_on
from gamenight.games.massive_darkness.pack.pools import Colour

STONES = 14


class Effect(StrEnum):
    NOTHING = "nothing"
    MOBS = "mobs"
    ROAMING_MONSTER = "roaming-monster"
    RARE_TREASURE = "rare-treasure"
    EPIC_TREASURE = "epic-treasure"

    @property
    def label(self) -> str:
        return _EFFECTS[self]


_EFFECTS = {
    Effect.NOTHING: _("Nothing"),
    Effect.MOBS: _("Mobs"),
    Effect.ROAMING_MONSTER: _("Roaming monster"),
    Effect.RARE_TREASURE: _("Rare treasure"),
    Effect.EPIC_TREASURE: _("Epic treasure"),
}


class Space(Entry):
    """The top of a space, which both tracks share. Ids count from 1."""

    fixed = ("name", "loop")
    effect: Annotated[Effect, Field(title=_("Top effect"))] = Effect.NOTHING
    loop: Annotated[bool, Field(title=_("Loop"))] = False
    """On the back of the track, where the marker goes round for ever."""


class Icons(Entry):
    """What the Draconic track shows below the space with the same id."""

    fixed = ("name",)
    skill: Annotated[bool, Field(title=_("Gain a Draconic skill"))] = False
    marks: Annotated[int, Field(title=_("Draconic Marks"), ge=0, le=9)] = 0
    manipulation: Annotated[bool, Field(title=_("Draconic Manipulation"))] = False


class Drawback(StrEnum):
    TAKE_WOUNDS = "take-wounds"
    LOSE_MANA = "lose-mana"
    LOSE_XP = "lose-xp"
    GAIN_FIRE = "gain-fire"
    GAIN_FROST = "gain-frost"
    MIND_CONTROL = "mind-control"
    OTHER = "other"

    @property
    def label(self) -> str:
        return _DRAWBACKS[self]


_DRAWBACKS = {
    Drawback.TAKE_WOUNDS: _("Take Wounds"),
    Drawback.LOSE_MANA: _("Lose Mana"),
    Drawback.LOSE_XP: _("Lose XP"),
    Drawback.GAIN_FIRE: _("Gain Fire"),
    Drawback.GAIN_FROST: _("Gain Frost"),
    Drawback.MIND_CONTROL: _("Mind Control"),
    Drawback.OTHER: _("Other"),
}


class Skill(Entry):
    worded = ("name", "ability", "other")
    fixed = ("level",)
    ability: Annotated[Note, Field(title=_("Ability"))] = ""
    drawback: Annotated[Drawback, Field(title=_("Drawback, for each claw"))] = Drawback.OTHER
    amount: Annotated[int, Field(title=_("How many"), ge=1, le=9)] = 1
    other: Annotated[Note, Field(title=_("If other, its text"))] = ""
    level: Annotated[int, Field(title=_("A campaign adds it at Dungeon Level (0: always)"), ge=0, le=10)] = 0

    @property
    def is_unread(self) -> bool:
        """Nobody has entered its drawback, as when it is only a photo."""
        return self.drawback is Drawback.OTHER and not self.other

    @property
    def plain_name(self) -> str:
        """For the real card that takes this stand-in's place, if nobody types its name."""
        if self.level:
            return self.name
        return _("Draconic skill {number}", number=self.id.removeprefix("card-").lstrip("0"))


class Rune(StrEnum):
    """Named after the corner whose Rune Stone shows it."""

    NORTH_WEST = "north-west"
    NORTH_EAST = "north-east"
    SOUTH_EAST = "south-east"
    SOUTH_WEST = "south-west"
    NONE = "none"

    @property
    def label(self) -> str:
        return _RUNES[self]


_RUNES = {
    Rune.NORTH_WEST: pgettext("rune", "North west"),
    Rune.NORTH_EAST: pgettext("rune", "North east"),
    Rune.SOUTH_EAST: pgettext("rune", "South east"),
    Rune.SOUTH_WEST: pgettext("rune", "South west"),
    Rune.NONE: pgettext("rune", "None"),
}


class Loot(StrEnum):
    SKILL = "skill"
    TWO_TREASURES = "two-treasures"
    THREE_TREASURES = "three-treasures"
    NONE = "none"

    @property
    def label(self) -> str:
        return _LOOT[self]


_LOOT = {
    Loot.SKILL: pgettext("loot", "Skill"),
    Loot.TWO_TREASURES: pgettext("loot", "Two treasures"),
    Loot.THREE_TREASURES: pgettext("loot", "Three treasures"),
    Loot.NONE: pgettext("loot", "None"),
}


class StoneFace(Entry):
    fixed = ("name",)
    rune: Annotated[Rune, Field(title=_("It matches the Rune Stone in the"))]
    loot: Annotated[Loot, Field(title=_("Loot"))]


class Dice(DieEntry):
    fixed = ("name", "campaign")
    faces: Annotated[Note, Field(title=_("Six faces, such as: blank, sword, 2 swords + mana"))]
    campaign: Annotated[bool, Field(title=_("Campaign"))] = False

    @field_validator("faces")
    @classmethod
    def _six_faces(cls, typed: str) -> str:
        return ", ".join(describe(symbols_on(face)) for face in six_faces(typed))


class Level(Entry):
    fixed = ("name",)
    cost: Annotated[int, Field(title=_("XP it costs"), ge=1, le=99)]
    health: Annotated[int, Field(title=_("Max Health gained"), ge=0, le=9)] = 0
    mana: Annotated[int, Field(title=_("Max Mana gained"), ge=0, le=9)] = 0


class CultistCard(Entry):
    """Its id is the lowest Dungeon Level of its tier."""

    fixed = ("name",)
    health: Annotated[int, Field(title=_("Health per figure"), ge=1, le=99)]


class QuestCard(Entry):
    worded = ("name", "objectives")
    objectives: Annotated[Note, Field(title=_("Objectives, one to a line"))]


class Label(Entry):
    """Nothing but a name."""


class Reading(Entry):
    """A number on an enemy's card that the rules omit, and that the players have read off it."""

    value: Annotated[int, Field(title=_("Value"), ge=1, le=9)]


_UNNAMED_RUNES: dict[str, str] = {
    Rune.NORTH_WEST: pgettext("rune", "First"),
    Rune.NORTH_EAST: pgettext("rune", "Second"),
    Rune.SOUTH_EAST: pgettext("rune", "Third"),
    Rune.SOUTH_WEST: pgettext("rune", "Fourth"),
}


class RuneStone(Label):
    @property
    def plain_name(self) -> str:
        return _UNNAMED_RUNES.get(self.id, "")


class DarknessPack(Pack):
    growing = ("skills", "classes", "readings", "mobs", "monsters", "omitted")
    owned = ("readings", "omitted")
    sequences = ("icons", "spaces")
    former_stand_ins = MappingProxyType(
        {
            "spaces.3": {"effect": Effect.MOBS},
            "spaces.5": {"effect": Effect.ROAMING_MONSTER},
            "spaces.10": {"effect": Effect.MOBS},
            "spaces.11": {"effect": Effect.NOTHING},
            "spaces.12": {"effect": Effect.ROAMING_MONSTER},
        }
    )

    icons: Annotated[dict[str, Icons], Field(title=_("Draconic track"))]
    spaces: Annotated[dict[str, Space], Field(title=_("Darkness track"))]
    skills: Annotated[dict[str, Skill], Field(title=_("Draconic skills"))]
    stones: Annotated[
        dict[str, StoneFace], Field(title=_("Dragon Stones"), min_length=STONES, max_length=STONES)
    ]
    runes: Annotated[dict[str, RuneStone], Field(title=_("Rune Stones"))]
    cultists: Annotated[dict[str, CultistCard], Field(title=_("Cultists"))]
    mobs: Annotated[dict[str, MobCard], Field(title=_("Mobs"), default_factory=dict)]
    monsters: Annotated[dict[str, MonsterCard], Field(title=_("Roaming Monsters"), default_factory=dict)]
    quests: Annotated[dict[str, QuestCard], Field(title=_("Quests"))]
    levels: Annotated[dict[str, Level], Field(title=_("Hero levels"))]
    classes: Annotated[dict[str, Label], Field(title=_("Classes"))]
    dice: Annotated[dict[str, Dice], Field(title=_("Dice"))]
    numbers: Annotated[dict[str, Number], Field(title=_("Numbers"))]
    bosses: Annotated[dict[str, Boss], Field(title=_("Bosses"))]
    rivers: Annotated[dict[str, River], Field(title=_("The Soul River"))]
    boss_dice: Annotated[dict[str, Dice], Field(title=_("Hades' die"))]
    enemies: Annotated[dict[str, EnemyCard], Field(title=_("Darkbringer's enemies"))]
    readings: Annotated[dict[str, Reading], Field(title=_("Their numbers that the rules omit"))]
    omitted: Annotated[
        dict[str, OmittedCard], Field(title=_("Dice and abilities that the rules omit"), default_factory=dict)
    ]
    constructs: Annotated[dict[str, Construct], Field(title=_("Constructs"))]
    legends: Annotated[dict[str, Label], Field(title=_("Heroes with rules of their own"))]

    @model_validator(mode="after")
    def _has_what_the_rules_name(self) -> Self:
        track = [str(space) for space in range(1, max(len(self.spaces), 1) + 1)]
        needed: dict[str, Sequence[str]] = {
            "spaces": track,
            "icons": track,
            "runes": [rune for rune in Rune if rune is not Rune.NONE],
            "cultists": ["1"],
            "quests": [QuestId.CUSTOM, *CAMPAIGN],
            "bosses": [*DARKBRINGER, "dragon-one-shot", "dragon-campaign"],
            "rivers": ["dark-ride"],
            "boss_dice": ["judgement"],
            "levels": [str(level) for level in range(2, 11)],
            "dice": ["dragon", *Colour],
            "numbers": NUMBERS,
        }
        for kind, ids in needed.items():
            if missing := [id for id in ids if id not in self.of_kind(kind)]:
                raise ValueError(_("{entry} is missing", entry=EntryKey(kind, missing[0])))
        if not all(id.isdecimal() for id in self.cultists):
            raise ValueError(_("the ids of cultists are Dungeon Levels"))
        return self

    def label(self, key: str) -> str:
        """Cards of one name differ by their level, which says more than a running number does."""
        entry = self.entry(key)
        if isinstance(entry, MobCard | MonsterCard | Skill) and entry.level:
            return _("{card}, from level {level}", card=entry.name, level=entry.level)
        return super().label(key)

    def places(self, kind: str) -> dict[str, str] | None:
        if kind == "omitted":
            cards = {f"cultists-{id}": card.name for id, card in self.cultists.items()}
            cards |= {f"bosses-{id}": card.name for id, card in self.bosses.items()}
            return cards | {f"enemies-{id}": card.name for id, card in self.enemies.items()}
        if kind != "readings":
            return None
        places: dict[str, str] = {}
        for card in self.enemies.values():
            if card.number(CardNumber.ACTIVATION) is None:
                places[card.reading_id(CardNumber.ACTIVATION)] = _("{card}: activation", card=card.name)
            if card.number(CardNumber.ABILITY) is None:
                places[card.reading_id(CardNumber.ABILITY)] = _("{card}: ability", card=card.name)
        return places

    @property
    def hero_classes(self) -> dict[str, Label]:
        return self.classes | self.legends

    def number(self, id: str) -> int:
        return self.numbers[id].value


NUMBERS = (
    *("hero-health", "hero-mana", "revival-health"),
    *("lifebringers-1", "lifebringers-3", "lifebringers-5"),
    *("xp-figure", "xp-leader", "xp-roaming"),
    *("bag-common", "bag-rare", "campaign-common", "campaign-rare"),
    *("most-yellow", "most-orange", "most-purple", "most-blue", "most-black", "most-minions"),
    *("fountain-health", "chest-tokens", "chest-cards", "greater-chest-tokens", "greater-chest-cards"),
)
