"""What everyone may know of a table of Descent, and what only the Overlord may."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from gamenight.engine import CardFace, Origin, _
from gamenight.games.descent.pack import card_faces
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.overlord_cards import Card, Effect, Timing
from gamenight.games.descent.rules.components import hero_decks
from gamenight.games.descent.rules.components.figures import Order
from gamenight.games.descent.rules.items import loot
from gamenight.games.descent.rules.map.grid import Space
from gamenight.games.descent.rules.map.plan import in_play
from gamenight.games.descent.rules.overlord import cards, deck, threat
from gamenight.games.descent.rules.quests import areas, conquest, goals
from gamenight.games.descent.rules.quests.quest import Area, Chest, Goal
from gamenight.games.descent.rules.turns import overlord_turn
from gamenight.games.descent.state import HeroAction, Phase, State
from gamenight.games.descent.views import map_view, reminders
from gamenight.games.descent.views.attack_view import AttackView, DieView, attack_view, face_view
from gamenight.games.descent.views.figure_views import (
    HeroView,
    MonsterGroup,
    WareView,
    hero_view,
    monster_groups,
    shop_view,
)


@dataclass(frozen=True, slots=True)
class CardView:
    id: str
    name: str
    type: str
    text: str
    cost: int
    discard: int
    effect: Effect = Effect.BY_HAND
    moment: Timing = Timing.TURN_START
    face: CardFace | None = None
    """The whole card, if it has a photo."""


@dataclass(frozen=True, slots=True)
class InHand:
    place: str
    card: CardView
    affordable: bool
    why_not: str | None
    armed: bool


@dataclass(frozen=True, slots=True)
class AreaView:
    id: int
    name: str
    story: str
    note: str
    monsters: str
    chests: tuple[str, ...]
    revealed: bool
    faces: tuple[CardFace, ...] = ()
    """Of those of its monsters that have a photo."""


class HiddenTrap(NamedTuple):
    name: str
    at: Space


@dataclass(frozen=True, slots=True)
class Secrets:
    """The Overlord's alone."""

    threat: int
    hand: tuple[InHand, ...]
    """With the real deck, every title that it could hold."""
    areas: tuple[AreaView, ...]
    door_just_opened: bool
    unrevealed: map_view.Sketch | None = None
    snares: tuple[HiddenTrap, ...] = ()


@dataclass(frozen=True, slots=True)
class Standing:
    round: int
    phase: Phase
    conquest: int
    threat: int | None
    cards_in_hand: int
    cards_in_deck: int
    reshuffles_next: bool
    powers: tuple[CardView, ...]


class Story(NamedTuple):
    """To be read aloud, from the area that was revealed last."""

    area: str
    text: str


@dataclass(frozen=True, slots=True)
class QuestView:
    name: str
    objective: str
    stand_in: bool
    keys: tuple[str, ...]
    chests: tuple[str, ...]
    story: Story | None
    last_played: CardView | None
    goal: Goal = Goal.FOE
    progress: str = ""


@dataclass(frozen=True, slots=True)
class TurnView:
    """Of the active hero or monster."""

    figure: str
    name: str
    action: HeroAction | Literal["charmed", ""]
    """A monster has none."""
    movement: int
    attacks: int
    either: bool
    """It may move or attack, but not both."""
    reminders: tuple[str, ...]
    in_town: bool = False

    @property
    def action_label(self) -> str:
        if isinstance(self.action, HeroAction):
            return self.action.label
        return _("Charmed") if self.action else ""


class OrderRule(NamedTuple):
    order: Order
    rule: str


@dataclass(frozen=True, slots=True)
class View:
    you: int | None
    standing: Standing
    quest: QuestView
    heroes: tuple[HeroView, ...]
    monsters: tuple[MonsterGroup, ...]
    turn: TurnView | None
    activation: TurnView | None
    attack: AttackView | None
    shop: tuple[WareView, ...]
    orders: tuple[OrderRule, ...]
    dice: tuple[DieView, ...]
    checklist: tuple[str, ...]
    winner: str | None
    ending: str
    map: map_view.MapView | None = None
    secrets: Secrets | None = None
    deals_cards: bool = False
    """The app has the decks of skills and treasures."""
    ruleset: str = "summary"

    @property
    def party(self) -> list[HeroView]:
        return [hero for hero in self.heroes if hero.presence.is_in_party]


def view(state: State) -> View:
    overlord = state.overlord
    return View(
        you=None,
        standing=Standing(
            round=state.round,
            phase=state.phase,
            conquest=state.conquest,
            threat=None if state.options.secret_threat else overlord.threat,
            cards_in_hand=len(overlord.hand),
            cards_in_deck=len(overlord.deck),
            reshuffles_next=overlord_turn.reshuffles_next(state),
            powers=tuple(_card(state, state.pack.cards[id]) for id in overlord.powers),
        ),
        quest=_quest(state),
        heroes=tuple(hero_view(state, hero, colour) for colour, hero in enumerate(state.heroes, 1)),
        monsters=monster_groups(state),
        turn=_turn(state),
        activation=_activation(state),
        attack=attack_view(state, state.attack) if state.attack else None,
        shop=shop_view(state),
        orders=tuple(OrderRule(order, reminders.for_order(state, order)) for order in Order),
        dice=_dice(state.pack),
        checklist=reminders.for_setup(state) if state.phase is Phase.SETUP else (),
        winner=state.winner,
        ending=state.ending,
        map=map_view.public(state) if state.dungeon else None,
        deals_cards=hero_decks.are_dealt(state),
        ruleset=state.options.rules,
    )


def with_new_counters(before: View, state: State, seats: Collection[int]) -> View:
    """The view after nothing has changed but the counters of these seats' heroes."""
    return replace(
        before,
        heroes=tuple(
            hero_view(state, hero, was.colour) if hero.seat in seats else was
            for hero, was in zip(state.heroes, before.heroes, strict=True)
        ),
        attack=attack_view(state, state.attack) if state.attack else None,
        map=map_view.public(state) if state.dungeon else None,
    )


def secrets(state: State) -> Secrets:
    overlord, hand = state.overlord, _hand(state)
    if state.dungeon is None:
        prepared = tuple(
            _area(state.pack, each.id, label, each.area, each.revealed)
            for each, label in zip(state.areas, areas.labels_of(state), strict=True)
        )
        return Secrets(overlord.threat, hand, prepared, state.door_opened and state.phase is Phase.HEROES)
    return Secrets(
        threat=overlord.threat,
        hand=hand,
        areas=_drawn_areas(state.dungeon.plan, state.pack, frozenset(state.dungeon.revealed)),
        door_just_opened=False,
        unrevealed=map_view.unrevealed(state),
        snares=tuple(
            HiddenTrap(state.pack.cards[id].name, at)
            for id, at in overlord.trap_spaces.items()
            if id in overlord.armed
        ),
    )


def _hand(state: State) -> tuple[InHand, ...]:
    held = deck.at_hand(state)
    return tuple(
        InHand(
            place=f"{card.id}-{held[:place].count(card)}",
            card=_card(state, card),
            affordable=threat.cost(state, card) <= state.overlord.threat,
            why_not=cards.why_not(state, card),
            armed=card.id in state.overlord.armed and card not in held[:place],
        )
        for place, card in enumerate(held)
    )


def _area(pack: DescentPack, id: int, label: str, area: Area, revealed: bool) -> AreaView:
    monsters = (*(named.card for named in area.named), *area.monsters)
    faces = (card_faces.photographed(pack.monsters.get(card)) for card in monsters)
    return AreaView(
        id=id,
        name=label,
        story=area.story,
        note=area.note,
        monsters=areas.monsters_in_words(pack, area),
        chests=tuple(
            _("{grade} chest: {loot}", grade=chest.grade.label, loot=loot.in_words(chest))
            for chest in area.chests
        ),
        revealed=revealed,
        faces=tuple({face.photo: face for face in faces if face}.values()),
    )


@lru_cache(maxsize=16)
def _drawn_areas(text: str, pack: DescentPack, revealed: frozenset[int]) -> tuple[AreaView, ...]:
    plan, views = in_play(text), []
    for number in range(len(plan.file.areas)):
        filled = areas.with_contents(plan, number)
        views.append(_area(pack, number + 1, plan.labels[number], filled, number in revealed))
    return tuple(views)


def _card(state: State, card: Card) -> CardView:
    name = deck.card_labels(state.pack).get(card.id, card.name)
    cost, face = threat.cost(state, card), card_faces.photographed(card)
    return CardView(card.id, name, card.type, card.text, cost, card.discard, card.effect, card.moment, face)


def _chest(state: State, chest: Chest) -> str:
    if keeper := next((monster for monster in state.monsters if monster.chest == chest.id), None):
        return _("A chest whose loot {monster} keeps", monster=state.name(keeper))
    if chest.opened or chest.loot is None:
        return _("An open chest, with its loot still to be taken")
    return _("{grade} chest {number}", grade=chest.loot.grade.label, number=chest.number)


def _quest(state: State) -> QuestView:
    played, is_unworded = (
        state.overlord.last_played,
        not state.quest.objective and state.quest.goal is Goal.FOE,
    )
    return QuestView(
        name=conquest.name_of(state),
        objective=conquest.objective_of(state),
        stand_in=is_unworded and state.pack.quests["custom"].origin is Origin.STAND_IN,
        keys=tuple(state.keys),
        chests=tuple(_chest(state, chest) for chest in state.chests if not chest.at),
        story=Story(*state.story) if state.story else None,
        last_played=_card(state, state.pack.cards[played]) if played else None,
        goal=state.quest.goal,
        progress=goals.progress(state),
    )


def _turn(state: State) -> TurnView | None:
    if (turn := state.turn) is None:
        return None
    hero = state.hero(turn.hero)
    return TurnView(
        figure=hero.id,
        name=state.name(hero),
        action=turn.action,
        movement=0 if turn.webbed else turn.movement + turn.bought,
        attacks=turn.attacks + turn.hook + len(hero.extra_attacks),
        either=turn.is_either and bool(turn.movement and turn.attacks),
        reminders=() if state.dungeon else reminders.for_moving(state),
        in_town=hero.in_town,
    )


def _activation(state: State) -> TurnView | None:
    if charmed := state.find(state.overlord.charmed or ""):
        return TurnView(
            figure=charmed.id,
            name=state.name(charmed),
            action="charmed",
            movement=0,
            attacks=1,
            either=False,
            reminders=(_("The Overlord taps the hero to attack."),),
        )
    if (active := state.activation) is None:
        return None
    monster = state.monster(active.monster)
    lines = (
        reminders.for_abilities(state.card(monster))
        if state.dungeon
        else reminders.for_activating(state, monster)
    )
    return TurnView(monster.id, state.name(monster), "", active.speed, active.attacks, active.either, lines)


@lru_cache(maxsize=64)
def _dice(pack: DescentPack) -> tuple[DieView, ...]:
    return tuple(
        DieView(dice.name, tuple(face_view(dice.id, face) for face in dict.fromkeys(dice.die.faces)))
        for dice in sorted(pack.dice.values(), key=lambda dice: dice.id)
    )
