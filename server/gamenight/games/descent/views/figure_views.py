"""The heroes and the revealed monsters. All of it is public.

A `face` is the whole card, and is there only if the host has photographed it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import CardFace, _, initials, joined
from gamenight.games.descent.pack import abilities, card_faces
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.hero_sheets import SkillDeck
from gamenight.games.descent.pack.items import Grade
from gamenight.games.descent.pack.overlord_cards import Effect
from gamenight.games.descent.pack.portraits import hero_icon
from gamenight.games.descent.rules.combat.weapons import trait_of
from gamenight.games.descent.rules.components import fatigue
from gamenight.games.descent.rules.components.effect_cards import skill_id
from gamenight.games.descent.rules.components.figures import (
    Figure,
    Hero,
    Monster,
    Notice,
    NoticeKind,
    Order,
    Presence,
    Token,
)
from gamenight.games.descent.rules.effects import familiar_moves
from gamenight.games.descent.rules.items import gear
from gamenight.games.descent.rules.town import shop
from gamenight.games.descent.rules.turns import actions
from gamenight.games.descent.state import State
from gamenight.games.descent.views import reminders
from gamenight.games.descent.views.colour_words import DiceDots
from gamenight.games.descent.views.item_views import HeldView, held_view


class TokenCount(NamedTuple):
    token: Token
    amount: int


class TraitDice(NamedTuple):
    trait: Trait
    dice: int


class NoticeView(NamedTuple):
    id: int
    kind: NoticeKind
    text: str
    held: int | None = None
    face: CardFace | None = None


class SkillView(NamedTuple):
    deck: str
    name: str


@dataclass(frozen=True, slots=True)
class SkillCardView:
    deck: SkillDeck
    name: str
    """Empty if nobody has said which it is."""
    text: str
    """Empty for one that is only named, which the players apply."""
    exhausted: bool
    photo: str
    id: str = ""
    face: CardFace | None = None


@dataclass(frozen=True, slots=True)
class FamiliarView:
    id: str
    name: str
    points: int
    """Of this round's movement."""
    carries: str


@dataclass(frozen=True, slots=True)
class HeroView:
    id: str
    seat: int
    name: str
    sheet: str
    colour: int
    initials: str
    wounds: int
    max_wounds: int
    fatigue: int
    max_fatigue: int
    fatigue_warning: str | None
    armor: int
    speed: int
    traits: tuple[TraitDice, ...]
    conquest_value: int
    coins: int
    ability: str
    skills: tuple[SkillView, ...]
    gear: tuple[HeldView, ...]
    treasures_due: tuple[Grade, ...]
    tokens: tuple[TokenCount, ...]
    order: Order | None
    order_rule: str
    states: tuple[str, ...]
    shopping: bool
    acted: bool
    active: bool
    in_town: bool = False
    at_no_fatigue: str | None = None
    """What `fatigue_warning` will be, for a screen whose taps have run ahead of `fatigue`."""
    news: tuple[NoticeView, ...] = ()
    skill_cards: tuple[SkillCardView, ...] = ()
    """`skills` in full, in the same order."""
    familiars: tuple[FamiliarView, ...] = ()
    icon: str = ""
    extra_attacks: int = 0
    """Those that a card has given, and that are not made yet."""
    face: CardFace | None = None
    presence: Presence = Presence.PLAYING

    @property
    def sits_out(self) -> bool:
        return self.presence is Presence.OUT

    @property
    def whereabouts(self) -> str:
        """Empty for a hero who is in the dungeon, and stays."""
        return _whereabouts(self.presence, self.in_town)


def _whereabouts(presence: Presence, in_town: bool) -> str:
    match presence:
        case Presence.PLAYING:
            return _("In town") if in_town else ""
        case Presence.LEAVING:
            return _("Leaving")
        case Presence.OUT:
            return _("Sitting out")
        case Presence.ARRIVING:
            return _("Getting ready")


@dataclass(frozen=True, slots=True)
class MonsterView:
    id: str
    name: str
    number: int
    wounds: int
    tokens: tuple[TokenCount, ...]
    acted: bool
    active: bool


@dataclass(frozen=True, slots=True)
class MonsterGroup:
    """The monsters of one type and rank."""

    id: str
    name: str
    master: bool
    armor: int
    speed: int
    dice: tuple[str, ...]
    abilities: str
    figures: tuple[MonsterView, ...]
    art: str
    photo: str
    written_abilities: str = ""
    """`abilities` as a pack writes them, in no language."""
    face: CardFace | None = None

    @property
    def dots(self) -> DiceDots:
        return DiceDots(self.dice)


def _tokens(figure: Figure) -> tuple[TokenCount, ...]:
    return tuple(TokenCount(token, figure.count(token)) for token in Token)


def _skills(state: State, hero: Hero) -> Iterator[SkillCardView]:
    for place, skill in enumerate(hero.skills):
        if card := state.pack.skills.get(skill.card):
            exhausted, face = skill_id(place) in hero.cards_used, card_faces.photographed(card)
            yield SkillCardView(skill.deck, card.name, card.words, exhausted, card.photo, card.id, face)
        else:
            yield SkillCardView(skill.deck, skill.name, "", exhausted=False, photo="")


def _familiars(state: State, hero: Hero) -> Iterator[FamiliarView]:
    for each in state.familiars:
        if each.owner == hero.id:
            carries = state.pack.item(each.carries).name if each.carries else ""
            yield FamiliarView(each.id, each.name, familiar_moves.points_of(state, each), carries)


def _notice(state: State, notice: Notice) -> NoticeView:
    face = card_faces.photographed(state.pack.find(notice.card)) if notice.card else None
    return NoticeView(notice.id, notice.kind, notice.text, notice.held, face)


def _states(state: State, hero: Hero) -> Iterator[str]:
    if whereabouts := _whereabouts(hero.presence, hero.in_town):
        yield whereabouts
    if hero.presence is Presence.LEAVING and hero.in_town:
        yield _("In town")
    if hero.in_pit:
        yield _("In a pit")
    if hero.monkey:
        yield _("A monkey")
    if any(owner.pico_with == hero.id for owner in state.heroes if owner is not hero):
        yield _("Pico")


def hero_view(state: State, hero: Hero, colour: int) -> HeroView:
    sheet, label = state.sheet(hero), state.gear_labels(hero)
    skills, excess = tuple(_skills(state, hero)), [held.id for held in gear.excess(state, hero)]
    return HeroView(
        id=hero.id,
        seat=hero.seat,
        name=state.name(hero),
        sheet=sheet.id,
        colour=colour,
        initials=initials([state.name(each) for each in state.heroes])[colour - 1],
        wounds=hero.wounds,
        max_wounds=state.full_wounds(hero),
        fatigue=hero.fatigue,
        max_fatigue=state.full_fatigue(hero),
        fatigue_warning=fatigue.overdraft_question(state, hero),
        at_no_fatigue=fatigue.question_at_none_left(state, hero),
        armor=state.armor(hero),
        speed=actions.speed_of(state, hero),
        traits=tuple(TraitDice(trait, trait_of(state, hero, trait)) for trait in Trait),
        conquest_value=sheet.conquest,
        coins=hero.coins,
        ability=sheet.ability,
        skills=tuple(SkillView(skill.deck, skill.name) for skill in skills),
        gear=tuple(
            held_view(state, hero, held, label[str(held.id)], held.id in excess) for held in hero.gear
        ),
        treasures_due=tuple(hero.treasures_due),
        tokens=_tokens(hero),
        order=hero.order,
        order_rule=reminders.for_order(state, hero.order) if hero.order else "",
        states=tuple(_states(state, hero)),
        shopping=shop.is_shopping(state, hero),
        acted=hero.acted,
        active=state.turn_of(hero) is not None,
        in_town=hero.in_town,
        news=tuple(_notice(state, notice) for notice in hero.news),
        skill_cards=skills,
        familiars=tuple(_familiars(state, hero)),
        icon=hero_icon(sheet),
        extra_attacks=len(hero.extra_attacks),
        face=card_faces.photographed(sheet),
        presence=hero.presence,
    )


def monster_groups(state: State) -> tuple[MonsterGroup, ...]:
    """A monster with numbers of its own is a group by itself."""
    groups: dict[str, list[Monster]] = {}
    for monster in state.monsters:
        id = f"{monster.card}-{monster.id}" if monster.extras else monster.card
        groups.setdefault(id, []).append(monster)
    return tuple(_group(state, id, monsters) for id, monsters in sorted(groups.items()))


def _group(state: State, id: str, monsters: list[Monster]) -> MonsterGroup:
    card = state.card(monsters[0])
    active = state.activation.monster if state.activation else None
    figures = [
        MonsterView(m.id, state.name(m), m.number, m.wounds, _tokens(m), m.acted, m.id == active)
        for m in sorted(monsters, key=lambda monster: monster.number)
    ]
    return MonsterGroup(
        id=id,
        name=state.name(monsters[0]) if monsters[0].extras else card.name,
        master=card.master,
        armor=card.armor,
        speed=card.speed,
        dice=card.dice(card.attack, len(state.powers(Effect.POWER_DIE))),
        abilities=joined(filter(None, [abilities.in_words(card.abilities), card.text]), " · "),
        figures=tuple(figures),
        art=card.art,
        photo=card.photo,
        written_abilities=card.abilities,
        face=card_faces.photographed(card),
    )
