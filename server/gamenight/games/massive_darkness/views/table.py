"""What the table may know, which is the same for all: nobody sees the skill deck or a face-down stone.

The fields of every view have the names under which the API sends them.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum

from gamenight.engine import Number, Origin
from gamenight.games.massive_darkness.options import KeptBy
from gamenight.games.massive_darkness.pack.entries import CultistCard
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.rules.draconic.cultists import cultist_card
from gamenight.games.massive_darkness.rules.nightmare import encounter
from gamenight.games.massive_darkness.rules.quests import checklists
from gamenight.games.massive_darkness.rules.quests.dark_ride.quest import RiverPanel
from gamenight.games.massive_darkness.rules.quests.hades.quest import JudgementPanel
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.rules.quests.scorpion_king.quest import DesertPanel
from gamenight.games.massive_darkness.state import HeldSkill, Phase, Rarity, Result, State
from gamenight.games.massive_darkness.views.attacks import AttackView, attack_views
from gamenight.games.massive_darkness.views.dice import DiceView, TrayView, dice_view, tray_view
from gamenight.games.massive_darkness.views.figures import (
    CompanionView,
    EnemyView,
    HeroView,
    SkillView,
    companion_view,
    enemy_view,
    hero_view,
    skill_view,
)
from gamenight.games.massive_darkness.views.lair import LairView, lair_view
from gamenight.games.massive_darkness.views.quest import QuestView, quest_view
from gamenight.games.massive_darkness.views.track import FightView, SpaceView, fight_view, track_view


class Situation(StrEnum):
    """Which part of the game the screens show."""

    SETUP = "setup"
    DUNGEON = "dungeon"
    DARKNESS = "darkness"
    PICKING = "picking"
    LAIR = "lair"
    LOOT = "loot"
    MANIPULATION = "manipulation"
    ENDING = "ending"


@dataclass(frozen=True, slots=True)
class Clock:
    round: int
    phase: Phase
    nightmare_in: int | None
    dungeon_level: int
    lifebringers: int


@dataclass(frozen=True, slots=True)
class ReminderView:
    hero: int | None
    """None if it is for everyone."""
    text: str


@dataclass(frozen=True, slots=True)
class DungeonNumbers:
    fountain: int
    chest: tuple[int, int]
    greater_chest: tuple[int, int]
    """The tokens drawn, and the cards taken."""


@dataclass(frozen=True, slots=True)
class View:
    you: int | None
    scene: Situation
    quest: QuestView
    clock: Clock
    heroes: tuple[HeroView, ...]
    enemies: tuple[EnemyView, ...]
    cultists_on_top: CultistCard | None
    track: tuple[SpaceView, ...]
    fight: FightView | None
    """Its track takes the place of the other."""
    tale: DesertPanel | JudgementPanel | RiverPanel | None
    """How a Darkbringer quest stands."""
    instruction: str
    companions: tuple[CompanionView, ...]
    skill_row: tuple[SkillView, ...]
    skills_in_deck: int
    lair: LairView | None
    bag: tuple[tuple[Rarity, int], ...]
    bag_stand_in: Number | None
    """The number that the Common tokens came from, while it is invented."""
    last_draw: str
    dice: DiceView
    tray: TrayView | None
    checklist: tuple[str, ...]
    stand_ins: tuple[Number, ...]
    """During setup: the numbers that it rests on and that nobody has checked against a box."""
    outcome: Result | None
    attacks: tuple[AttackView, ...] = ()
    """For each hero, the first that waits to be rolled or applied."""
    reminders: tuple[ReminderView, ...] = ()
    numbers: DungeonNumbers | None = None
    known_skills: tuple[SkillView, ...] = ()
    """While heroes choose from the real deck: those of its cards that are in My box."""
    sitting_out: tuple[HeroView, ...] = ()
    """They are not among `heroes`, and keep their colours."""


def view(state: State) -> View:
    quest, pack, options = state.quest, state.pack, state.options
    cultists, in_setup = cultist_card(state), quest.phase is Phase.SETUP
    common_tokens = pack.numbers["campaign-common" if options.campaign else "bag-common"]
    heroes = [hero_view(state, hero, colour) for colour, hero in enumerate(state.all_heroes, 1)]
    return View(
        you=None,
        scene=_situation(state),
        quest=quest_view(state),
        clock=Clock(
            quest.round, quest.phase, encounter.rounds_to_go(state), state.dungeon_level, quest.lifebringers
        ),
        heroes=tuple(hero for hero in heroes if not state.sits_out(hero.id)),
        enemies=tuple(enemy_view(state, enemy) for enemy in quest.enemies),
        cultists_on_top=cultists if cultists.id in quest.cultists_on_top else None,
        track=_track(state),
        fight=fight_view(state) if quest.fight else None,
        tale=rules_of(state).panel(state),
        instruction=quest.instruction,
        companions=tuple(
            companion_view(each, pack.constructs.get(each.card or "")) for each in quest.companions
        ),
        skill_row=tuple(skill_view(state, HeldSkill(card=card)) for card in state.skills.row),
        skills_in_deck=len(state.skills.deck),
        lair=lair_view(state, quest.lair) if quest.lair else None,
        bag=tuple((rarity, state.bag[rarity]) for rarity in Rarity),
        bag_stand_in=common_tokens if common_tokens.origin is Origin.STAND_IN else None,
        last_draw=state.last_draw,
        dice=dice_view(pack, options.campaign),
        tray=tray_view(state.tray) if state.tray else None,
        checklist=tuple(checklists.for_setup(state)) if in_setup else (),
        stand_ins=_stand_ins(state) if in_setup else (),
        outcome=state.outcome,
        attacks=attack_views(state),
        reminders=_reminders(state),
        numbers=DungeonNumbers(
            pack.number("fountain-health"),
            (pack.number("chest-tokens"), pack.number("chest-cards")),
            (pack.number("greater-chest-tokens"), pack.number("greater-chest-cards")),
        ),
        known_skills=_known_skills(state),
        sitting_out=tuple(hero for hero in heroes if state.sits_out(hero.id)),
    )


def with_new_counters(before: View, state: State, seats: Collection[int]) -> View:
    """The view after nothing has changed but the counters of these seats' heroes."""
    return replace(
        before,
        heroes=tuple(
            hero_view(state, hero, was.colour) if hero.seat in seats else was
            for hero, was in zip(state.heroes, before.heroes, strict=True)
        ),
        tale=rules_of(state).panel(state),
        lair=lair_view(state, state.quest.lair) if state.quest.lair else None,
        attacks=attack_views(state),
    )


def _situation(state: State) -> Situation:
    quest = state.quest
    if quest.result:
        return Situation.ENDING
    if quest.phase is Phase.SETUP:
        return Situation.SETUP
    if any(hero.picks for hero in state.heroes):
        return Situation.PICKING
    if quest.lair:
        return Situation.LOOT if quest.lair.over else Situation.LAIR
    if any(hero.manipulation_roll for hero in state.heroes):
        return Situation.MANIPULATION
    return Situation.DARKNESS if quest.space_due else Situation.DUNGEON


def _known_skills(state: State) -> tuple[SkillView, ...]:
    if state.options.skills is KeptBy.APP or not any(hero.picks for hero in state.heroes):
        return ()
    return tuple(skill_view(state, HeldSkill(card=card)) for card in skills.in_my_box(state))


def _reminders(state: State) -> tuple[ReminderView, ...]:
    if state.quest.result:
        return ()
    return tuple(ReminderView(each.hero, each.text) for each in state.quest.reminders)


def _track(state: State) -> tuple[SpaceView, ...]:
    if state.quest.fight:
        return ()
    return track_view(state.pack, state.options.draconic, state.quest.marker, _moves_to_nightmare(state))


def _moves_to_nightmare(state: State) -> int | None:
    rounds = encounter.rounds_to_go(state)
    if rounds is None or state.quest.phase in (Phase.SETUP, Phase.DARKNESS):
        return rounds
    # The marker has yet to move in this round.
    return rounds + 1


def _stand_ins(state: State) -> tuple[Number, ...]:
    """Only a campaign's first quest starts from these numbers."""
    if state.attempts:
        return ()
    used = ["hero-health", "hero-mana"]
    if not state.options.campaign:
        used.append("bag-common")
    numbers = [state.pack.numbers[id] for id in used]
    return tuple(number for number in numbers if number.origin is Origin.STAND_IN)
