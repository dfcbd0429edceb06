"""Whom an attack can reach on the map, and at what odds."""

from collections.abc import Sequence

from gamenight.engine import Choice
from gamenight.games.descent.pack.contents import Knack
from gamenight.games.descent.rules.combat import sequence
from gamenight.games.descent.rules.combat.weapons import Weapon, add_bonus, weapons_of
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map import sight
from gamenight.games.descent.rules.map.board import Scene
from gamenight.games.descent.rules.map.grid import Space, Stand, apart, bearing
from gamenight.games.descent.state import Attack


def _attack(
    scene: Scene, attacker: Hero | Monster, weapon: Weapon, targets: list[str], distance: int, breathes: bool
) -> Attack:
    state = scene.state
    attack = sequence.declared(state, attacker, weapon, targets[0], distance, breathes)
    attack.targets, attack.area = targets, False
    if commands := scene.commanders(attacker):
        add_bonus(attack, "Command", damage=commands, range=commands)
    if isinstance(attacker, Hero) and (turn := state.turn_of(attacker)) and targets[0] in turn.hidden_from:
        add_bonus(attack, "Unseen", damage=state.sheet(attacker).has(Knack.UNSEEN_DAMAGE))
    return attack


def at_figure(
    scene: Scene, attacker: Hero | Monster, weapon: Weapon, target: Hero | Monster
) -> Attack | None:
    if not target.at or (distance := scene.distance(attacker, target.at, weapon.reach)) is None:
        return None
    swept = scene.side_of(attacker, False) if weapon.card.rank("Sweep") and weapon.reach else []
    others = [foe.id for foe, at in swept if foe is not target and scene.distance(attacker, at, weapon.reach)]
    return _attack(scene, attacker, weapon, [target.id, *others], distance, breathes=False)


def area_of(weapon: Weapon) -> str | None:
    return next((ability for ability in ("Breath", "Blast") if weapon.card.rank(ability)), None)


def _cover(scene: Scene, attacker: Hero | Monster, weapon: Weapon, at: Space) -> tuple[frozenset[Space], int]:
    """The spaces that it hits, if any, and its distance."""
    assert attacker.at is not None
    if area_of(weapon) == "Blast":
        distance = scene.distance(attacker, Stand(*at), weapon.reach)
        radius = weapon.card.rank("Blast")
        return (sight.blast(scene.ground, at, radius), distance) if distance else (frozenset(), 0)
    mouth = min(attacker.at.spaces, key=lambda s: ((s[0] - at[0]) ** 2 + (s[1] - at[1]) ** 2, s))
    length = min(_breath_length(scene), scene.sees_as_far_as(attacker) or 99)
    spaces = sight.breath(scene.ground, mouth, at, length) - attacker.at.spaces
    return (spaces if at in spaces else frozenset()), apart(mouth, at)


def _breath_length(scene: Scene) -> int:
    return min(scene.state.pack.number("breath"), 12)


def at_space(scene: Scene, attacker: Hero | Monster, weapon: Weapon, at: Space) -> Attack:
    spaces, distance = _cover(scene, attacker, weapon, at)
    caught = sorted(scene.standing_on(spaces), key=lambda figure: type(figure) is type(attacker))
    breathes = area_of(weapon) == "Breath"
    attack = _attack(scene, attacker, weapon, [figure.id for figure in caught], distance, breathes)
    attack.covers = sorted(spaces)
    if breathes:
        attack.bonuses.append(
            f"Breath: a cone of {_breath_length(scene)}{scene.state.pack.numbers['breath'].caveat}"
        )
    return attack


def could_hit(scene: Scene, hero: Hero, target: Hero | Monster) -> bool:
    """With any weapon in hand, the best roll, and every die that fatigue can buy."""
    state = scene.state
    attacks = filter(None, (at_figure(scene, hero, weapon, target) for weapon in weapons_of(state, hero)))
    return any(sequence.could_hit(state, attack, hero) for attack in attacks)


class Target(Choice):
    """An attack's choice, with the exact chances behind its note."""

    hit: float
    kill: float


def _percent(chance: float) -> str:
    """Only the impossible reads 0%, and only the certain 100%."""
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def targets(scene: Scene, attacker: Hero | Monster, weapon: Weapon, among: Sequence[Choice]) -> list[Choice]:
    """The note is the chance to hit, and then to kill."""
    found: list[Choice] = []
    figures = {figure.id: figure for figure, _ in scene.figures}
    for choice in among:
        target = figures.get(choice.value)
        if target and (attack := at_figure(scene, attacker, weapon, target)):
            chances = sequence.chances(scene.state, attack, target)
            hit, kill = map(_percent, chances)
            label = f"{choice.label}, distance {attack.distance}: {hit} to hit, {kill} to kill"
            found.append(aim := Target(choice.value, label, f"{hit} {kill}"))
            aim.hit, aim.kill = chances
    return found


def spaces(scene: Scene, attacker: Hero | Monster, weapon: Weapon) -> list[Choice]:
    """For each group that a Blast or Breath can catch, with an enemy in it, the nearest space to aim at."""
    assert attacker.at is not None
    state, start = scene.state, attacker.at.space
    enemies = {space for foe, at in scene.side_of(attacker, False) if foe.wounds for space in at.spaces}
    if area_of(weapon) == "Blast":
        near = set(scene.ground.within(enemies, weapon.card.rank("Blast")))
    else:
        near = set(scene.ground.within(attacker.at.spaces, _breath_length(scene)))
        near = near.intersection(scene.ground.within(enemies & near, 2))
    groups: dict[tuple[str, ...], Choice] = {}
    for at in sorted(near, key=lambda space: (space not in enemies, apart(start, space), space)):
        cover, _ = _cover(scene, attacker, weapon, at)
        caught = [] if enemies.isdisjoint(cover) else scene.standing_on(cover)
        if caught and (group := tuple(figure.id for figure in caught)) not in groups:
            attack = at_space(scene, attacker, weapon, at)
            hit = _percent(sequence.chances(state, attack, caught[0])[0])
            label = f"{bearing(start, at).capitalize()}: {hit} to hit {', '.join(map(state.name, caught))}"
            groups[group] = Choice(Stand(*at).id, label, f"{hit} ×{len(caught)}")
    return list(groups.values())
