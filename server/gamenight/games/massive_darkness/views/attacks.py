"""Attacks under way, as everyone sees them."""

from collections.abc import Iterator
from dataclasses import dataclass

from gamenight.engine import _, joined, ngettext
from gamenight.games.massive_darkness.pack.enemy_cards import AbilityEffect
from gamenight.games.massive_darkness.pack.pools import Colour, dice_in_words
from gamenight.games.massive_darkness.rules.combat.abilities import as_on_the_card
from gamenight.games.massive_darkness.rules.combat.attack import symbols_of
from gamenight.games.massive_darkness.rules.combat.entering_dice import SetAttack, SetDefence
from gamenight.games.massive_darkness.rules.combat.finishing import left_to_the_players
from gamenight.games.massive_darkness.rules.combat.outcome import AttackKind, counted_in
from gamenight.games.massive_darkness.rules.combat.sides import Sides, to_roll, under_way
from gamenight.games.massive_darkness.state import Enemy, State
from gamenight.games.massive_darkness.views.dice import Face, face_view


@dataclass(frozen=True, slots=True)
class OddsView:
    wound: float
    kill_figure: float | None
    """For a Mob that has minions."""
    kill: float
    """Or for a hero, a KO."""
    hero_wounds: float
    """On average."""


@dataclass(frozen=True, slots=True)
class Total:
    symbol: str
    rolled: int
    bonus: int
    """What the players have added or taken away."""
    counted: int
    """With that, the ability and the quest's rules."""
    most: int
    """That the dice can show."""


@dataclass(frozen=True, slots=True)
class AttackView:
    about: str
    """Of its offers."""
    kind: AttackKind
    attacker: int
    target: int
    hero: int
    seat: int
    """These two roll."""
    title: str
    weapon: int
    dice: tuple[Colour, ...]
    asks: tuple[str, str] | None
    """The verb and the `about` of the offer for dice that are still to be entered."""
    notes: tuple[str, ...]
    odds: OddsView | None
    is_rolled: bool
    faces: tuple[Face, ...]
    totals: tuple[Total, ...]
    result: tuple[str, ...]
    """What applying it will do."""
    real_dice_hint: str
    queued: int
    """More attacks that wait for the same hero."""
    comes_first: bool


def attack_views(state: State) -> tuple[AttackView, ...]:
    if state.quest.lair or state.quest.result:
        return ()
    rollers = [sides.roller.id for sides in under_way(state)]
    return tuple(_attack_view(sides, rollers.count(sides.roller.id) - 1) for sides in to_roll(state))


def _attack_view(sides: Sides, queued: int) -> AttackView:
    attack, ability = sides.attack, sides.terms.ability
    hint = ""
    if ability.effect is AbilityEffect.ADD_DICE:
        hint = _(
            "Each time that the ability fires, roll {dice} more, and count those swords too.",
            dice=dice_in_words(ability.dice),
        )
    return AttackView(
        about=attack.about,
        kind=sides.kind,
        attacker=attack.attacker,
        target=attack.target,
        hero=sides.roller.id,
        seat=sides.roller.seat,
        title=_("{attacker} against {target}", attacker=sides.attacker.name, target=sides.target.name),
        weapon=attack.weapon,
        dice=sides.dice,
        asks=_asks(sides),
        notes=tuple(filter(None, _notes(sides))),
        odds=_odds(sides) if sides.knows_its_dice and not attack.is_rolled else None,
        is_rolled=attack.is_rolled,
        faces=tuple(face_view(*rolled) for rolled in sides.faces),
        totals=tuple(_total(sides, symbol) for symbol in counted_in(sides.terms)),
        result=(*_result(sides), *left_to_the_players(sides)) if attack.is_rolled else (),
        real_dice_hint=hint,
        queued=queued,
        comes_first=attack.comes_first,
    )


def _asks(sides: Sides) -> tuple[str, str] | None:
    if sides.attack.is_rolled or sides.knows_its_dice:
        return None
    if sides.weapon.dice is None:
        return SetAttack.verb, str(sides.attacker.id)
    return SetDefence.verb, str(sides.target.id)


def _notes(sides: Sides) -> Iterator[str]:
    yield as_on_the_card(sides.terms.ability)
    if sides.kind is AttackKind.MIND_CONTROL:
        yield _("Mind Control: no Shadow die, no skill or ability, and no Mana.")
    if sides.is_poisonous:
        yield _("Poisonous: +1 sword.")
    if sides.has_a_soul:
        yield _("Its Soul: +1 shield.")
    if absorbs := sides.as_target.absorbs:
        yield ngettext("{count} Soul Shield.", "{count} Soul Shields.", absorbs)


def _odds(sides: Sides) -> OddsView:
    odds = sides.odds
    kill_figure = float(odds.kill_figure) if sides.as_target.minions else None
    return OddsView(float(odds.wound), kill_figure, float(odds.kill), float(odds.hero_wounds))


def _total(sides: Sides, symbol: str) -> Total:
    dice = [sides.state.pack.dice[colour].die.faces for colour in sides.dice]
    most = sum(max(getattr(symbols_of(face), symbol) for face in faces) for faces in dice)
    rolled, bonus, counted = (
        getattr(each, symbol) for each in (sides.rolled, sides.attack.bonus, sides.outcome.totals)
    )
    return Total(symbol, rolled, bonus, counted, most)


def _result(sides: Sides) -> Iterator[str]:
    effects, hero = sides.outcome.effects, sides.affected_hero
    if isinstance(sides.target, Enemy):
        yield _line(sides.target.name, _to_the_enemy(sides, sides.target))
    if to_hero := _to_the_hero(sides):
        yield _line(hero.name, to_hero)
    if effects.own_wounds and hero is sides.target:
        yield _line(sides.attacker.name, [ngettext("{count} Wound", "{count} Wounds", effects.own_wounds)])
    if effects.minions_for_every_mob:
        yield ngettext(
            "Every Mob gains {count} minion", "Every Mob gains {count} minions", effects.minions_for_every_mob
        )
    if effects.healing:
        yield _("Every enemy heals {health}.", health=effects.healing)


def _to_the_hero(sides: Sides) -> list[str]:
    result, hero = sides.outcome, sides.affected_hero
    effects, to_hero = result.effects, list[str]()
    if result.hero_wounds or hero is sides.target:
        to_hero.append(ngettext("{count} Wound", "{count} Wounds", result.hero_wounds))
    if result.knocks_out or result.hero_wounds >= hero.health:
        to_hero.append(_("KO'd"))
    if result.totals.mana:
        to_hero.append(_("+{mana} Mana", mana=result.totals.mana))
    if effects.mana_lost:
        to_hero.append(_("−{mana} Mana", mana=effects.mana_lost))
    if effects.fire:
        to_hero.append(_("{fire} Fire", fire=effects.fire))
    if effects.frost:
        to_hero.append(_("{frost} Frost", frost=effects.frost))
    if effects.marks:
        to_hero.append(ngettext("{count} Mark", "{count} Marks", effects.marks))
    return to_hero


def _line(name: str, parts: list[str]) -> str:
    return _("{figure}: {change}", figure=name, change=joined(parts))


def _to_the_enemy(sides: Sides, enemy: Enemy) -> list[str]:
    target, effects = sides.as_target, sides.outcome.effects
    dealt, minions = max(0, sides.outcome.hits - target.absorbs), target.minions_after(effects)
    parts: list[str] = [ngettext("{count} Wound", "{count} Wounds", dealt + effects.own_wounds)]
    if minions > enemy.minions:
        parts.insert(0, ngettext("{count} more minion", "{count} more minions", minions - enemy.minions))
    fallen = (target.wounds_after(effects) + dealt) // target.health
    if fallen > minions:
        parts.append(_("killed"))
    elif lost := fallen + max(0, enemy.minions - minions):
        parts.append(ngettext("{count} minion falls", "{count} minions fall", lost))
    return parts
