"""The attack in progress as everyone sees it: the odds before the roll, and the working after it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, repeat
from typing import NamedTuple

from gamenight.engine import CardFace, Entry, _, all_of, joined, ngettext
from gamenight.games.descent.pack import abilities, card_faces, effect_words, faces
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.effects import Gain
from gamenight.games.descent.pack.faces import Face, die_colour
from gamenight.games.descent.rules.combat import odds, sequence, surges
from gamenight.games.descent.rules.combat.declared_attack import Attack
from gamenight.games.descent.rules.combat.odds import Strike
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.effects import familiars
from gamenight.games.descent.state import State
from gamenight.games.descent.views import colour_words, reminders


@dataclass(frozen=True, slots=True)
class FaceView:
    colour: str
    face: str
    """Empty until the die is rolled."""
    words: str
    symbols: tuple[str, ...]

    @property
    def label(self) -> str:
        colour = die_colour(self.colour)
        if self.face:
            return _("{colour} die: {face}", colour=colour, face=self.words)
        return _("{colour} die", colour=colour)

    @property
    def letter(self) -> str:
        return colour_words.initial(self.colour)

    @property
    def numeral(self) -> str:
        """The range, if it shows any."""
        return str(faces.read(self.face).range or "") if self.face else "?"

    @property
    def icons(self) -> tuple[str, ...]:
        return self.symbols[1:] if self.numeral else self.symbols


class DieView(NamedTuple):
    name: str
    faces: tuple[FaceView, ...]
    """Each different one."""

    @property
    def colour(self) -> str:
        return self.faces[0].colour


@dataclass(frozen=True, slots=True)
class TargetView:
    name: str
    armor: int
    wounds_left: int
    kill_chance: float | None
    wounds: int | None
    """What the best spend deals."""


@dataclass(frozen=True, slots=True)
class AttackView:
    attacker: str
    weapon: str
    distance: int
    dice: tuple[FaceView, ...]
    rolled: bool
    hit_chance: float | None
    """Exact, with every roll spent at its best; before fatigue dice, re-rolls and shields."""
    targets: tuple[TargetView, ...]
    working: tuple[str, ...]
    card: CardFace | None = None
    """The weapon's or the monster's, if it has a photo."""

    @property
    def shows_a_surge(self) -> bool:
        return any("surge" in die.symbols for die in self.dice)

    @property
    def details(self) -> list[str]:
        """What follows the attacker's name."""
        details = [self.weapon] if self.weapon else []
        if self.distance > 1:
            details.append(ngettext("at {count} space", "at {count} spaces", self.distance))
        return details


def face_view(colour: str, face: str = "") -> FaceView:
    if not face:
        return FaceView(colour, "", "", ())
    return FaceView(colour, face, faces.in_words(faces.read(face)), faces.symbols(face))


def attack_view(state: State, attack: Attack) -> AttackView | None:
    attacker = state.find(attack.attacker)
    if attacker is None or not sequence.is_on(state, attack):
        return None
    strike, rolled = sequence.strike_of(state, attack), faces.total(attack.faces)
    reached = odds.result(strike, rolled, odds.best_spend(strike, rolled)) if attack.faces else None
    targets = sequence.targets_of(state, attack)
    known = chain(attack.faces, repeat(""))
    return AttackView(
        attacker=state.name(attacker),
        weapon=attack.weapon,
        distance=attack.distance,
        dice=tuple(map(face_view, attack.dice, known)),
        rolled=bool(attack.faces),
        hit_chance=None if attack.faces else sequence.chances(state, attack, targets[0]).hit,
        targets=tuple(_target(state, attack, target, reached) for target in targets),
        working=tuple(_working(state, attack, strike, rolled)),
        card=card_faces.photographed(_card_of(state, attack, attacker)),
    )


def _card_of(state: State, attack: Attack, attacker: Hero | Monster) -> Entry | None:
    if isinstance(attacker, Monster):
        return state.card(attacker)
    return state.pack.find(attack.item) if attack.item else None


def _target(state: State, attack: Attack, target: Hero | Monster, reached: odds.Result | None) -> TargetView:
    name, armor = state.name(target), sequence.defence_of(state, attack, target).armor
    if reached is None:
        return TargetView(name, armor, target.wounds, sequence.chances(state, attack, target).kill, None)
    armor = max(0, armor - reached.bought.pierce)
    wounds = target.wounds if reached.bought.slays else max(0, reached.damage - armor)
    return TargetView(name, armor, target.wounds, None, wounds if reached.hit else 0)


def _working(state: State, attack: Attack, strike: Strike, rolled: Face) -> Iterator[str]:
    if attack.faces:
        yield _("Rolled {faces}", faces=faces.in_words(rolled))
    yield from attack.bonuses
    if attack.pierce:
        yield _("Pierce {rank}", rank=attack.pierce)
    if attack.stuns:
        yield effect_words.of_gain(Gain.STUN, attack.stuns)
    if any(familiars.distracts(state, target) for target in sequence.targets_of(state, attack)):
        yield _("A familiar lowers the armor by 1")
    if attack.faces:
        yield from _after_the_roll(strike, rolled)
    else:
        yield from _before_the_roll(state, attack, strike)
    if Ability.KNOCKBACK in abilities.ranks_in(attack.abilities):
        yield _("Knockback: move the target up to 3 spaces")


def _before_the_roll(state: State, attack: Attack, strike: Strike) -> Iterator[str]:
    if strike.fear:
        yield ngettext("Fear costs {count} surge", "Fear costs {count} surges", strike.fear)
    if attack.aimed:
        yield _("Aimed: any dice may be re-rolled")
    if attack.trait is not Trait.MELEE and not state.dungeon:
        yield reminders.SIGHT


def _after_the_roll(strike: Strike, rolled: Face) -> Iterator[str]:
    spend = odds.best_spend(strike, rolled)
    reached = odds.result(strike, rolled, spend)
    if not reached.hit:
        yield _("It fails: {reason}", reason=sequence.why_it_fails(strike, rolled, reached))
        return
    if uses := list(_uses(strike, rolled, spend)):
        yield _("Best spend: {uses}", uses=joined(uses))
    if strike.needs:
        yield _(
            "That makes range {range} of {needed}, {damage} damage",
            range=reached.range,
            needed=strike.needs,
            damage=reached.damage,
        )
    else:
        yield _("That makes {damage} damage", damage=reached.damage)


def _uses(strike: Strike, rolled: Face, spend: odds.Spend) -> Iterator[str]:
    """What this spend does with the surges, and with the points of enhancements and Sorcery."""
    if strike.fear:
        yield ngettext("{count} surge for Fear", "{count} surges for Fear", strike.fear)
    if times := spend.range_buys:
        cost, gain = strike.range_buy
        yield ngettext(
            "{count} surge for +{range} range",
            "{count} surges for +{range} range",
            times * cost,
            range=times * gain,
        )
    if times := spend.damage_buys:
        cost, gain = strike.damage_buy
        yield ngettext(
            "{count} surge for +{damage} damage",
            "{count} surges for +{damage} damage",
            times * cost,
            damage=times * gain,
        )
    if (bought := surges.total(strike.others, spend.others)).cost:
        gains = all_of(effect_words.of_each(bought.gains))
        yield ngettext("{count} surge for {gains}", "{count} surges for {gains}", bought.cost, gains=gains)
    if spend.to_range:
        yield ngettext("{count} point to range", "{count} points to range", spend.to_range)
    if to_damage := rolled.enhancements + strike.sorcery - spend.to_range:
        yield ngettext("{count} point to damage", "{count} points to damage", to_damage)
