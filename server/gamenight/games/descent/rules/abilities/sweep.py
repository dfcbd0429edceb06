"""Sweep: one melee roll hits every enemy within reach."""

from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.rules.combat.weapons import Weapon
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map.board import Board


def catches(board: Board, attacker: Hero | Monster, weapon: Weapon) -> list[Hero | Monster]:
    if not (weapon.reach and weapon.card.rank(Ability.SWEEP)):
        return []
    return [enemy for enemy, at in board.enemies_of(attacker) if board.distance(attacker, at, weapon.reach)]
