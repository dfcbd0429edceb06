"""The attack in progress as everyone sees it: the odds before the roll, and the working after it."""

from dataclasses import dataclass

from gamenight.engine import counted, that_hold
from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.faces import Face
from gamenight.games.descent.rules.combat import odds, sequence
from gamenight.games.descent.rules.combat.odds import Strike
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.state import Attack, State
from gamenight.games.descent.views import reminders


@dataclass(frozen=True, slots=True)
class Shown:
    colour: str
    face: str
    words: str
    symbols: tuple[str, ...]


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
    dice: tuple[Shown, ...]
    rolled: bool
    hit_chance: float | None
    """Exact, with every roll spent at its best; before fatigue dice, re-rolls and shields."""
    targets: tuple[TargetView, ...]
    working: tuple[str, ...]


def shown(colour: str, face: str = "") -> Shown:
    return Shown(
        colour, face, faces.in_words(faces.read(face)) if face else "", faces.symbols(face) if face else ()
    )


def attack_view(state: State, attack: Attack) -> AttackView | None:
    attacker = state.find(attack.attacker)
    if attacker is None or not sequence.is_on(state, attack):
        return None
    strike, rolled = sequence.strike_of(state, attack), faces.total(attack.faces)
    reached = odds.result(strike, rolled, odds.best_spend(strike, rolled)) if attack.faces else None
    lines = [*attack.bonuses, *([f"Pierce {attack.pierce}"] if attack.pierce else [])]
    if attack.faces:
        lines = [f"Rolled {faces.in_words(rolled)}", *lines, *_working(strike, rolled)]
    else:
        lines += [f"Fear costs {counted(strike.fear, 'surge')}"] * bool(strike.fear)
        lines += ["Aimed: any dice may be re-rolled"] * attack.aimed
        lines += [reminders.SIGHT] * (attack.trait is not Trait.MELEE and not state.dungeon)
    lines += ["Knockback: move the target up to 3 spaces"] * ("Knockback" in attack.abilities)
    targets = sequence.targets_of(state, attack)
    known = [*attack.faces, *[""] * len(attack.dice)]
    return AttackView(
        attacker=state.name(attacker),
        weapon=attack.weapon,
        distance=attack.distance,
        dice=tuple(shown(colour, face) for colour, face in zip(attack.dice, known, strict=False)),
        rolled=bool(attack.faces),
        hit_chance=None if attack.faces else sequence.chances(state, attack, targets[0])[0],
        targets=tuple(_target(state, attack, target, reached) for target in targets),
        working=tuple(lines),
    )


def _target(state: State, attack: Attack, target: Hero | Monster, reached: odds.Result | None) -> TargetView:
    defence = sequence.defence_of(state, attack, target)
    kill = None if attack.faces else sequence.chances(state, attack, target)[1]
    dealt = None if reached is None else max(0, reached.damage - defence.armor) * reached.hit
    return TargetView(state.name(target), defence.armor, target.wounds, kill, dealt)


def _working(strike: Strike, rolled: Face) -> list[str]:
    spend = odds.best_spend(strike, rolled)
    reached = odds.result(strike, rolled, spend)
    if not reached.hit:
        return [f"It fails: {sequence.why_it_fails(strike, rolled, reached)}"]
    to_damage = rolled.enhancements + strike.sorcery - spend.to_range
    uses = {f"{counted(strike.fear, 'surge')} for Fear": strike.fear}
    for what, times, (cost, gain) in (
        ("range", spend.range_buys, strike.range_buy),
        ("damage", spend.damage_buys, strike.damage_buy),
    ):
        uses[f"{counted(times * cost, 'surge')} for +{times * gain} {what}"] = times
    for what, points in (("range", spend.to_range), ("damage", to_damage)):
        uses[f"{counted(points, 'point')} to {what}"] = points
    best = ", ".join(that_hold(uses))
    reach = f"range {reached.range} of {strike.needs}, " if strike.needs else ""
    return [*([f"Best spend: {best}"] if best else []), f"That makes {reach}{reached.damage} damage"]
