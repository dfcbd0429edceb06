"""Blast: it hits every figure within that many spaces of the target space, and in sight of that space."""

from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.rules.combat.weapons import Weapon
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map import sight
from gamenight.games.descent.rules.map.board import Board, Cover
from gamenight.games.descent.rules.map.grid import Ground, Space, Stand


def spaces_around(ground: Ground, at: Space, radius: int) -> frozenset[Space]:
    """Figures do not shelter each other from it."""
    return frozenset(space for space in ground.within([at], radius) if not sight.trace(ground, at, space, ()))


def cover(board: Board, attacker: Hero | Monster, weapon: Weapon, at: Space) -> Cover:
    """Nothing, unless the attacker can see and reach the target space."""
    if distance := board.distance(attacker, Stand(*at), weapon.reach):
        return Cover(spaces_around(board.ground, at, weapon.card.rank(Ability.BLAST)), distance)
    return Cover(frozenset(), 0)


def spaces_to_aim_at(board: Board, weapon: Weapon, enemies: frozenset[Space]) -> set[Space]:
    return set(board.ground.within(enemies, weapon.card.rank(Ability.BLAST)))
