"""Taking unexplored stairs reveals the area at their other end."""

from gamenight.engine import Play, _
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.map import placing
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Stand
from gamenight.games.descent.rules.movement.movement_points import MovementAction
from gamenight.games.descent.rules.orders import aim
from gamenight.games.descent.rules.quests import revealing
from gamenight.games.descent.rules.turns.allowances import Turn
from gamenight.games.descent.state import State


class TakeStairs(MovementAction):
    """Once both ends are known, a staircase is a step of any move."""

    verb = "take_stairs"
    cost = 1

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        assert hero.at is not None
        plan = Board(state).plan
        if (end := plan.stairs.get(hero.at.space)) is None:
            play.log(
                play.show(_("The stairs end in fallen stone, and {hero} turns back", hero=state.name(hero)))
            )
            placing.clear_space_under(state, hero)
            return
        hero.at = Stand(*end)
        play.log(_("{hero} takes the stairs", hero=state.name(hero)))
        aim.disturb(state, play, hero)
        revealing.reveal(state, play, plan.floor[end])
