"""Command: friends within 3 spaces get +1 damage and +1 range. Several commanders add up."""

from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.pack.effects import Gain
from gamenight.games.descent.rules.combat import weapons
from gamenight.games.descent.rules.combat.declared_attack import Attack
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.state import State

COMMAND_SPACES = 3


def add_bonus(attack: Attack, commanders: int) -> None:
    weapons.add_bonus(attack, Ability.COMMAND.label, damage=commanders, range=commanders)


def commanders_near(board: Board, figure: Hero | Monster) -> int:
    stands = [at for friend, at in board.friends_of(figure) if board.has(friend, Ability.COMMAND)]
    if not (stands and figure.at):
        return 0
    near = board.ground.within(figure.at.spaces, COMMAND_SPACES)
    return sum(not at.spaces.isdisjoint(near) for at in stands)


def may_be_claimed(state: State, attack: Attack) -> bool:
    """Without a map the distance is the players' word, once for each friend with Command."""
    if isinstance(state.find(attack.attacker), Hero):
        friends = [hero for hero in state.in_dungeon if hero.id != attack.attacker]
        return attack.commands < sum(state.gain(hero, Gain.COMMAND) for hero in friends)
    others = [monster for monster in state.monsters if monster.id != attack.attacker]
    return attack.commands < sum(state.card(monster).rank(Ability.COMMAND) for monster in others)
