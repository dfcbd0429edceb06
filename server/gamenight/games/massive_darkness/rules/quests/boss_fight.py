"""The start of a boss fight, which every quest shares."""

from gamenight.engine import (
    Command,
    Kind,
    Names,
    Offer,
    Origin,
    Play,
    Prompt,
    amend,
    counted,
    form_of,
    within,
)
from gamenight.games.massive_darkness.rules.enemies import spawning
from gamenight.games.massive_darkness.rules.heroes import party
from gamenight.games.massive_darkness.rules.nightmare import encounter
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.rules.rounds.pause import Cue, Pause
from gamenight.games.massive_darkness.rules.rounds.phases import begin_round
from gamenight.games.massive_darkness.state import Breed, Enemy, Fight, Phase, QuestStep, State


class StartFight(Command[State]):
    verb = "start_boss_fight"
    waits = True
    kind = Kind.TRACK
    how: str

    def apply(self, state: State, play: Play) -> None:
        quest, rules = state.quest, rules_of(state)
        play.abandon()
        quest.fight, quest.phase = Fight(boss=rules.boss(state)), Phase.LEVEL_UP
        # What is cleared away is not killed, and with the Darkness track goes a Nightmare still to come.
        quest.nightmare_done, quest.space_due, quest.instruction = True, False, self.how
        for hero in state.heroes:
            hero.health, hero.mana, hero.done = hero.max_health, hero.max_mana, False
        play.log("The boss fight begins. Every enemy is cleared away, and the heroes refill Health and Mana")
        for enemy in list(quest.enemies):
            spawning.take_off(state, play, enemy)
        play.then(CheckBox(key=f"bosses.{quest.fight.boss}"), BossAppears())
        rules.fight_opens(state, play)
        play.then(LevelUpFirst())


def offer(state: State, label: str, how: str, but: str | None = None) -> Offer:
    """`how` tells the players what to rebuild. `but` is what the quest still asks first."""
    quest = state.quest
    busy = quest.phase in (Phase.SETUP, Phase.DARKNESS) or any(hero.picks for hero in state.heroes)
    late = "A boss fight starts in the course of a round." if busy else None
    places = "Heroes choose Boss Fight Starting Zones, and the Boss track replaces the Darkness track."
    given = {"how": f"{how} {places}"}
    return Offer(StartFight, label, (), state.attempt, given, late or but, not late, _question(state))


def _question(state: State) -> str | None:
    """What the fight ends for good. Once somebody has answered its first prompt, there is no undo."""
    losses = []
    if enemies := len(state.quest.enemies):
        losses.append(f"{counted(enemies, 'enemy leaves', 'enemies leave')} the board for no XP.")
    if encounter.rounds_to_go(state) is not None:
        losses.append("The Draconic track ends, and the Nightmare will not come.")
    elif state.options.draconic:
        losses.append("The Draconic track ends.")
    return " ".join([*losses, "Start the boss fight?"]) if losses else None


class CheckBox(QuestStep):
    """A number that the rules do not print is asked for when it first matters, and then remembered."""

    interrupts = True
    key: str

    def prompt(self, state: State, names: Names) -> Prompt | None:
        entry = state.pack.entry(self.key)
        if entry.origin is not Origin.STAND_IN:
            return None
        # Left blank, or a hasty Done would file invented numbers as the box's.
        blanks = [field._replace(default=None) for field in form_of(entry)]
        offers = [
            Offer(FromTheBox, entry.name, blanks, given={"key": self.key}),
            Offer(UseStandIn, "Use the stand-in", given={"key": self.key}),
        ]
        return Prompt(state.everyone, f"check the numbers of {entry.name}", offers, face_up=True)


class FromTheBox(Command[State], extra="allow"):
    verb = "enter_from_box"
    kind = Kind.TRACK
    key: str

    def apply(self, state: State, play: Play) -> None:
        play.log(f"{amend(state, self.key, self.model_extra or {}).name} is read off the box, and remembered")


class UseStandIn(Command[State]):
    verb = "use_stand_in"
    key: str

    def apply(self, state: State, play: Play) -> None:
        play.log(f"{state.pack.entry(self.key).name} keeps its stand-in numbers")


class BossAppears(QuestStep):
    def resolve(self, state: State, play: Play) -> None:
        card = state.pack.bosses[state.fight.boss]
        health, name = within(card.health * len(state.heroes)), state.name_for(card.name.partition(" (")[0])
        state.quest.enemies.append(Enemy(id=state.next_id(), name=name, breed=Breed.BOSS, health=health))
        play.log(f"{name} has {health} Health{card.caveat}")


class LevelUpFirst(Pause):
    """The rest of the round is skipped: after this Level Up Phase comes a new Hero Phase."""

    def cue(self, state: State) -> Cue:
        ready = party.who_can_level_up(state)
        return Cue("set up the boss fight" + f", and level up {ready}" * bool(ready), "Begin the fight")

    def go_on(self, state: State, play: Play) -> None:
        begin_round(state, play)
