"""Heroes, skills and enemies as everyone sees them."""

from dataclasses import dataclass

from gamenight.engine import Entry, Origin, counted, initials, that_hold
from gamenight.games.massive_darkness.pack.entries import Drawback, Level
from gamenight.games.massive_darkness.rules.darkbringer_enemies.cards import text_of
from gamenight.games.massive_darkness.rules.draconic import drawbacks, skills
from gamenight.games.massive_darkness.rules.draconic.mind_control import MIND_CONTROL
from gamenight.games.massive_darkness.rules.heroes import levels
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, counters_of
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import Enemy, EnemyKind, HeldSkill, Hero, State

_EXTRAS = (Counter.POISON, Counter.JUDGEMENT, Counter.ROGUE)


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
    held: str | None
    skills: tuple[SkillView, ...]
    picks: int
    ordeal: OrdealView | None
    before_falling: str | None = None
    """The question to ask before the next Wound, where it would cost more than a KO does."""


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


def hero_view(state: State, hero: Hero, colour: int) -> HeroView:
    ordeal, pending = hero.manipulation_roll, tuple(held.card for held in drawbacks.pending(hero))
    return HeroView(
        id=hero.id,
        seat=hero.seat,
        name=hero.name,
        colour=colour,
        initials=initials([each.name for each in state.heroes])[colour - 1],
        hero_class=state.pack.hero_classes[hero.hero_class] if hero.hero_class else None,
        health=hero.health,
        max_health=hero.max_health,
        mana=hero.mana,
        max_mana=hero.max_mana,
        xp=hero.xp,
        level=hero.level,
        next_level=levels.next_level(state, hero),
        marks=hero.marks if state.options.draconic else None,
        fire=hero.fire,
        frost=hero.frost,
        extras=tuple((c, getattr(hero, c.lower())) for c in counters_of(state, hero) if c in _EXTRAS),
        tokens=tuple(hero.tokens),
        ko=hero.ko,
        done=hero.done,
        held=rules_of(state).holds(state, hero),
        skills=tuple(skill_view(state, held) for held in hero.skills),
        picks=hero.picks,
        ordeal=OrdealView(ordeal.dice, ordeal.claws, ordeal.claws_done, pending) if ordeal else None,
        before_falling=_before_falling(state, hero),
    )


def _before_falling(state: State, hero: Hero) -> str | None:
    lair = state.quest.lair
    if hero.health == 1 and lair and lair.hero(hero.id) in lair.on_tile:
        return f"At 0 Health {hero.name} is KO'd, leaves the Lair and loses every stone. Take the Wound?"
    return None


def skill_view(state: State, held: HeldSkill) -> SkillView:
    card = skills.known_card(state, held)
    return SkillView(
        id=held.card,
        name=skills.name_of(state, held),
        ability=card.ability if card else "",
        drawback=drawbacks.drawback_of(card),
        reminder=MIND_CONTROL if card and card.drawback is Drawback.MIND_CONTROL else "",
        plain=drawbacks.is_plain(state, held),
        origin=card.origin if card else None,
    )


def enemy_view(state: State, enemy: Enemy) -> EnemyView:
    pack = state.pack
    card: Entry | None = pack.bosses[state.fight.boss] if enemy.kind is EnemyKind.BOSS else None
    if enemy.tier and pack.cultists[enemy.tier].health == enemy.health:
        card = pack.cultists[enemy.tier]
    traits = {
        "Poisonous: +1 in combat": enemy.poisonous,
        "Soul: +1 shield": enemy.soul,
        counted(enemy.tokens, "token"): enemy.tokens,
        "Done this round": enemy.activated,
        "Untouchable": enemy.kind is EnemyKind.BOSS and rules_of(state).why_boss_is_safe(state),
    }
    return EnemyView(
        id=enemy.id,
        name=enemy.name,
        breed=enemy.kind,
        health=enemy.health,
        minions=enemy.minions,
        wounds=enemy.wounds,
        left=enemy.left,
        card=card,
        is_mob=enemy.is_mob,
        traits=tuple(that_hold(traits)),
        text=text_of(state, pack.enemies[enemy.card]) if enemy.card else "",
    )
