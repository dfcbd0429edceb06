"""A round: the heroes' turns in the order that they choose, and then the Overlord's."""

from gamenight.engine import Play, _
from gamenight.games.descent.rules.components import highlights
from gamenight.games.descent.rules.effects import familiars
from gamenight.games.descent.rules.party import sitting_out, size
from gamenight.games.descent.rules.quests import conquest
from gamenight.games.descent.rules.turns.hero_turn import turns_of
from gamenight.games.descent.rules.turns.overlord_turn import OverlordsTurn
from gamenight.games.descent.state import DescentStep, Phase, State


class Round(DescentStep):
    def resolve(self, state: State, play: Play) -> None:
        opening = None
        if state.phase is Phase.SETUP:
            play.close_undo()
            size.recount(state, play)
            opening = highlights.opening(state, conquest.name_of(state), conquest.objective_of(state))
        state.round += 1
        state.phase = Phase.HEROES
        for figure in (*state.heroes, *state.monsters):
            figure.acted = False
        for hero in state.heroes:
            hero.cards_used = []
        for familiar in state.familiars:
            familiar.moved = 0
        play.log(_("Round {round}: the heroes, in any order", round=state.round), highlight=opening)
        sitting_out.let_go(state, play)
        familiars.follow_cards(state, play)
        play.then(turns_of(state.party), OverlordsTurn(), Round())
