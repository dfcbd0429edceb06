"""Declaring an attack: who attacks whom, with what, and whether from Shadow."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gamenight.engine import Choice, Command, Field, Kind, Offer, Play, Reason, Subject, _, one
from gamenight.games.massive_darkness.pack.pools import Colour, Pool, one_by_one
from gamenight.games.massive_darkness.rules.combat.attack import MOST_ATTACKS, Attack
from gamenight.games.massive_darkness.rules.combat.sides import can_fight, under_way, weapons_of
from gamenight.games.massive_darkness.rules.enemies.activation import has_a_free_action
from gamenight.games.massive_darkness.state import Enemy, EnemyKind, Hero, Phase, State

_TOO_MANY = Reason("too_many_attacks", _("First apply or cancel an attack that is under way."))


def begin_attack(
    state: State,
    play: Play,
    attacker: Hero | Enemy,
    target: Hero | Enemy,
    weapon: int = 0,
    more: Pool | None = None,
) -> None:
    """Declaring again is a change of mind or a second tap, so it replaces an attack that has no roll yet.

    An enemy may have one on each hero, and a Mob one for each of its actions.
    """
    is_another_action = isinstance(attacker, Enemy) and has_a_free_action(state, attacker)

    def gives_way(earlier: Attack) -> bool:
        is_alike = earlier.attacker == attacker.id and (
            isinstance(attacker, Hero) or earlier.target == target.id
        )
        return is_alike and not earlier.is_rolled and not is_another_action

    state.attacks_ever += 1
    attack = Attack(
        id=state.attacks_ever, attacker=attacker.id, target=target.id, weapon=weapon, more=more or {}
    )
    kept = [sides.attack for sides in under_way(state)]
    if replaced := [earlier for earlier in kept if gives_way(earlier)]:
        kept.remove(replaced[-1])
    state.quest.attacks = [*kept, attack][-MOST_ATTACKS:]
    play.log(_("An attack by {attacker} on {target}", attacker=attacker.name, target=target.name))


class DeclareAttack(Command[State]):
    verb = "attack"
    kind = Kind.TRACK
    attacker: int
    target: int
    weapon: int = 0
    from_shadow: bool = False

    def apply(self, state: State, play: Play) -> None:
        attacker, target = state.fighter(self.attacker), state.fighter(self.target)
        assert attacker is not None
        assert target is not None
        more = {Colour.PURPLE: 1} if self.from_shadow and isinstance(target, Enemy) else {}
        begin_attack(state, play, attacker, target, self.weapon, more)


class AttackChoice(NamedTuple):
    """One of a hero's ways to attack, for its button."""

    weapon: int
    name: str
    dice: tuple[Colour, ...]
    from_shadow: bool


class _Weapon(NamedTuple):
    """A `Weapon` that can be the key of a cache."""

    name: str
    dice: tuple[Colour, ...]


def offers(state: State, seat: int) -> Iterator[Offer]:
    is_draconic_darkness = state.options.draconic and state.quest.phase is Phase.DARKNESS
    enemies = [enemy for enemy in state.quest.enemies if can_fight(state, enemy)]
    if not (enemies or is_draconic_darkness):
        return
    full = _TOO_MANY if len(list(under_way(state))) >= MOST_ATTACKS else None
    standing = state.standing_heroes
    for hero in state.heroes_of(seat):
        # Mind Control comes with a Manipulation, and so in the Darkness Phase.
        others = [other for other in standing if is_draconic_darkness and other is not hero]
        targets: list[Hero | Enemy] = [*enemies, *others]
        if targets and not hero.ko:
            weapons = tuple(
                _Weapon(weapon.name, one_by_one(weapon.dice or {})) for weapon in weapons_of(state, hero)
            )
            yield from _of_hero(hero.id, hero.name, weapons, _target_among(targets), full)
    heroes = _target_among([*standing])
    for enemy in enemies:
        if standing and enemy.kind is not EnemyKind.SOUL:
            yield _of_enemy(enemy.id, enemy.name, heroes, full)


def _target_among(figures: list[Hero | Enemy]) -> Field:
    return one("target", _("Target"), [Choice(str(figure.id), figure.name) for figure in figures])


@lru_cache(maxsize=512, typed=True)
def _of_hero(
    id: int,
    name: str,
    weapons: tuple[_Weapon, ...],
    target: Field,
    blocked: str | None,
) -> list[Offer]:
    offers = []
    for place, (weapon, dice) in enumerate(weapons):
        label = (
            _("Attack by {attacker}: {weapon}", attacker=name, weapon=weapon)
            if weapon
            else _("Attack by {attacker}", attacker=name)
        )
        for from_shadow in (False, True):
            offers.append(
                Offer(
                    DeclareAttack,
                    _("{attack}, from Shadow", attack=label) if from_shadow else label,
                    [target],
                    _about(id, place, from_shadow),
                    {"attacker": id, "weapon": place, "from_shadow": from_shadow},
                    blocked,
                    data=AttackChoice(place, weapon, dice, from_shadow),
                )
            )
    return offers


def _about(hero: int, weapon: int, from_shadow: bool) -> Subject:
    """A hero's first attack is about the hero alone."""
    if from_shadow:
        return Subject(hero, weapon, "shadow")
    return Subject(hero, weapon) if weapon else Subject(hero)


@lru_cache(maxsize=512, typed=True)
def _of_enemy(id: int, name: str, target: Field, blocked: str | None) -> Offer:
    return Offer(
        DeclareAttack, _("Attack by {attacker}", attacker=name), [target], str(id), {"attacker": id}, blocked
    )
