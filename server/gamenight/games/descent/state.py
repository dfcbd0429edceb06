"""Everything that a table of Descent remembers."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal, NamedTuple

from pydantic import Field

from gamenight.engine import HOST, Amount, Choice, Command, Packed, Step, StoredText, _, joined
from gamenight.games.descent.options import DescentOptions
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.pack.catalogue import Search
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.effects import IMMUNITIES, Gain, When
from gamenight.games.descent.pack.extras import with_extras
from gamenight.games.descent.pack.hero_sheets import HeroSheet
from gamenight.games.descent.pack.items import Grade, Item, Slot
from gamenight.games.descent.pack.monster_cards import MonsterCard
from gamenight.games.descent.pack.overlord_cards import Card, Effect
from gamenight.games.descent.rules.combat.declared_attack import Attack
from gamenight.games.descent.rules.components import labels
from gamenight.games.descent.rules.components.effect_cards import EffectCard, effects_of
from gamenight.games.descent.rules.components.figures import (
    Familiar,
    Figure,
    Held,
    Hero,
    Monster,
    Players,
    Presence,
)
from gamenight.games.descent.rules.map.dungeon import Dungeon, Walk
from gamenight.games.descent.rules.overlord.holdings import Overlord, Window
from gamenight.games.descent.rules.quests import starter
from gamenight.games.descent.rules.quests.quest import Chest, Prepared, Quest
from gamenight.games.descent.rules.rulesets import RULESETS, Ruleset
from gamenight.games.descent.rules.turns.allowances import Activation, Turn


class Phase(StrEnum):
    SETUP = "setup"
    HEROES = "heroes"
    OVERLORD = "overlord"


class Moving(NamedTuple):
    figure: Hero | Monster
    walk: Walk


class State(Packed[DescentPack]):
    options: DescentOptions
    players: Players
    """The seats."""
    players_counted: Players | None = None
    """For monsters' wounds, once heroes have come or gone."""
    guests_choosing: list[int] = Field(default_factory=list)
    """The seats that came late, and have yet to choose a hero."""
    quest: Quest
    conquest: Amount
    overlord: Overlord
    heroes: list[Hero] = Field(default_factory=list)
    monsters: list[Monster] = Field(default_factory=list)
    familiars: list[Familiar] = Field(default_factory=list)
    """Only on a map."""
    chests: list[Chest] = Field(default_factory=list)
    dungeon: Dungeon | None = None
    keys: list[str] = Field(default_factory=list)
    glyphs: Amount = 0
    decks: dict[str, list[str]] = Field(default_factory=dict)
    """Those of skills and treasures, where the app deals them."""
    treasures_drawn: list[str] = Field(default_factory=list)
    grades_found: list[Grade] = Field(default_factory=list)
    areas: list[Prepared] = Field(default_factory=list)
    areas_ever: int = 0
    """Apart from `things_ever`, which is public."""
    door_opened: bool = False
    """This round, with nothing put behind it yet."""
    story: tuple[StoredText, StoredText] | None = None
    seen: list[str] = Field(default_factory=list)
    """The pack's keys of the cards and monsters that have come into play."""
    things_ever: int = 0
    searches: dict[int, dict[str, Search]] = Field(default_factory=dict)
    """By seat and kind of entry."""
    round: int = 0
    phase: Phase = Phase.SETUP
    turn: Turn | None = None
    activation: Activation | None = None
    attacks: list[Attack] = Field(default_factory=list)
    """A Guard's attack lies on top of the one that it interrupts."""
    window: Window | None = None
    winner: Literal["heroes", "overlord"] | None = None
    ending: StoredText = ""

    @property
    def rules(self) -> Ruleset:
        return RULESETS[self.options.rules]

    @property
    def attack(self) -> Attack | None:
        return self.attacks[-1] if self.attacks else None

    @property
    def ambushed(self) -> bool:
        """A hero's turn waits while a Mimic acts. On the real board, the app awaits only its attack."""
        return bool(self.turn and self.activation and (self.dungeon or self.activation.attacks))

    @property
    def moving(self) -> Moving | None:
        """The move on the map that is under way. None once its figure is killed, or put somewhere else."""
        if self.dungeon is None or (walk := self.dungeon.walk) is None:
            return None
        figure, trail = self.find(walk.figure), self.dungeon.trail
        return Moving(figure, walk) if figure and trail and figure.at == trail[-1].at else None

    def find(self, id: str) -> Hero | Monster | None:
        figures: list[Hero | Monster] = [*self.heroes, *self.monsters]
        return next((figure for figure in figures if figure.id == id), None)

    def figure(self, id: str) -> Hero | Monster:
        """One that must be there, as when an offer has named it."""
        figure = self.find(id)
        assert figure is not None
        return figure

    def hero(self, id: str) -> Hero:
        return next(hero for hero in self.heroes if hero.id == id)

    def monster(self, id: str) -> Monster:
        return next(monster for monster in self.monsters if monster.id == id)

    def chest(self, id: int) -> Chest:
        return next(chest for chest in self.chests if chest.id == id)

    def heroes_of(self, seat: int) -> list[Hero]:
        """The host may keep any hero's books."""
        return [hero for hero in self.heroes if seat in (HOST, hero.seat)]

    @property
    def party(self) -> list[Hero]:
        """Without those who sit out, or are still getting ready."""
        return [hero for hero in self.heroes if hero.is_in_party]

    @property
    def players_for_monsters(self) -> int:
        return self.players_counted or self.players

    def is_setting_up(self, hero: Hero) -> bool:
        return hero.presence is Presence.ARRIVING or (self.phase is Phase.SETUP and hero.is_in_party)

    @property
    def in_dungeon(self) -> list[Hero]:
        return [hero for hero in self.heroes if not hero.in_town]

    def turn_of(self, hero: Figure) -> Turn | None:
        return self.turn if self.turn and self.turn.hero == hero.id else None

    def sheet(self, hero: Hero) -> HeroSheet:
        return self.pack.heroes[hero.sheet]

    def card(self, monster: Monster) -> MonsterCard:
        card = self.pack.monsters[monster.card]
        return with_extras(card, monster.extras) if monster.extras else card

    def equipped(self, hero: Hero) -> list[tuple[Held, Item]]:
        return [(held, self.pack.item(held.item)) for held in hero.gear if held.equipped]

    def name(self, figure: Hero | Monster) -> str:
        if isinstance(figure, Monster) and not figure.own_name:
            return labels.numbered(self.card(figure).name, figure.number)
        sheets = self.pack.heroes
        ids, names = [hero.id for hero in self.heroes], [sheets[hero.sheet].name for hero in self.heroes]
        if isinstance(figure, Monster):
            return labels.apart((*names, starter.worded(figure.own_name or "")))[-1]
        return labels.apart(tuple(names))[ids.index(figure.id)]

    def choices(self, figures: Iterable[Hero | Monster]) -> list[Choice]:
        return [Choice(figure.id, self.name(figure)) for figure in figures]

    def line_about(self, figure: Hero | Monster, news: str) -> str:
        return joined([self.name(figure), news], ": ")

    def gear_labels(self, hero: Hero) -> dict[str, str]:
        """By the id of each item held."""
        return labels.by_id((held.id, self.pack.item(held.item).name) for held in hero.gear)

    def task_for(self, figure: Hero | Monster, task: str) -> str:
        """A prompt says which hero it is for, to a player who runs two."""
        shares_a_seat = isinstance(figure, Hero) and len(self.heroes_of(figure.seat)) > 1
        return _("{task} ({hero})", task=task, hero=self.name(figure)) if shares_a_seat else task

    def cards_of(self, hero: Hero) -> tuple[EffectCard, ...]:
        return effects_of(self.pack, hero).cards

    def gain(self, figure: Hero | Monster, gain: Gain, *moments: When) -> int:
        """What a hero's cards give unasked at these moments, or with none always."""
        if isinstance(figure, Monster) or not (totals := effects_of(self.pack, figure).totals):
            return 0
        return sum(totals[when, gain] for when in moments or (When.ALWAYS,))

    def is_immune(self, figure: Hero | Monster, ability: Ability) -> bool:
        return ability in IMMUNITIES and self.gain(figure, IMMUNITIES[ability]) > 0

    def full_wounds(self, figure: Hero | Monster) -> int:
        if isinstance(figure, Monster):
            return self.card(figure).wounds(figure.players or self.players_for_monsters)
        return self.sheet(figure).wounds + self.gain(figure, Gain.MAX_WOUNDS)

    def full_fatigue(self, hero: Hero) -> int:
        return self.sheet(hero).fatigue + self.gain(hero, Gain.MAX_FATIGUE)

    def armor(self, figure: Hero | Monster) -> int:
        """Against any attack. `combat.armor` adds what depends on the attack."""
        if isinstance(figure, Monster):
            return self.card(figure).armor
        if figure.monkey:
            return 0
        worn = [item for _held, item in self.equipped(figure)]
        moments = (
            [When.ALWAYS] if any(item.kind is Slot.ARMOR for item in worn) else [When.ALWAYS, When.UNARMORED]
        )
        from_cards = self.gain(figure, Gain.ARMOR, *moments) + figure.armor_till_next_turn
        return self.sheet(figure).armor + sum(item.armor for item in worn) + from_cards

    def seat_of(self, figure: Hero | Monster) -> int:
        return figure.seat if isinstance(figure, Hero) else self.overlord.seat

    def powers(self, effect: Effect) -> list[Card]:
        return [card for id in self.overlord.powers if (card := self.pack.cards[id]).effect is effect]

    def see(self, key: str) -> None:
        self.seen = sorted({*self.seen, key})

    def next_id(self) -> int:
        self.things_ever += 1
        return self.things_ever


def end_turn_of(state: State, hero: Hero) -> None:
    hero.lose_chances()
    if state.turn_of(hero):
        state.turn = state.window = state.activation = None


class DescentStep(Step[State]):
    family = "descent"


class HeroCommand(Command[State]):
    hero: str
