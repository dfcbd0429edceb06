"""Blast: it hits every figure within that many spaces of the target space, and in sight of that space."""

from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.rules.combat.declared_attack import Attack
from gamenight.games.descent.rules.combat.weapons import Weapon
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map import aiming, sight
from gamenight.games.descent.rules.map.board import Board, Cover
from gamenight.games.descent.rules.map.grid import Ground, Space, Stand


def spaces_around(ground: Ground, at: Space, radius: int) -> frozenset[Space]:
    """Figures do not shelter each other from it."""
    return frozenset(space for space in ground.within([at], radius) if not sight.trace(ground, at, space, ()))


def cover(board: Board, attacker: Hero | Monster, weapon: Weapon, at: Space) -> Cover:
    """Nothing, unless the attacker can see and reach the target space."""
    if distance := aiming.distance(board, attacker, Stand(*at), weapon.trait, weapon.reach):
        return Cover(spaces_around(board.ground, at, weapon.card.rank(Ability.BLAST)), distance)
    return Cover(frozenset(), 0)


def spaces_to_aim_at(board: Board, weapon: Weapon, enemies: frozenset[Space]) -> set[Space]:
    return set(board.ground.within(enemies, weapon.card.rank(Ability.BLAST)))


def caught_by_more(board: Board, attack: Attack, ranks: int) -> list[Hero | Monster]:
    """Who else is hit if the attack buys this much more Blast."""
    if attack.centre is None or not ranks:
        return []
    caught = board.standing_on(spaces_around(board.ground, attack.centre, attack.blast + ranks))
    return [figure for figure in caught if figure.wounds and figure.id not in attack.targets]


def worth_buying(board: Board, attack: Attack, most: int) -> int:
    """The fewest ranks that catch the most further enemies, and no further friend."""
    is_a_heros = attack.seat != board.state.overlord.seat
    best = caught_then = 0
    for ranks in range(1, most + 1):
        caught = caught_by_more(board, attack, ranks)
        if any(isinstance(figure, Hero) == is_a_heros for figure in caught):
            break
        if len(caught) > caught_then:
            best, caught_then = ranks, len(caught)
    return best
