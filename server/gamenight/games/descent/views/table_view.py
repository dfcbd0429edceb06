"""What everyone may know of a table of Descent. The Overlord's view adds `secrets_view`."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from gamenight.engine import Origin, _
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.components import hero_decks
from gamenight.games.descent.rules.components.figures import Order
from gamenight.games.descent.rules.quests import conquest, goals
from gamenight.games.descent.rules.quests.quest import Chest, Goal
from gamenight.games.descent.rules.turns import overlord_turn
from gamenight.games.descent.rules.turns.allowances import HeroAction
from gamenight.games.descent.state import Phase, State
from gamenight.games.descent.views import map_view, reminders
from gamenight.games.descent.views.attack_view import AttackView, DieView, attack_view, face_view
from gamenight.games.descent.views.card_view import CardView, card_view
from gamenight.games.descent.views.figure_views import HeroView, MonsterGroup, hero_view, monster_groups
from gamenight.games.descent.views.item_views import WareView, shop_view
from gamenight.games.descent.views.secrets_view import Secrets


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
            powers=tuple(card_view(state, state.pack.cards[id]) for id in overlord.powers),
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
    """The view after nothing has changed but the counters or the movement points of these seats' heroes."""
    return replace(
        before,
        heroes=tuple(
            hero_view(state, hero, was.colour) if hero.seat in seats else was
            for hero, was in zip(state.heroes, before.heroes, strict=True)
        ),
        turn=_turn(state),
        attack=attack_view(state, state.attack) if state.attack else None,
        map=map_view.public(state) if state.dungeon else None,
    )


def _chest(state: State, chest: Chest) -> str:
    if keeper := next((monster for monster in state.monsters if monster.chest == chest.id), None):
        return _("A chest whose loot {monster} keeps", monster=state.name(keeper))
    if chest.opened or chest.loot is None:
        return _("An open chest, with its loot still to be taken")
    return _("{grade} chest {number}", grade=chest.loot.grade.label, number=chest.number)


def _quest(state: State) -> QuestView:
    played = state.overlord.last_played
    is_unworded = not conquest.has_an_objective(state)
    return QuestView(
        name=conquest.name_of(state),
        objective=conquest.objective_of(state),
        stand_in=is_unworded and state.pack.quests["custom"].origin is Origin.STAND_IN,
        keys=tuple(state.keys),
        chests=tuple(_chest(state, chest) for chest in state.chests if not chest.at),
        story=Story(*state.story) if state.story else None,
        last_played=card_view(state, state.pack.cards[played]) if played else None,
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
        movement=0 if turn.webbed else turn.points,
        attacks=turn.attacks + (1 if turn.hook else 0) + len(hero.extra_attacks),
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
