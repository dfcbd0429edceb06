"""The Dragon's Nightmare comes after round 5, and lasts until every hero has escaped or is KO'd."""

from gamenight.engine import Fork, Play, _
from gamenight.games.massive_darkness.rules import highlights
from gamenight.games.massive_darkness.rules.combat.calling_off import call_off_all
from gamenight.games.massive_darkness.rules.nightmare.dragon_phase import DragonPhase
from gamenight.games.massive_darkness.rules.nightmare.lair import ACTIONS
from gamenight.games.massive_darkness.rules.nightmare.lair_actions import Activation
from gamenight.games.massive_darkness.rules.nightmare.loot import ReturnToDungeon, Rewards
from gamenight.games.massive_darkness.rules.nightmare.setup import ChooseEdge, set_up_lair
from gamenight.games.massive_darkness.state import QuestStep, State, names_of

NIGHTMARE_ROUND = 5


def rounds_to_go(state: State) -> int | None:
    """0 in the round that it ends, and None if there will be no Nightmare."""
    quest = state.quest
    if not state.options.draconic or quest.nightmare_done:
        return None
    return max(0, NIGHTMARE_ROUND - quest.round)


class Nightmare(QuestStep):
    def resolve(self, state: State, play: Play) -> None:
        state.quest.nightmare_done = True
        heroes = state.standing_heroes
        if not heroes:
            play.log(_("Every hero is KO'd, so nobody is taken to the Dragon's Nightmare"))
            return
        call_off_all(state, play)
        state.quest.lair = set_up_lair(state, play, heroes)
        play.log(
            _("The Dragon's Nightmare takes {heroes} to the Lair", heroes=names_of(heroes)),
            highlight=highlights.NIGHTMARE,
        )
        play.then(ChooseEdge(), LairRound())


class LairRound(QuestStep):
    """These rounds are the encounter's own: the quest's round and its track stand still."""

    def resolve(self, state: State, play: Play) -> None:
        lair = state.lair
        if not lair.on_tile:
            play.then(Rewards(), ReturnToDungeon())
            return
        lair.round += 1
        for in_lair in lair.on_tile:
            in_lair.actions = ACTIONS
        play.log(_("Round {round} in the Lair: {actions} actions each", round=lair.round, actions=ACTIONS))
        hero_phase = Fork.of(*(Activation(hero=in_lair.hero) for in_lair in lair.on_tile))
        play.then(hero_phase, DragonPhase(), LairRound())
