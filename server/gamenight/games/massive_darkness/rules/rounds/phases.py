"""A quest's rounds: Hero, Enemy, Level Up and Darkness Phases, one tap apart."""

from collections.abc import Iterator

from gamenight.engine import MOST, Command, Kind, Names, Offer, Play, Prompt, _, joined, number, within
from gamenight.games.massive_darkness.rules.combat.calling_off import call_off_all
from gamenight.games.massive_darkness.rules.draconic.track_icons import icons_due, resolve_icons
from gamenight.games.massive_darkness.rules.heroes import lifebringers
from gamenight.games.massive_darkness.rules.heroes.levels import who_can_level_up
from gamenight.games.massive_darkness.rules.heroes.turns import end_turn
from gamenight.games.massive_darkness.rules.quests.objectives import end_quest
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.rules.rounds import boss_track, darkness_track
from gamenight.games.massive_darkness.rules.rounds.pause import Cue, Pause
from gamenight.games.massive_darkness.state import Phase, QuestStep, Result, State


def begin_round(state: State, play: Play) -> None:
    quest = state.quest
    if why := rules_of(state).why_the_round_loses(state):
        end_quest(state, play, Result.LOST, _("{reason} as the round ends", reason=why))
        return
    if why := lifebringers.why_too_few(state):
        end_quest(state, play, Result.LOST, why)
        return
    if quest.phase is Phase.SETUP:
        play.close_undo()
    quest.round, quest.phase, quest.space_due = within(quest.round + 1), Phase.HERO, False
    play.log(_("Round {round}: Hero Phase", round=quest.round))
    lifebringers.revive_heroes(state, play)
    call_off_all(state, play)
    quest.instruction, quest.reminders, quest.next_mob_rests = "", [], False
    for hero in state.all_heroes:
        hero.actions_taken = 0
    for enemy in quest.enemies:
        enemy.activated = False
    rules_of(state).round_begins(state, play)
    play.then(HeroPhase())


def next_round_cue(state: State, task: str, topic: str = "") -> Cue:
    question = None
    if why := rules_of(state).why_the_round_loses(state):
        question = _("{reason}, so ending the round loses the quest. Is every kill entered?", reason=why)
    elif lifebringers.why_too_few(state):
        question = _("There are too few Lifebringers for the KO'd heroes, so the quest is lost. Go on?")
    return Cue(task, _("Begin round {round}", round=state.quest.round + 1), question, topic)


def _begin(state: State, play: Play, phase: Phase) -> None:
    quest = state.quest
    quest.phase, quest.instruction, quest.reminders = phase, "", []
    for enemy in quest.enemies:
        enemy.actions_taken, enemy.activates_again = 0, False
    play.log(phase.label)


class HeroPhase(Pause):
    def cue(self, state: State) -> Cue:
        return Cue(_("take the heroes' turns, in any order"), _("Next: Enemy Phase"), topic="hero_phase")

    def go_on(self, state: State, play: Play) -> None:
        _begin(state, play, Phase.ENEMY)
        for hero in state.heroes:
            if not hero.done and not hero.ko:
                end_turn(state, play, hero)
        for hero in state.all_heroes:
            hero.done = False
        rules_of(state).hero_phase_ends(state, play)
        play.then(EnemyPhase())


class EnemyPhase(Pause):
    def cue(self, state: State) -> Cue:
        return Cue(_("activate the enemies"), _("Next: Level Up"), topic="enemy_phase")

    def prompt(self, state: State, names: Names) -> Prompt | None:
        return None if state.quest.next_tapped else super().prompt(state, names)

    def resolve(self, state: State, play: Play) -> None:
        state.quest.next_tapped = False
        self.go_on(state, play)

    def go_on(self, state: State, play: Play) -> None:
        _begin(state, play, Phase.LEVEL_UP)
        play.then(LevelUpPhase())


class LevelUpPhase(Pause):
    def cue(self, state: State) -> Cue:
        ready = who_can_level_up(state)
        task = _("level up {heroes}", heroes=ready) if ready else _("go on: nobody can level up")
        return Cue(task, _("Next: Darkness"), topic="level_up_phase")

    def go_on(self, state: State, play: Play) -> None:
        state.quest.phase, state.quest.reminders = Phase.DARKNESS, []
        if state.quest.fight:
            boss_track.advance(state, play)
        else:
            darkness_track.advance(state, play)
        call_off_all(state, play)
        play.then(DarknessPhase())


class DarknessPhase(Pause):
    def cue(self, state: State) -> Cue:
        if state.quest.fight:
            return next_round_cue(state, _("resolve the Boss track, as on the real dashboard"), "boss_track")
        space = state.pack.spaces[str(state.quest.marker)]
        task = _(
            "resolve space {space}: {effect}", space=space.id, effect=darkness_track.EFFECTS[space.effect]
        )
        if due := icons_due(state):
            return Cue(task, _("Next: {icons}", icons=joined(due)), topic="darkness_phase")
        return next_round_cue(state, task, "darkness_phase")

    def go_on(self, state: State, play: Play) -> None:
        if not icons_due(state):
            begin_round(state, play)
            return
        # After a Manipulation or with a hero down, the table gets a look before Lifebringers are spent.
        look_first = resolve_icons(state, play) or any(hero.ko for hero in state.heroes)
        play.then(RoundEnd() if look_first else NextRound())


class RoundEnd(Pause):
    def cue(self, state: State) -> Cue:
        return next_round_cue(state, _("finish round {round}", round=state.quest.round), "round_end")

    def go_on(self, state: State, play: Play) -> None:
        begin_round(state, play)


class NextRound(QuestStep):
    def resolve(self, state: State, play: Play) -> None:
        begin_round(state, play)


class SetRound(Command[State]):
    verb = "set_round"
    kind = Kind.CORRECT
    round: int

    def apply(self, state: State, play: Play) -> None:
        play.log(_("The host makes round {old} round {new}", old=state.quest.round, new=self.round))
        state.quest.round = self.round


def corrections(state: State) -> Iterator[Offer]:
    if round := state.quest.round:
        yield Offer(
            SetRound, _("Set the round"), [number("round", _("Round"), 1, MOST, round)], state.attempt
        )
