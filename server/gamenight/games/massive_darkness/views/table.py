"""What the table may know, which is the same for all: nobody sees the skill deck or a face-down stone."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Any

from gamenight.engine import Entry, Origin
from gamenight.games.massive_darkness.options import Mode
from gamenight.games.massive_darkness.pack.entries import DarknessPack, Dice
from gamenight.games.massive_darkness.pack.faces import symbols_on
from gamenight.games.massive_darkness.rules.combat import dice_tray
from gamenight.games.massive_darkness.rules.draconic.cultists import cultist_card
from gamenight.games.massive_darkness.rules.nightmare import encounter
from gamenight.games.massive_darkness.rules.quests import checklists, objectives
from gamenight.games.massive_darkness.rules.quests.quest_rules import Goal, rules_of
from gamenight.games.massive_darkness.state import HeldSkill, Phase, Rarity, Result, State, Tray
from gamenight.games.massive_darkness.views.figures import (
    CompanionView,
    EnemyView,
    HeroView,
    SkillView,
    enemy_view,
    hero_view,
    skill_view,
)
from gamenight.games.massive_darkness.views.lair import LairView, lair_view
from gamenight.games.massive_darkness.views.track import FightView, SpaceView, fight_view, track_view


class Scene(StrEnum):
    """What the table's eyes are on."""

    SETUP = "setup"
    DUNGEON = "dungeon"
    DARKNESS = "darkness"
    PICKING = "picking"
    LAIR = "lair"
    LOOT = "loot"
    MANIPULATION = "manipulation"
    ENDING = "ending"


@dataclass(frozen=True, slots=True)
class Objective:
    about: str
    text: str
    done: bool


@dataclass(frozen=True, slots=True)
class QuestView:
    id: str
    name: str
    objectives: tuple[Objective, ...]
    card: Entry | None
    """The pack's entry, while its objectives are the ones in use."""
    attempts: tuple[tuple[str, Result], ...]
    extra_lifebringer: bool
    result: Result | None
    ending: str
    place: int
    """In a campaign, counting second tries. Otherwise 0."""


@dataclass(frozen=True, slots=True)
class Clock:
    round: int
    phase: Phase
    nightmare_in: int | None
    dungeon_level: int
    lifebringers: int


@dataclass(frozen=True, slots=True)
class Face:
    colour: str
    label: str
    symbols: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TrayView:
    seat: int
    faces: tuple[Face, ...]
    total: str


@dataclass(frozen=True, slots=True)
class View:
    you: int | None
    scene: Scene
    quest: QuestView
    clock: Clock
    heroes: tuple[HeroView, ...]
    enemies: tuple[EnemyView, ...]
    cultists_on_top: Entry | None
    track: tuple[SpaceView, ...]
    fight: FightView | None
    """Its track takes the place of the other."""
    tale: Any
    instruction: str
    companions: tuple[CompanionView, ...]
    skill_row: tuple[SkillView, ...]
    skills_in_deck: int
    lair: LairView | None
    bag: tuple[tuple[str, int], ...]
    bag_stand_in: Entry | None
    """The number that the Common tokens came from, while it is invented."""
    last_draw: str
    dice: tuple[tuple[Dice, tuple[Face, ...]], ...]
    tray: TrayView | None
    checklist: tuple[str, ...]
    stand_ins: tuple[Entry, ...]
    """During setup: the numbers that it rests on and that nobody has checked against a box."""
    outcome: Result | None


def view(state: State) -> View:
    quest, pack, cultists = state.quest, state.pack, cultist_card(state)
    nightmare_in, in_setup = encounter.rounds_to_go(state), quest.phase is Phase.SETUP
    steps_to_go = (
        None if nightmare_in is None else nightmare_in + (quest.phase not in (Phase.SETUP, Phase.DARKNESS))
    )
    commons = pack.numbers["campaign-common" if state.options.campaign else "bag-common"]
    return View(
        you=None,
        scene=_scene(state),
        quest=_quest(state),
        clock=Clock(quest.round, quest.phase, nightmare_in, state.dungeon_level, quest.lifebringers),
        heroes=tuple(hero_view(state, hero, colour) for colour, hero in enumerate(state.heroes, 1)),
        enemies=tuple(enemy_view(state, enemy) for enemy in quest.enemies),
        cultists_on_top=cultists if cultists.id in quest.cultists_on_top else None,
        track=() if quest.fight else track_view(pack, state.options.draconic, quest.marker, steps_to_go),
        fight=fight_view(state) if quest.fight else None,
        tale=rules_of(state).panel(state),
        instruction=quest.instruction,
        companions=tuple(
            CompanionView(c.id, c.name, c.health, c.max_health, c.text) for c in quest.companions
        ),
        skill_row=tuple(skill_view(state, HeldSkill(card=card)) for card in state.skills.row),
        skills_in_deck=len(state.skills.deck),
        lair=lair_view(state, quest.lair) if quest.lair else None,
        bag=tuple((rarity, state.bag[rarity]) for rarity in Rarity),
        bag_stand_in=commons if commons.origin is Origin.STAND_IN else None,
        last_draw=state.last_draw,
        dice=_dice(pack, state.options.campaign),
        tray=_tray(state.tray) if state.tray else None,
        checklist=tuple(checklists.for_setup(state)) if in_setup else (),
        stand_ins=_stand_ins(state) if in_setup else (),
        outcome=state.outcome,
    )


def _scene(state: State) -> Scene:
    quest = state.quest
    scenes = {
        Scene.ENDING: quest.result,
        Scene.SETUP: quest.phase is Phase.SETUP,
        Scene.PICKING: any(hero.picks for hero in state.heroes),
        Scene.LOOT: quest.lair and quest.lair.over,
        Scene.LAIR: quest.lair,
        Scene.MANIPULATION: any(hero.manipulation_roll for hero in state.heroes),
        Scene.DARKNESS: quest.space_due,
    }
    return next((scene for scene, is_on in scenes.items() if is_on), Scene.DUNGEON)


def _quest(state: State) -> QuestView:
    quest = state.quest
    goals, card = rules_of(state).objectives(state), None
    if goals is None:
        left = [] if quest.result is Result.WON else objectives.open_objectives(state)
        goals = [Goal(text, place not in left) for place, text in enumerate(objectives.objectives_of(state))]
        card = None if quest.objectives else state.pack.quests[quest.id]
    return QuestView(
        id=quest.id,
        name=objectives.name_of(state),
        objectives=tuple(
            Objective(objectives.about_objective(state, n), *goal) for n, goal in enumerate(goals)
        ),
        card=card,
        attempts=tuple((attempt.name, attempt.result) for attempt in state.attempts),
        extra_lifebringer=state.extra_lifebringer,
        result=quest.result,
        ending=quest.ending,
        place=0 if state.options.mode is Mode.ONE_SHOT else len(state.attempts) + (quest.result is None),
    )


@lru_cache(maxsize=64)
def _dice(pack: DarknessPack, campaign: bool) -> tuple[tuple[Dice, tuple[Face, ...]], ...]:
    return tuple(
        (kind, tuple(Face(kind.id, face, symbols_on(face)) for face in dict.fromkeys(kind.die.faces)))
        for kind in dice_tray.tray_dice(pack, campaign)
    )


def _tray(tray: Tray) -> TrayView:
    return TrayView(
        tray.seat, tuple(Face(c, face, symbols_on(face)) for c, face in tray.faces), dice_tray.total(tray)
    )


def _stand_ins(state: State) -> tuple[Entry, ...]:
    used = (
        ["hero-health", "hero-mana", "bag-common"]
        if not state.options.campaign
        else ["hero-health", "hero-mana"]
    )
    numbers = [state.pack.numbers[id] for id in used if not state.attempts]
    return tuple(number for number in numbers if number.origin is Origin.STAND_IN)
