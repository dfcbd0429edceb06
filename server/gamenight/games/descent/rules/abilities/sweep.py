"""Sweep: one melee roll hits every enemy within reach. One rune does the same within some spaces."""

from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.rules.combat.weapons import Weapon
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map.board import Board


def catches(board: Board, attacker: Hero | Monster, weapon: Weapon) -> list[Hero | Monster]:
    if weapon.all_within and isinstance(attacker, Hero):
        return [*board.monsters_within(attacker, weapon.all_within)]
    if not (weapon.reach and weapon.card.rank(Ability.SWEEP)):
        return []
    return [enemy for enemy, at in board.enemies_of(attacker) if board.distance(attacker, at, weapon.reach)]
