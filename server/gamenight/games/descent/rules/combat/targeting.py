"""Whom an attack can reach on the map, and at what odds."""

from collections.abc import Sequence
from typing import NamedTuple

from gamenight.engine import Choice, _, capitalised, joined, percent
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.rules.abilities import blast, breath, command, sweep
from gamenight.games.descent.rules.combat import sequence, weapons
from gamenight.games.descent.rules.combat.declared_attack import Attack
from gamenight.games.descent.rules.combat.weapons import Weapon
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map import aiming
from gamenight.games.descent.rules.map.board import Board, Cover, covered
from gamenight.games.descent.rules.map.grid import Space, Stand, apart, bearing


def _attack(
    board: Board, attacker: Hero | Monster, weapon: Weapon, targets: list[str], distance: int, breathes: bool
) -> Attack:
    state = board.state
    attack = sequence.declared(state, attacker, weapon, targets[0], distance, breathes)
    attack.targets, attack.area = targets, False
    command.add_bonus(attack, command.commanders_near(board, attacker))
    if isinstance(attacker, Hero) and (turn := state.turn_of(attacker)) and targets[0] in turn.hidden_from:
        weapons.add_unseen_bonus(state, attack, attacker)
    return attack


def at_figure(
    board: Board, attacker: Hero | Monster, weapon: Weapon, target: Hero | Monster
) -> Attack | None:
    """None if it is out of sight or out of reach."""
    if not (target.at and attacker.at):
        return None
    distance = aiming.distance(board, attacker, target.at, weapon.trait, weapon.reach)
    if distance is None and not weapon.all_within:
        return None
    swept, start = [enemy.id for enemy in sweep.catches(board, attacker, weapon)], attacker.at.space
    nearest = min(target.at.spaces, key=lambda space: (apart(start, space), space))
    if weapon.all_within and target.id in swept:
        distance = apart(start, nearest)
    if distance is None:
        return None
    attack = _attack(
        board, attacker, weapon, list(dict.fromkeys([target.id, *swept])), distance, breathes=False
    )
    attack.centre = nearest if any(ability.blast for ability in attack.strike.others) else None
    return attack


def could_hit(board: Board, hero: Hero, target: Hero | Monster) -> bool:
    """With any weapon in hand, the best roll, and every die that fatigue can buy."""
    state = board.state
    possible = (at_figure(board, hero, weapon, target) for weapon in weapons.weapons_of(state, hero))
    return any(attack and sequence.could_hit(state, attack, hero) for attack in possible)


def targets(board: Board, attacker: Hero | Monster, weapon: Weapon, among: Sequence[Choice]) -> list[Choice]:
    """Those that it can attack, each with its `Odds` as data."""
    found = []
    figures = {figure.id: figure for figure, _at in board.figures}
    for choice in among:
        target = figures.get(choice.value)
        if target and (attack := at_figure(board, attacker, weapon, target)):
            chances = sequence.chances(board.state, attack, target)
            hit, kill = percent(chances.hit), percent(chances.kill)
            short = _("{target}, distance {distance}", target=choice.label, distance=attack.distance)
            label = _("{target}: {hit} to hit, {kill} to kill", target=short, hit=hit, kill=kill)
            found.append(Choice(choice.value, label, f"{hit} {kill}", chances, short))
    return found


def area_of(weapon: Weapon) -> Ability | None:
    return next((ability for ability in (Ability.BREATH, Ability.BLAST) if weapon.card.rank(ability)), None)


def _cover(board: Board, attacker: Hero | Monster, weapon: Weapon, at: Space) -> Cover:
    if area_of(weapon) is Ability.BLAST:
        return blast.cover(board, attacker, weapon, at)
    return breath.cover(board, attacker, at)


def at_space(board: Board, attacker: Hero | Monster, weapon: Weapon, at: Space) -> Attack:
    """A Blast or a Breath. Its enemies come first among its targets."""
    cover, breathes = _cover(board, attacker, weapon, at), area_of(weapon) is Ability.BREATH
    caught = sorted(board.standing_on(cover.spaces), key=lambda figure: type(figure) is type(attacker))
    attack = _attack(board, attacker, weapon, [figure.id for figure in caught], cover.distance, breathes)
    attack.covers = sorted(cover.spaces)
    if breathes:
        attack.bonuses.append(breath.in_words(board.state))
    else:
        attack.centre, attack.blast = at, weapon.card.rank(Ability.BLAST)
    return attack


class AreaOdds(NamedTuple):
    """The `data` of a space to aim at."""

    at: Stand
    hit: float
    caught: int
    figures: tuple[str, ...] = ()


def spaces(board: Board, attacker: Hero | Monster, weapon: Weapon) -> list[Choice]:
    """For each group that a Blast or Breath can catch, with an enemy in it, the nearest space to aim at."""
    assert attacker.at is not None
    state, start = board.state, attacker.at.space
    enemies = covered((enemy, at) for enemy, at in board.enemies_of(attacker) if enemy.wounds)
    if area_of(weapon) is Ability.BLAST:
        worth_trying = blast.spaces_to_aim_at(board, weapon, enemies)
    else:
        worth_trying = breath.spaces_to_aim_at(board, attacker.at, enemies)
    groups: dict[tuple[str, ...], Choice] = {}
    for at in sorted(worth_trying, key=lambda space: (space not in enemies, apart(start, space), space)):
        hit_spaces = _cover(board, attacker, weapon, at).spaces
        caught = [] if enemies.isdisjoint(hit_spaces) else board.standing_on(hit_spaces)
        if caught and (group := tuple(figure.id for figure in caught)) not in groups:
            chances = sequence.chances(state, at_space(board, attacker, weapon, at), caught[0])
            aimed, hit = AreaOdds(Stand(*at), chances.hit, len(caught), group), percent(chances.hit)
            where, names = capitalised(bearing(start, at)), joined(map(state.name, caught))
            label = _("{space}: {hit} to hit {figures}", space=where, hit=hit, figures=names)
            groups[group] = Choice(aimed.at.id, label, f"{hit} ×{aimed.caught}", aimed, where)
    return list(groups.values())
