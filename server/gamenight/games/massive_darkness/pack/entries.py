"""The kinds of entry in this game's pack. The built-in values are in pack.toml."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from gamenight.engine import DieEntry, Entry, Note, Number, Pack, six_faces
from gamenight.games.massive_darkness.options import CAMPAIGN, DARKBRINGER, QuestId
from gamenight.games.massive_darkness.pack.darkbringer import Boss, Construct, EnemyCard, River
from gamenight.games.massive_darkness.pack.faces import describe, symbols_on
from gamenight.games.massive_darkness.rules.nightmare.zones import CORNERS

STONES = 14


class Effect(StrEnum):
    NOTHING = "nothing"
    MOBS = "mobs"
    ROAMING_MONSTER = "roaming-monster"
    RARE_TREASURE = "rare-treasure"
    EPIC_TREASURE = "epic-treasure"


class Space(Entry):
    """The top of a space, which both tracks share. Ids count from 1."""

    fixed = ("name", "loop")
    effect: Annotated[Effect, Field(title="Top effect")] = Effect.NOTHING
    loop: bool = False
    """On the back of the track, where the marker goes round for ever."""


class Icons(Entry):
    """What the Draconic track shows below the space with the same id."""

    fixed = ("name",)
    skill: Annotated[bool, Field(title="Gain a Draconic skill")] = False
    marks: Annotated[int, Field(title="Draconic Marks", ge=0, le=9)] = 0
    manipulation: Annotated[bool, Field(title="Draconic Manipulation")] = False


class Drawback(StrEnum):
    TAKE_WOUNDS = "take-wounds"
    LOSE_MANA = "lose-mana"
    LOSE_XP = "lose-xp"
    GAIN_FIRE = "gain-fire"
    GAIN_FROST = "gain-frost"
    MIND_CONTROL = "mind-control"
    OTHER = "other"


class Skill(Entry):
    fixed = ("level",)
    ability: Note = ""
    drawback: Annotated[Drawback, Field(title="Drawback, for each claw")] = Drawback.OTHER
    amount: Annotated[int, Field(title="How many", ge=1, le=9)] = 1
    other: Annotated[Note, Field(title="If other, its text")] = ""
    level: Annotated[int, Field(title="A campaign adds it at Dungeon Level (0: always)", ge=0, le=10)] = 0


class Rune(StrEnum):
    """Named after the corner whose Rune Stone shows it."""

    NORTH_WEST = "north-west"
    NORTH_EAST = "north-east"
    SOUTH_EAST = "south-east"
    SOUTH_WEST = "south-west"
    NONE = "none"


class Loot(StrEnum):
    SKILL = "skill"
    TWO_TREASURES = "two-treasures"
    THREE_TREASURES = "three-treasures"
    NONE = "none"


class StoneFace(Entry):
    fixed = ("name",)
    rune: Annotated[Rune, Field(title="It matches the Rune Stone in the")]
    loot: Loot


class Dice(DieEntry):
    fixed = ("name", "campaign")
    faces: Annotated[Note, Field(title="Six faces, such as: blank, sword, 2 swords + mana")]
    campaign: bool = False

    @field_validator("faces")
    @classmethod
    def _six_faces(cls, typed: str) -> str:
        return ", ".join(describe(symbols_on(face)) for face in six_faces(typed))


class Level(Entry):
    fixed = ("name",)
    cost: Annotated[int, Field(title="XP it costs", ge=1, le=99)]
    health: Annotated[int, Field(title="Max Health gained", ge=0, le=9)] = 0
    mana: Annotated[int, Field(title="Max Mana gained", ge=0, le=9)] = 0


class CultistCard(Entry):
    """Its id is the lowest Dungeon Level of its tier."""

    fixed = ("name",)
    health: Annotated[int, Field(title="Health per figure", ge=1, le=99)]


class QuestCard(Entry):
    objectives: Annotated[Note, Field(title="Objectives, one to a line")]


class Label(Entry):
    """Nothing but a name."""


class Reading(Entry):
    value: Annotated[int, Field(ge=1, le=9)]


class DarknessPack(Pack):
    growing = ("skills", "classes", "readings")
    owned = ("readings",)

    icons: Annotated[dict[str, Icons], Field(title="Draconic track")]
    spaces: Annotated[dict[str, Space], Field(title="Darkness track")]
    skills: Annotated[dict[str, Skill], Field(title="Draconic skills")]
    stones: Annotated[
        dict[str, StoneFace], Field(title="Dragon Stones", min_length=STONES, max_length=STONES)
    ]
    runes: Annotated[dict[str, Label], Field(title="Rune Stones")]
    cultists: Annotated[dict[str, CultistCard], Field(title="Cultists")]
    quests: Annotated[dict[str, QuestCard], Field(title="Quests")]
    levels: Annotated[dict[str, Level], Field(title="Hero levels")]
    classes: Annotated[dict[str, Label], Field(title="Classes")]
    dice: Annotated[dict[str, Dice], Field(title="Dice")]
    numbers: Annotated[dict[str, Number], Field(title="Numbers")]
    bosses: Annotated[dict[str, Boss], Field(title="Bosses")]
    rivers: Annotated[dict[str, River], Field(title="The Soul River")]
    boss_dice: Annotated[dict[str, Dice], Field(title="Hades' die")]
    enemies: Annotated[dict[str, EnemyCard], Field(title="Darkbringer's enemies")]
    readings: Annotated[dict[str, Reading], Field(title="Their numbers that the rules omit")]
    constructs: Annotated[dict[str, Construct], Field(title="Constructs")]
    legends: Annotated[dict[str, Label], Field(title="Heroes with rules of their own")]

    @model_validator(mode="after")
    def _has_what_the_rules_name(self) -> Self:
        track = [str(space) for space in range(1, max(len(self.spaces), 1) + 1)]
        needed = {
            "spaces": track,
            "icons": track,
            "runes": CORNERS,
            "cultists": ["1"],
            "quests": [QuestId.CUSTOM, *CAMPAIGN],
            "bosses": [*DARKBRINGER, "dragon-one-shot", "dragon-campaign"],
            "rivers": ["dark-ride"],
            "boss_dice": ["judgement"],
            "levels": [str(level) for level in range(2, 11)],
            "dice": ["dragon"],
            "numbers": NUMBERS,
        }
        for kind, ids in needed.items():
            if missing := [id for id in ids if id not in self.of_kind(kind)]:
                raise ValueError(f"{kind}.{missing[0]} is missing")
        if not all(id.isdecimal() for id in self.cultists):
            raise ValueError("the ids of cultists are Dungeon Levels")
        return self

    def places(self, kind: str) -> dict[str, str] | None:
        if kind != "readings":
            return None
        numbers = {"power": "activation", "rider": "ability"}
        cards = self.enemies.values()
        return {
            f"{c.id}-{n}": f"{c.name}: {what}"
            for c in cards
            for n, what in numbers.items()
            if getattr(c, n) is None
        }

    @property
    def callings(self) -> dict[str, Label]:
        return self.classes | self.legends

    def number(self, id: str) -> int:
        return self.numbers[id].value


NUMBERS = (
    *("hero-health", "hero-mana", "revival-health"),
    *("lifebringers-1", "lifebringers-3", "lifebringers-5"),
    *("xp-figure", "xp-leader", "xp-roaming"),
    *("bag-common", "bag-rare", "campaign-common", "campaign-rare"),
)
