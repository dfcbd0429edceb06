"""Setting a quest up, and what follows its end: the result of a one-shot, or a campaign's next quest."""

from gamenight.engine import Command, Offer, Play, _
from gamenight.games.massive_darkness.options import CAMPAIGN, Mode
from gamenight.games.massive_darkness.pack.pools import Colour
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.rules.heroes.levels import who_can_level_up
from gamenight.games.massive_darkness.rules.heroes.lifebringers import deal_lifebringers
from gamenight.games.massive_darkness.rules.quests import objectives
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.rules.rounds.darkness_track import take_token_back
from gamenight.games.massive_darkness.rules.rounds.pause import Cue, Pause
from gamenight.games.massive_darkness.rules.rounds.phases import begin_round, next_round_cue
from gamenight.games.massive_darkness.state import Attempt, Quest, QuestStep, Result, State


def set_up_quest(state: State, play: Play) -> None:
    for hero in state.all_heroes:
        hero.health, hero.mana = hero.max_health, hero.max_mana
        hero.marks = hero.fire = hero.frost = hero.rogue = 0
        hero.tokens, hero.manipulation_roll, hero.done = [], None, False
        hero.actions_taken, hero.fire_die = 0, Colour.YELLOW
    state.tray, state.last_draw = None, ""
    state.quest.cultists_on_top = sorted(state.pack.cultists) if state.options.draconic else []
    rules_of(state).set_up(state)
    deal_lifebringers(state)
    skills.shuffle_all_back(state, play)
    play.log(_("Setup: {quest}", quest=objectives.name_of(state)))
    play.then(Setup(), AfterQuest())


class Setup(Pause):
    def cue(self, state: State) -> Cue:
        if state.between_quests and (ready := who_can_level_up(state)):
            task = _("set up the quest, and level up {heroes}", heroes=ready)
        else:
            task = _("set up the quest")
        return next_round_cue(state, task, "quest_setup")

    def go_on(self, state: State, play: Play) -> None:
        begin_round(state, play)


class AfterQuest(QuestStep):
    """It waits under everything else, until the quest's end abandons all that."""

    lasting = True

    def resolve(self, state: State, play: Play) -> None:
        quest, result = state.quest, state.quest.result
        assert result is not None
        if state.options.mode is Mode.ONE_SHOT:
            state.outcome = result
            return
        state.attempts.append(Attempt(quest=quest.id, name=objectives.name_of(state), result=result))
        _check_achievement(state, play)
        if result is Result.WON and quest.id is CAMPAIGN[-1]:
            state.outcome = result
            play.log(_("The Demon Dragon is defeated. The campaign is won"))
            return
        quest.lair = None
        for hero in state.all_heroes:
            hero.picks, hero.manipulation_roll = 0, None
        play.then(BetweenQuests())


def _check_achievement(state: State, play: Play) -> None:
    """The first time that a quest is lost twice running, every later one gets another Lifebringer."""
    lost_twice = [attempt.result for attempt in state.attempts[-2:]] == [Result.LOST, Result.LOST]
    if lost_twice and not state.extra_lifebringer:
        state.extra_lifebringer = True
        play.log(_("Achievement: one quest lost twice running. Quests now start with 1 more Lifebringer"))


class BetweenQuests(Pause):
    """The result stays on every screen until somebody moves on, which may be next week."""

    saved_as = "Interlude"

    def cue(self, state: State) -> Cue:
        if ready := who_can_level_up(state):
            task = _("go on when you are ready: {heroes} can level up", heroes=ready)
        else:
            task = _("go on when you are ready")
        label = _("Try the quest again") if state.quest.result is Result.LOST else _("On to the next quest")
        return Cue(task, label, topic="between_quests")

    def other_offers(self, state: State) -> list[Offer]:
        if state.options.mode is not Mode.OWN_CAMPAIGN:
            return []
        return [
            Offer(EndCampaign, _("End the campaign"), confirm=_("End the campaign with this quest's result?"))
        ]

    def go_on(self, state: State, play: Play) -> None:
        for rarity in list(state.quest.tokens_added):
            take_token_back(state, rarity)
        state.quest = _next_quest(state.quest)
        set_up_quest(state, play)
        if state.options.draconic:
            play.log(_("All Draconic skills go back into their deck"))


def _next_quest(last: Quest) -> Quest:
    if last.result is Result.LOST:
        return Quest(id=last.id, name=last.name, objectives=last.objectives)
    if last.id in CAMPAIGN:
        return Quest(id=CAMPAIGN[CAMPAIGN.index(last.id) + 1])
    return Quest(id=last.id)


class EndCampaign(Command[State]):
    verb = "end_campaign"

    def apply(self, state: State, play: Play) -> None:
        state.outcome = state.attempts[-1].result
        play.log(_("The campaign ends, won") if state.outcome is Result.WON else _("The campaign ends, lost"))
