"""A pit deals 1 wound, ignoring armor, to a figure that falls in.

Under the summary, also at each turn's start.

Jumping and climbing out are costs of a move: see `map.reach`.
"""

from gamenight.engine import Play, _
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.pack.effects import Gain
from gamenight.games.descent.rules.combat.wounds import Blow
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Stand
from gamenight.games.descent.state import State

PIT_WOUNDS = 1


def fall_in(state: State, play: Play, figure: Hero | Monster) -> None:
    figure.in_pit = True
    play.log(_("{figure} falls into a pit", figure=state.name(figure)))
    play.then(Blow(target=figure.id, wounds=PIT_WOUNDS))


def would_hold(board: Board, figure: Hero | Monster, at: Stand) -> bool:
    """Whether a figure that stops here is in a pit."""
    return at.spaces <= board.ground.pits and not board.has(figure, Ability.FLY)


def land(state: State, play: Play, figure: Hero | Monster, at: Stand) -> None:
    """The figure stops here on the map."""
    figure.at, figure.in_pit = at, False
    if would_hold(Board(state), figure, at):
        fall_in(state, play, figure)


def start_turn(state: State, play: Play, figure: Hero | Monster) -> None:
    if figure.in_pit and state.rules.pits_hurt_each_turn and not state.gain(figure, Gain.FLY):
        play.log(_("{figure} starts the turn in a pit", figure=state.name(figure)))
        play.then(Blow(target=figure.id, wounds=PIT_WOUNDS))
