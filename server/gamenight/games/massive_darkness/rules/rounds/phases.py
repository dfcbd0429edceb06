"""A quest's rounds: Hero, Enemy, Level Up and Darkness Phases, one tap apart."""

from collections.abc import Iterator

from gamenight.engine import MOST, Command, Kind, Offer, Play, counted, number, within
from gamenight.games.massive_darkness.rules.heroes import party
from gamenight.games.massive_darkness.rules.quests.objectives import end_quest
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.rules.rounds import darkness_track
from gamenight.games.massive_darkness.rules.rounds.pause import Cue, Pause
from gamenight.games.massive_darkness.state import Phase, QuestStep, Result, State


def begin_round(state: State, play: Play) -> None:
    quest, fallen = state.quest, [hero for hero in state.heroes if hero.ko]
    if why := rules_of(state).why_the_round_loses(state):
        end_quest(state, play, Result.LOST, f"{why} as the round ends")
        return
    if len(fallen) > quest.lifebringers:
        down = counted(len(fallen), "hero is", "heroes are")
        left = counted(quest.lifebringers, "Lifebringer")
        end_quest(state, play, Result.LOST, f"{down} KO'd, with {left} left")
        return
    if quest.phase is Phase.SETUP:
        play.close_undo()
    quest.round, quest.phase, quest.space_due = within(quest.round + 1), Phase.HERO, False
    play.log(f"Round {quest.round}: Hero Phase")
    revival = state.pack.numbers["revival-health"]
    for hero in fallen:
        quest.lifebringers -= 1
        hero.health = within(revival.value, hero.max_health, least=1)
        play.log(f"A Lifebringer brings {hero.name} back with {hero.health} Health{revival.caveat}")
    quest.instruction, quest.next_mob_rests = "", False
    for enemy in quest.enemies:
        enemy.activated = False
    rules_of(state).round_begins(state, play)
    play.then(HeroPhase())


def next_round_cue(state: State, task: str) -> Cue:
    short = sum(hero.ko for hero in state.heroes) > state.quest.lifebringers
    question = "There are too few Lifebringers for the KO'd heroes, so the quest is lost. Go on?"
    if why := rules_of(state).why_the_round_loses(state):
        short, question = True, f"{why}, so ending the round loses the quest. Is every kill entered?"
    return Cue(task, f"Begin round {state.quest.round + 1}", question if short else None)


class HeroPhase(Pause):
    def cue(self, state: State) -> Cue:
        return Cue("take the heroes' turns, in any order", "Next: Enemy Phase")

    def go_on(self, state: State, play: Play) -> None:
        state.quest.phase, state.quest.instruction = Phase.ENEMY, ""
        play.log("Enemy Phase")
        for hero in state.heroes:
            if not hero.done and not hero.ko:
                party.end_turn(state, play, hero)
            hero.done = False
        rules_of(state).hero_phase_ends(state, play)
        play.then(EnemyPhase())


class EnemyPhase(Pause):
    def cue(self, state: State) -> Cue:
        return Cue("activate the enemies", "Next: Level Up")

    def go_on(self, state: State, play: Play) -> None:
        state.quest.phase, state.quest.instruction = Phase.LEVEL_UP, ""
        play.log("Level Up Phase")
        play.then(LevelUpPhase())


class LevelUpPhase(Pause):
    def cue(self, state: State) -> Cue:
        ready = party.who_can_level_up(state)
        return Cue(f"level up {ready}" if ready else "go on: nobody can level up", "Next: Darkness")

    def go_on(self, state: State, play: Play) -> None:
        state.quest.phase = Phase.DARKNESS
        (darkness_track.advance_on_the_boss_track if state.quest.fight else darkness_track.advance)(
            state, play
        )
        play.then(DarknessPhase())


class DarknessPhase(Pause):
    def cue(self, state: State) -> Cue:
        if state.quest.fight:
            return next_round_cue(state, "resolve the Boss track, as on the real dashboard")
        space = state.pack.spaces[str(state.quest.marker)]
        task = f"resolve space {space.id}: {darkness_track.EFFECTS[space.effect]}"
        due = darkness_track.icons_due(state)
        return Cue(task, f"Next: {', '.join(due)}") if due else next_round_cue(state, task)

    def go_on(self, state: State, play: Play) -> None:
        if not darkness_track.icons_due(state):
            begin_round(state, play)
            return
        # After a Manipulation or with a hero down, the table gets a look before Lifebringers are spent.
        look_first = darkness_track.resolve_icons(state, play) or any(hero.ko for hero in state.heroes)
        play.then(RoundEnd() if look_first else NextRound())


class RoundEnd(Pause):
    def cue(self, state: State) -> Cue:
        return next_round_cue(state, f"finish round {state.quest.round}")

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
        play.log(f"The host makes round {state.quest.round} round {self.round}")
        state.quest.round = self.round


def corrections(state: State) -> Iterator[Offer]:
    if round := state.quest.round:
        yield Offer(SetRound, "Set the round", [number("round", "Round", 1, MOST, round)], state.attempt)
