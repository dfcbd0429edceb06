"""What the table may know, which is the same for all: nobody sees the skill deck or a face-down stone."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Any

from gamenight.engine import Entry, Origin, counted, initials
from gamenight.games.massive_darkness import (
    checklists,
    dice,
    enemies,
    manipulation,
    nightmare,
    objectives,
    party,
    skills,
    track,
)
from gamenight.games.massive_darkness.bestiary import text_of
from gamenight.games.massive_darkness.counters import Counter, counters_of
from gamenight.games.massive_darkness.lair_view import LairView, lair_view
from gamenight.games.massive_darkness.pack import (
    DarknessPack,
    Dice,
    Drawback,
    Icons,
    Level,
    Space,
    symbols_on,
)
from gamenight.games.massive_darkness.quest_rules import rules_of
from gamenight.games.massive_darkness.state import (
    Breed,
    Enemy,
    HeldSkill,
    Hero,
    Phase,
    Rarity,
    Result,
    State,
    Tray,
)

_EXTRAS = (Counter.POISON, Counter.JUDGEMENT, Counter.ROGUE)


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
class SkillView:
    id: str
    name: str
    ability: str
    drawback: str
    reminder: str
    plain: bool
    origin: Origin | None
    """None for a real card whose text has not been entered."""


@dataclass(frozen=True, slots=True)
class OrdealView:
    dice: int
    claws: int | None
    claws_done: int
    pending: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class HeroView:
    id: int
    seat: int
    name: str
    colour: int
    initials: str
    hero_class: Entry | None
    health: int
    max_health: int
    mana: int
    max_mana: int
    xp: int
    level: int
    next_level: Level | None
    marks: int | None
    fire: int
    frost: int
    extras: tuple[tuple[str, int], ...]
    """Poison, Judgement and Rogue tokens, where they are in play."""
    tokens: tuple[tuple[str, int], ...]
    ko: bool
    done: bool
    skills: tuple[SkillView, ...]
    picks: int
    ordeal: OrdealView | None


@dataclass(frozen=True, slots=True)
class EnemyView:
    id: int
    name: str
    breed: str
    health: int
    minions: int
    wounds: int
    left: int
    card: Entry | None
    """The stand-in or correction that its Health comes from."""
    is_mob: bool
    traits: tuple[str, ...]
    text: str


@dataclass(frozen=True, slots=True)
class CompanionView:
    id: int
    name: str
    health: int
    max_health: int
    text: str


@dataclass(frozen=True, slots=True)
class FightView:
    boss: Entry
    spaces: tuple[str, ...]
    marker: int


@dataclass(frozen=True, slots=True)
class SpaceView:
    number: int
    top: Space
    effect: str
    icons: Icons | None
    icon_words: str
    marker: bool
    nightmare: bool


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
    quest, pack, cultists = state.quest, state.pack, enemies.cultist_card(state)
    nightmare_in, in_setup = nightmare.rounds_to_go(state), quest.phase is Phase.SETUP
    steps_to_go = (
        None if nightmare_in is None else nightmare_in + (quest.phase not in (Phase.SETUP, Phase.DARKNESS))
    )
    commons = pack.numbers["campaign-common" if state.options.campaign else "bag-common"]
    return View(
        you=None,
        scene=_scene(state),
        quest=_quest(state),
        clock=Clock(quest.round, quest.phase, nightmare_in, state.dungeon_level, quest.lifebringers),
        heroes=tuple(_hero(state, hero, colour) for colour, hero in enumerate(state.heroes, 1)),
        enemies=tuple(_enemy(state, enemy) for enemy in quest.enemies),
        cultists_on_top=cultists if cultists.id in quest.cultists_on_top else None,
        track=() if quest.fight else _track(pack, state.options.draconic, quest.marker, steps_to_go),
        fight=_fight(state) if quest.fight else None,
        tale=rules_of(state).panel(state),
        instruction=quest.instruction,
        companions=tuple(
            CompanionView(c.id, c.name, c.health, c.max_health, c.text) for c in quest.companions
        ),
        skill_row=tuple(_skill(state, HeldSkill(card=card)) for card in state.skills.row),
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
        Scene.MANIPULATION: any(hero.ordeal for hero in state.heroes),
        Scene.DARKNESS: quest.space_due,
    }
    return next((scene for scene, is_on in scenes.items() if is_on), Scene.DUNGEON)


def _fight(state: State) -> FightView:
    spaces = track.boss_spaces(state)
    return FightView(state.pack.bosses[state.fight.boss], tuple(spaces), min(state.fight.space, len(spaces)))


def _quest(state: State) -> QuestView:
    quest = state.quest
    goals, card = rules_of(state).objectives(state), None
    if goals is None:
        left = [] if quest.result is Result.WON else objectives.open_objectives(state)
        goals = [(text, place not in left) for place, text in enumerate(objectives.objectives_of(state))]
        card = None if quest.objectives else state.pack.quests[quest.id]
    return QuestView(
        id=quest.id,
        name=objectives.name_of(state),
        objectives=tuple(Objective(f"{len(state.attempts)}-{n}", *goal) for n, goal in enumerate(goals)),
        card=card,
        attempts=tuple((attempt.name, attempt.result) for attempt in state.attempts),
        extra_lifebringer=state.extra_lifebringer,
        result=quest.result,
        ending=quest.ending,
    )


def _hero(state: State, hero: Hero, colour: int) -> HeroView:
    ordeal, pending = hero.ordeal, tuple(held.card for held in manipulation.pending(hero))
    return HeroView(
        id=hero.id,
        seat=hero.seat,
        name=hero.name,
        colour=colour,
        initials=initials([each.name for each in state.heroes])[colour - 1],
        hero_class=state.pack.callings[hero.hero_class] if hero.hero_class else None,
        health=hero.health,
        max_health=hero.max_health,
        mana=hero.mana,
        max_mana=hero.max_mana,
        xp=hero.xp,
        level=hero.level,
        next_level=party.next_level(state, hero),
        marks=hero.marks if state.options.draconic else None,
        fire=hero.fire,
        frost=hero.frost,
        extras=tuple((c, getattr(hero, c.lower())) for c in counters_of(state, hero) if c in _EXTRAS),
        tokens=tuple(hero.tokens),
        ko=hero.ko,
        done=hero.done,
        skills=tuple(_skill(state, held) for held in hero.skills),
        picks=hero.picks,
        ordeal=OrdealView(ordeal.dice, ordeal.claws, ordeal.claws_done, pending) if ordeal else None,
    )


def _skill(state: State, held: HeldSkill) -> SkillView:
    card = skills.known_card(state, held)
    return SkillView(
        id=held.card,
        name=skills.name_of(state, held),
        ability=card.ability if card else "",
        drawback=skills.drawback_of(card),
        reminder=manipulation.MIND_CONTROL if card and card.drawback is Drawback.MIND_CONTROL else "",
        plain=manipulation.is_plain(state, held),
        origin=card.origin if card else None,
    )


def _enemy(state: State, enemy: Enemy) -> EnemyView:
    pack = state.pack
    card: Entry | None = pack.bosses[state.fight.boss] if enemy.breed is Breed.BOSS else None
    if enemy.tier and pack.cultists[enemy.tier].health == enemy.health:
        card = pack.cultists[enemy.tier]
    traits = {
        "Poisonous: +1 in combat": enemy.poisonous,
        "Soul: +1 shield": enemy.soul,
        counted(enemy.tokens, "token"): enemy.tokens,
        "Done this round": enemy.activated,
        "Untouchable": enemy.breed is Breed.BOSS and rules_of(state).why_boss_is_safe(state),
    }
    return EnemyView(
        id=enemy.id,
        name=enemy.name,
        breed=enemy.breed,
        health=enemy.health,
        minions=enemy.minions,
        wounds=enemy.wounds,
        left=enemy.left,
        card=card,
        is_mob=enemy.is_mob,
        traits=tuple(words for words, holds in traits.items() if holds),
        text=text_of(state, pack.enemies[enemy.card]) if enemy.card else "",
    )


@lru_cache(maxsize=256)
def _track(
    pack: DarknessPack, draconic: bool, marker: int, to_nightmare: int | None
) -> tuple[SpaceView, ...]:
    haunted = marker
    for _ in range(to_nightmare or 0):
        haunted = track.after(pack, haunted)
    spaces = []
    for number in range(1, len(pack.spaces) + 1):
        top, icons = pack.spaces[str(number)], pack.icons[str(number)] if draconic else None
        is_nightmare = to_nightmare is not None and number == haunted
        words = ", ".join(track.words(icons, is_nightmare)) if icons else ""
        spaces.append(
            SpaceView(number, top, track.EFFECTS[top.effect], icons, words, number == marker, is_nightmare)
        )
    return tuple(spaces)


@lru_cache(maxsize=64)
def _dice(pack: DarknessPack, campaign: bool) -> tuple[tuple[Dice, tuple[Face, ...]], ...]:
    return tuple(
        (kind, tuple(Face(kind.id, face, symbols_on(face)) for face in dict.fromkeys(kind.die.faces)))
        for kind in dice.tray_dice(pack, campaign)
    )


def _tray(tray: Tray) -> TrayView:
    return TrayView(
        tray.seat, tuple(Face(c, face, symbols_on(face)) for c, face in tray.faces), dice.total(tray)
    )


def _stand_ins(state: State) -> tuple[Entry, ...]:
    used = (
        ["hero-health", "hero-mana", "bag-common"]
        if not state.options.campaign
        else ["hero-health", "hero-mana"]
    )
    numbers = [state.pack.numbers[id] for id in used if not state.attempts]
    return tuple(number for number in numbers if number.origin is Origin.STAND_IN)
