"""Everything that a table of Descent remembers."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

from gamenight.engine import (
    HOST,
    Amount,
    Choice,
    Command,
    Offer,
    Packed,
    Step,
    StoredText,
    _,
    joined,
    pgettext,
    within,
)
from gamenight.games.descent.options import DescentOptions
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.catalogue import Search
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.effects import IMMUNITIES, Gain, When
from gamenight.games.descent.pack.extras import with_extras
from gamenight.games.descent.pack.hero_sheets import HeroSheet
from gamenight.games.descent.pack.items import Grade, Item, Slot
from gamenight.games.descent.pack.monster_cards import MonsterCard
from gamenight.games.descent.pack.overlord_cards import Card, CardType, Effect, Timing
from gamenight.games.descent.rules.combat.odds import Strike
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
    Token,
)
from gamenight.games.descent.rules.map.dungeon import Dungeon, Walk
from gamenight.games.descent.rules.map.grid import Space
from gamenight.games.descent.rules.quests import starter
from gamenight.games.descent.rules.quests.quest import Chest, Prepared, Quest
from gamenight.games.descent.rules.rulesets import RULESETS, Ruleset

UNKNOWN = "?"
"""A card of the real deck."""


class Phase(StrEnum):
    SETUP = "setup"
    HEROES = "heroes"
    OVERLORD = "overlord"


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
        self.equipping, self.has_begun = False, self.has_begun or points > 0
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
        self.attacks, self.attacked = self.attacks - 1, self.attacked + 1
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


class Window(BaseModel):
    """The latest thing that the hero did, which the Overlord may answer until the next."""

    hero: str
    moment: Timing
    chest: int | None = None
    walked: bool = False
    """It was a move on the map."""
    beside: list[str] = Field(default_factory=list)
    """The heroes at the door or chest, on the map."""
    played: list[CardType] = Field(default_factory=list)


class Overlord(BaseModel, serialize_by_alias=True):
    seat: int
    threat: Amount = 0
    threat_changes: int = 0
    """How often a move that everyone saw has changed it."""
    deck: list[str]
    hand: list[str] = Field(default_factory=list)
    discards: list[str] = Field(default_factory=list)
    powers: list[str] = Field(default_factory=list)
    armed: list[str] = Field(default_factory=list)
    trap_spaces: dict[str, Space] = Field(default_factory=dict, alias="snares")
    """Where an armed trap waits. Without an entry it takes the first space that will do."""
    collected: bool = False
    played: list[CardType] = Field(default_factory=list)
    """At the start of this turn."""
    activating: bool = False
    short_sight: bool = False
    aiming: bool = False
    by_hand: bool = False
    """The card that was played for the coming attack is no Aim, but one that the players apply."""
    charmed: str | None = None
    last_played: str | None = None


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
    hero.openings, hero.extra_attacks, hero.last_attack = [], [], None
    if state.turn_of(hero):
        state.turn = state.window = state.activation = None


class DescentStep(Step[State]):
    family = "descent"


class HeroCommand(Command[State]):
    hero: str


class Answer(Offer):
    """A prompt's offer whose `about` only tells screens which figure answers. Its ticket is key enough."""

    @property
    def key(self) -> str:
        return f"{self.verb}@{self.ticket}"
