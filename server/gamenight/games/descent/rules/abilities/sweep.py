"""Sweep: one melee roll hits every enemy within reach. One rune does the same within some spaces."""

from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.rules.combat.weapons import Weapon
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map.board import Board


def catches(board: Board, attacker: Hero | Monster, weapon: Weapon) -> list[Hero | Monster]:
    """A charmed hero's enemies are the other heroes."""
    if not (weapon.all_within or (weapon.reach and weapon.card.rank(Ability.SWEEP))):
        return []
    enemies = board.side_of(attacker, own=board.state.overlord.charmed == attacker.id)
    if weapon.all_within and attacker.at:
        near = board.ground.within(attacker.at.spaces, weapon.all_within)
        return [enemy for enemy, at in enemies if enemy.wounds and not at.spaces.isdisjoint(near)]
    return [enemy for enemy, at in enemies if board.distance(attacker, at, weapon.reach)]
