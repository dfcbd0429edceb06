"""Heroes, skills and enemies as everyone sees them."""

from collections.abc import Iterator
from dataclasses import dataclass

from gamenight.engine import Entry, Origin, _, initials, joined, ngettext
from gamenight.games.massive_darkness.pack.entries import Drawback, Level
from gamenight.games.massive_darkness.pack.pools import written
from gamenight.games.massive_darkness.rules.combat.abilities import as_on_the_card
from gamenight.games.massive_darkness.rules.darkbringer_enemies.cards import text_of
from gamenight.games.massive_darkness.rules.draconic import drawbacks, skills
from gamenight.games.massive_darkness.rules.draconic.forecast import Forecast, forecast_for
from gamenight.games.massive_darkness.rules.draconic.mind_control import MIND_CONTROL
from gamenight.games.massive_darkness.rules.enemies import activation, photos, profile
from gamenight.games.massive_darkness.rules.enemies.activation import NextMove
from gamenight.games.massive_darkness.rules.enemies.decks import card_of
from gamenight.games.massive_darkness.rules.heroes import levels, turns
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, counters_of
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import Companion, Enemy, EnemyKind, HeldSkill, Hero, State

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
    photo: str = ""
    is_unread: bool = False
    """The app does not know its drawback."""


@dataclass(frozen=True, slots=True)
class ManipulationView:
    """One hero's roll. `pending` are the skills that the present claw has yet to trigger."""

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
    extras: tuple[tuple[Counter, int], ...]
    """Poison, Judgement and Rogue tokens, where they are in play."""
    tokens: tuple[tuple[str, int], ...]
    ko: bool
    done: bool
    held: str | None
    skills: tuple[SkillView, ...]
    picks: int
    ordeal: ManipulationView | None
    before_falling: str | None = None
    """The question to ask before the next Wound, where it would cost more than a KO does."""
    at_last_health: str | None = None
    """The same question, for a screen whose taps have run ahead of `health`."""
    actions: int | None = None
    """Those that are left, while pips count them."""
    attacks: tuple[tuple[str, str], ...] = ()
    """Each one's name and dice."""
    defence: str = ""
    forecast: Forecast | None = None


@dataclass(frozen=True, slots=True)
class Status:
    """Something that holds for an enemy just now, and what it does."""

    name: str
    rule: str = ""

    @property
    def in_words(self) -> str:
        return joined([self.name, self.rule], ": ") if self.rule else self.name


@dataclass(frozen=True, slots=True)
class EnemyView:
    id: int
    name: str
    breed: EnemyKind
    health: int
    minions: int
    wounds: int
    left: int
    card: Entry | None
    """The entry that its Health comes from, unless the rules print that."""
    is_mob: bool
    traits: tuple[str, ...]
    """Each of `statuses` in one phrase."""
    text: str
    statuses: tuple[Status, ...] = ()
    card_key: str | None = None
    """Of the entry that the host corrects for it."""
    attack: str = ""
    defence: str = ""
    """Dice, or nothing while they are not known."""
    fire: int = 0
    frost: int = 0
    next_move: NextMove | None = None
    actions: int = 0
    """Those that a Mob has left, after Frost and the attacks that are under way."""
    attacking: tuple[str, ...] = ()
    photo: str = ""


@dataclass(frozen=True, slots=True)
class CompanionView:
    id: int
    name: str
    health: int
    max_health: int
    text: str
    photo: str = ""


def hero_view(state: State, hero: Hero, colour: int) -> HeroView:
    return HeroView(
        id=hero.id,
        seat=hero.seat,
        name=hero.name,
        colour=colour,
        initials=initials([each.name for each in state.all_heroes])[colour - 1],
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
        extras=tuple(
            (counter, counter.of(hero)) for counter in counters_of(state, hero) if counter in _EXTRAS
        ),
        tokens=tuple(hero.tokens),
        ko=hero.ko,
        done=hero.done,
        held=rules_of(state).holds(state, hero),
        skills=tuple(skill_view(state, held) for held in hero.skills),
        picks=hero.picks,
        ordeal=_manipulation(hero),
        before_falling=_before_falling(state, hero) if hero.health == 1 else None,
        at_last_health=_before_falling(state, hero),
        actions=turns.actions_left(state, hero),
        attacks=tuple((attack.name or "", written(attack.dice)) for attack in hero.attacks),
        defence=written(hero.defence),
        forecast=forecast_for(state, hero),
    )


def _manipulation(hero: Hero) -> ManipulationView | None:
    roll = hero.manipulation_roll
    if roll is None:
        return None
    pending = tuple(held.card for held in drawbacks.pending(hero))
    return ManipulationView(roll.dice, roll.claws, roll.claws_done, pending)


def _before_falling(state: State, hero: Hero) -> str | None:
    lair = state.quest.lair
    if lair and lair.hero(hero.id) in lair.on_tile:
        return _(
            "At 0 Health {hero} is KO'd, leaves the Lair and loses every stone. Take the Wound?",
            hero=hero.name,
        )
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
        photo=card.photo if card else "",
        is_unread=card is None or card.is_unread,
    )


def enemy_view(state: State, enemy: Enemy) -> EnemyView:
    statuses = tuple(_statuses(state, enemy))
    return EnemyView(
        id=enemy.id,
        name=enemy.name,
        breed=enemy.kind,
        health=enemy.health,
        minions=enemy.minions,
        wounds=enemy.wounds,
        left=enemy.left,
        card=_card_with_its_health(state, enemy),
        is_mob=enemy.is_mob,
        traits=tuple(status.in_words for status in statuses),
        text=_ability_text(state, enemy),
        statuses=statuses,
        card_key=profile.combat_key(state, enemy),
        attack=written(profile.weapons_of(state, enemy)[0].dice),
        defence=written(profile.defence_of(state, enemy)),
        fire=enemy.fire,
        frost=enemy.frost,
        next_move=None if state.quest.result else activation.next_move(state, enemy),
        actions=activation.free_actions(state, enemy),
        attacking=tuple(activation.attacked_by(state, enemy)),
        photo=photos.photo_of(state, enemy),
    )


def _ability_text(state: State, enemy: Enemy) -> str:
    if enemy.card:
        return text_of(state, state.pack.enemies[enemy.card])
    return as_on_the_card(profile.ability_of(state, enemy))


def _card_with_its_health(state: State, enemy: Enemy) -> Entry | None:
    pack = state.pack
    if enemy.kind is EnemyKind.BOSS:
        return pack.bosses[state.fight.boss]
    if enemy.tier and pack.cultists[enemy.tier].health == enemy.health:
        return pack.cultists[enemy.tier]
    return card_of(pack, enemy)


def _statuses(state: State, enemy: Enemy) -> Iterator[Status]:
    if enemy.poisonous:
        yield Status(_("Poisonous"), _("+1 in combat"))
    if enemy.soul:
        yield Status(_("Soul"), _("+1 shield"))
    if enemy.tokens:
        yield Status(ngettext("{count} token", "{count} tokens", enemy.tokens))
    if enemy.fire:
        yield Status(_("{fire} Fire", fire=enemy.fire))
    if enemy.frost:
        yield Status(_("{frost} Frost", frost=enemy.frost))
    if enemy.activated:
        yield Status(_("Done this round"))
    if enemy.kind is EnemyKind.BOSS and rules_of(state).why_boss_is_safe(state):
        yield Status(_("Untouchable"))


def companion_view(companion: Companion, card: Entry | None = None) -> CompanionView:
    return CompanionView(
        companion.id,
        companion.name,
        companion.health,
        companion.max_health,
        companion.text,
        card.photo if card else "",
    )
