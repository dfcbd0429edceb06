"""Aura: an enemy that steps beside it takes 1 wound, ignoring armor. The app applies it on a map."""

from gamenight.engine import Play, ngettext
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.rules.combat.wounds import Blow
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map import reach
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Stand


def step_onto(board: Board, play: Play, figure: Hero | Monster, to: Stand) -> None:
    if wounds := reach.aura_wounds(board.mover(figure, 0), to):
        play.log(
            ngettext(
                "{figure} steps into an Aura: {count} wound, ignoring armor",
                "{figure} steps into an Aura: {count} wounds, ignoring armor",
                wounds,
                figure=board.state.name(figure),
            )
        )
        owners = (
            enemy.id
            for enemy, at in board.enemies_of(figure)
            if board.has(enemy, Ability.AURA) and to.spaces & board.ground.around(at)
        )
        play.then(Blow(target=figure.id, wounds=wounds, by=next(owners)))
