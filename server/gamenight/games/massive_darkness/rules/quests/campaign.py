"""Setting a quest up, and what follows its end: the result of a one-shot, or a campaign's next quest."""

from gamenight.engine import Command, Names, Offer, Play, Prompt
from gamenight.games.massive_darkness.options import CAMPAIGN, Mode
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.rules.heroes import party
from gamenight.games.massive_darkness.rules.quests import objectives
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.rules.rounds import darkness_track, phases
from gamenight.games.massive_darkness.rules.rounds.pause import Cue, Pause
from gamenight.games.massive_darkness.state import Attempt, Quest, QuestStep, Result, State


def set_up_quest(state: State, play: Play) -> None:
    for hero in state.heroes:
        hero.health, hero.mana = hero.max_health, hero.max_mana
        hero.marks = hero.fire = hero.frost = hero.rogue = 0
        hero.tokens, hero.ordeal, hero.done = [], None, False
    state.tray, state.last_draw = None, ""
    state.quest.cultists_on_top = sorted(state.pack.cultists) if state.options.draconic else []
    rules_of(state).set_up(state)
    party.deal_lifebringers(state)
    skills.shuffle_all_back(state, play)
    play.log(f"Setup: {objectives.name_of(state)}")
    play.then(Setup(), AfterQuest())


class Setup(Pause):
    def cue(self, state: State) -> Cue:
        ready = state.between_quests and party.who_can_level_up(state)
        task = f"set up the quest, and level up {ready}" if ready else "set up the quest"
        return phases.next_round_cue(state, task)

    def go_on(self, state: State, play: Play) -> None:
        phases.begin_round(state, play)


class EndCampaign(Command[State]):
    verb = "end_campaign"

    def apply(self, state: State, play: Play) -> None:
        state.outcome = state.attempts[-1].result
        play.log(f"The campaign ends, {state.outcome}")


class AfterQuest(QuestStep):
    """It waits under everything else, until the quest's end abandons all that."""

    lasting = True

    def resolve(self, state: State, play: Play) -> None:
        quest, result = state.quest, state.quest.result
        assert result is not None
        if state.options.mode is Mode.ONE_SHOT:
            state.outcome = result
            return
        attempt = Attempt(quest=quest.id, name=objectives.name_of(state), result=result)
        lost_twice = result is Result.LOST and [a.result for a in state.attempts[-1:]] == [Result.LOST]
        state.attempts.append(attempt)
        if lost_twice and not state.extra_lifebringer:
            state.extra_lifebringer = True
            play.log("Achievement: one quest lost twice running. Quests now start with 1 more Lifebringer")

        if result is Result.WON and quest.id is CAMPAIGN[-1]:
            state.outcome = result
            play.log("The Demon Dragon is defeated. The campaign is won")
            return
        quest.lair = None
        for hero in state.heroes:
            hero.picks, hero.ordeal = 0, None
        play.then(Interlude())


class Interlude(Pause):
    """The result stays on every screen until somebody moves on, which may be next week."""

    def cue(self, state: State) -> Cue:
        again = state.quest.result is Result.LOST
        ready = party.who_can_level_up(state)
        task = f"go on when you are ready: {ready} can level up" if ready else "go on when you are ready"
        return Cue(task, "Try the quest again" if again else "On to the next quest")

    def prompt(self, state: State, names: Names) -> Prompt | None:
        prompt = super().prompt(state, names)
        if prompt and state.options.mode is Mode.OWN_CAMPAIGN:
            question = "End the campaign with this quest's result?"
            prompt.offers = [*prompt.offers, Offer(EndCampaign, "End the campaign", confirm=question)]
        return prompt

    def go_on(self, state: State, play: Play) -> None:
        quest = state.quest
        for rarity in list(quest.tokens_added):
            darkness_track.take_token_back(state, rarity)
        if quest.result is Result.LOST:
            state.quest = Quest(id=quest.id, name=quest.name, objectives=quest.objectives)
        else:
            state.quest = Quest(
                id=CAMPAIGN[CAMPAIGN.index(quest.id) + 1] if quest.id in CAMPAIGN else quest.id
            )
        set_up_quest(state, play)
        if state.options.draconic:
            play.log("All Draconic skills go back into their deck")
