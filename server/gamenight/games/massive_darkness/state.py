"""Everything that a table of Massive Darkness 2 remembers.

Its heroes, enemies and companions are defined in `rules/figures.py`, and imported from here like the rest.
"""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from gamenight.engine import (
    HOST,
    Amount,
    Command,
    Kind,
    Name,
    Packed,
    Step,
    StoredText,
    _,
    likeness,
    pgettext,
)
from gamenight.games.massive_darkness.options import DarknessOptions, QuestId
from gamenight.games.massive_darkness.pack.entries import DarknessPack
from gamenight.games.massive_darkness.rules.combat.attack import Attack, RolledFace
from gamenight.games.massive_darkness.rules.figures import Companion as Companion
from gamenight.games.massive_darkness.rules.figures import Enemy as Enemy
from gamenight.games.massive_darkness.rules.figures import EnemyKind as EnemyKind
from gamenight.games.massive_darkness.rules.figures import HeldSkill as HeldSkill
from gamenight.games.massive_darkness.rules.figures import Hero as Hero
from gamenight.games.massive_darkness.rules.figures import HeroAttack as HeroAttack
from gamenight.games.massive_darkness.rules.figures import ManipulationRoll as ManipulationRoll
from gamenight.games.massive_darkness.rules.figures import NamedTokens as NamedTokens
from gamenight.games.massive_darkness.rules.figures import names_of as names_of
from gamenight.games.massive_darkness.rules.heroes.naming import free_name
from gamenight.games.massive_darkness.rules.nightmare.lair import Lair
from gamenight.games.massive_darkness.rules.quests.progress import (
    DarkRideProgress,
    HadesProgress,
    Progress,
    ScorpionKingProgress,
)

_MOST_REMINDERS = 24


class Phase(StrEnum):
    SETUP = "Setup"
    HERO = "Hero Phase"
    ENEMY = "Enemy Phase"
    LEVEL_UP = "Level Up Phase"
    DARKNESS = "Darkness Phase"

    @property
    def label(self) -> str:
        return _PHASES[self]


_PHASES = {
    Phase.SETUP: _("Setup"),
    Phase.HERO: _("Hero Phase"),
    Phase.ENEMY: _("Enemy Phase"),
    Phase.LEVEL_UP: _("Level Up Phase"),
    Phase.DARKNESS: _("Darkness Phase"),
}


class Result(StrEnum):
    WON = "won"
    LOST = "lost"

    @property
    def label(self) -> str:
        return _RESULTS[self]


_RESULTS = {
    Result.WON: pgettext("a quest", "won"),
    Result.LOST: pgettext("a quest", "lost"),
}


class Rarity(StrEnum):
    COMMON = "Common"
    RARE = "Rare"
    EPIC = "Epic"

    @property
    def key(self) -> str:
        """Its part of an offer's key."""
        return self.name.lower()

    @property
    def label(self) -> str:
        return _RARITIES[self]


_RARITIES = {
    Rarity.COMMON: _("Common"),
    Rarity.RARE: _("Rare"),
    Rarity.EPIC: _("Epic"),
}


class SkillDeck(BaseModel):
    """Every card in the game is in the deck, in the row, or with a hero."""

    deck: list[str] = Field(default_factory=list)
    row: list[str] = Field(default_factory=list)
    level: int = 0
    """The highest Dungeon Level whose campaign card has been added."""


class Tray(BaseModel):
    """The latest roll of attack or defence dice."""

    id: int = 0
    seat: int
    faces: list[RolledFace]
    entered: bool


class Reminder(BaseModel):
    """What an attack, a kill or a chest leaves for the players to do."""

    hero: int | None
    """None if it is for everyone."""
    text: StoredText


class Fight(BaseModel):
    boss: str
    space: Annotated[int, Field(ge=1)] = 1


class Quest(BaseModel):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    id: QuestId
    name: Name | None = None
    objectives: list[str] = Field(default_factory=list)
    """This and the name are what the players typed. Without them, the pack's are used."""
    completed: list[int] = Field(default_factory=list)
    rewrites: int = 0
    """How often typed objectives have given their places to others."""
    round: Amount = 0
    phase: Phase = Phase.SETUP
    marker: int = 1
    space_due: bool = False
    """The marker has moved, and the icons below it are still to be resolved."""
    tokens_added: list[Rarity] = Field(default_factory=list)
    """To the bag, by the track. They last for this quest."""
    nightmare_done: bool = False
    lifebringers: Amount = 0
    lifebringers_owed: Amount = 0
    """Those that a shrinking party had spent and so could not give up. They come off its next gain."""
    enemies: list[Enemy] = Field(default_factory=list)
    cultists_on_top: list[str] = Field(default_factory=list)
    lair: Lair | None = None
    progress: Annotated[Progress | None, Field(alias="tale")] = None
    fight: Fight | None = None
    companions: list[Companion] = Field(default_factory=list)
    next_mob_rests: bool = False
    """Buer spawns it, so it does not activate this round."""
    instruction: StoredText = ""
    """What to do on the real board now. It stays on screen until the phase ends."""
    attacks: list[Attack] = Field(default_factory=list)
    """Those that are yet to be applied."""
    reminders: list[Reminder] = Field(default_factory=list)
    """They go when the phase ends."""
    next_tapped: bool = False
    """While an enemy's question was open."""
    result: Result | None = None
    ending: StoredText = ""
    players: dict[int, str | None] = Field(default_factory=dict)
    """The seats that have taken part, each with its hero's class. It is complete once there is a result."""


class Attempt(BaseModel):
    quest: QuestId
    name: StoredText
    result: Result


class State(Packed[DarknessPack]):
    options: DarknessOptions
    seats: list[int]
    heroes: list[Hero] = Field(default_factory=list)
    """The party, as every rule counts it."""
    sitting_out: list[Hero] = Field(default_factory=list)
    quest: Quest
    skills: SkillDeck = Field(default_factory=SkillDeck)
    bag: dict[Rarity, Amount]
    last_draw: StoredText = ""
    tray: Tray | None = None
    figures_ever: int = 0
    """Numbers heroes, enemies and companions, so that a late tap never lands on a newcomer."""
    trays_ever: int = 0
    attacks_ever: int = 0
    attempts: list[Attempt] = Field(default_factory=list)
    extra_lifebringer: bool = False
    outcome: Result | None = None

    @model_validator(mode="after")
    def _number_the_twins(self) -> Self:
        """A saved table may hold figures of one name."""
        seen = set()
        for figure in self.figures:
            if likeness(figure.name) in seen:
                figure.name = self.name_for(figure.name, figure)
            seen.add(likeness(figure.name))
        return self

    @property
    def everyone(self) -> tuple[int, ...]:
        """Who is asked what anybody may answer. A seat whose heroes all sit out is left in peace."""
        away = {hero.seat for hero in self.sitting_out} - {hero.seat for hero in self.heroes}
        return HOST, *(seat for seat in self.seats if seat not in away)

    @property
    def all_heroes(self) -> list[Hero]:
        """With those who sit out, in the order that they joined."""
        if not self.sitting_out:
            return self.heroes
        return sorted([*self.heroes, *self.sitting_out], key=lambda hero: hero.id)

    @property
    def figures(self) -> list[Hero | Enemy | Companion]:
        return [*self.all_heroes, *self.quest.enemies, *self.quest.companions]

    @property
    def standing_heroes(self) -> list[Hero]:
        return [hero for hero in self.heroes if not hero.ko]

    @property
    def dungeon_level(self) -> int:
        return max(hero.level for hero in self.all_heroes)

    @property
    def tier(self) -> int:
        """The lowest Dungeon Level of the decks in use. Each tier has its Cultists."""
        return next(level for level in range(self.dungeon_level, 0, -1) if str(level) in self.pack.cultists)

    @property
    def attempt(self) -> str:
        """Names the quest in a key, so that a late tap misses a campaign's next. The first needs none."""
        return str(len(self.attempts) or "")

    @property
    def between_quests(self) -> bool:
        """From the result of a campaign's quest until the next one's first round."""
        return bool(self.attempts) and (self.quest.result is not None or self.quest.phase is Phase.SETUP)

    @property
    def lair(self) -> Lair:
        assert self.quest.lair is not None
        return self.quest.lair

    @property
    def fight(self) -> Fight:
        assert self.quest.fight is not None
        return self.quest.fight

    def hero(self, id: int) -> Hero:
        return next(hero for hero in self.all_heroes if hero.id == id)

    def sits_out(self, id: int) -> bool:
        return any(hero.id == id for hero in self.sitting_out)

    def enemy(self, id: int) -> Enemy:
        return next(enemy for enemy in self.quest.enemies if enemy.id == id)

    def fighter(self, id: int) -> Hero | Enemy | None:
        """None once it has left."""
        fighters: list[Hero | Enemy] = [*self.heroes, *self.quest.enemies]
        return next((fighter for fighter in fighters if fighter.id == id), None)

    def heroes_of(self, seat: int) -> list[Hero]:
        """The host may keep anybody's books."""
        return [hero for hero in self.heroes if seat in (HOST, hero.seat)]

    def all_heroes_of(self, seat: int) -> list[Hero]:
        return [hero for hero in self.all_heroes if seat in (HOST, hero.seat)]

    def name_for(self, wanted: str, figure: Hero | Enemy | Companion | None = None) -> str:
        """A name that no other figure has: for this one, or for a newcomer."""
        return free_name(wanted, (other.name for other in self.figures if other is not figure))

    def remind(self, hero: Hero | None, *lines: str) -> None:
        """They take the place of that hero's earlier ones, which nobody else's doing removes."""
        whom, quest = hero.id if hero else None, self.quest
        quest.reminders = [reminder for reminder in quest.reminders if reminder.hero != whom]
        self.remind_also(hero, *lines)

    def remind_also(self, hero: Hero | None, *lines: str) -> None:
        added = [Reminder(hero=hero.id if hero else None, text=line) for line in lines]
        self.quest.reminders = [*self.quest.reminders, *added][-_MOST_REMINDERS:]

    def next_id(self) -> int:
        self.figures_ever += 1
        return self.figures_ever


def scorpion_king_progress(state: State) -> ScorpionKingProgress:
    assert isinstance(state.quest.progress, ScorpionKingProgress)
    return state.quest.progress


def hades_progress(state: State) -> HadesProgress:
    assert isinstance(state.quest.progress, HadesProgress)
    return state.quest.progress


def dark_ride_progress(state: State) -> DarkRideProgress:
    assert isinstance(state.quest.progress, DarkRideProgress)
    return state.quest.progress


class QuestStep(Step[State]):
    family = "massive-darkness"


class HeroCommand(Command[State]):
    hero: int


class EnemyCommand(Command[State]):
    kind = Kind.TRACK
    enemy: int

    def target(self, state: State) -> Enemy:
        return state.enemy(self.enemy)
