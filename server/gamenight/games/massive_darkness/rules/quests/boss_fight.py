"""The start of a boss fight, which every quest shares."""

from gamenight.engine import (
    Command,
    EntryKey,
    Kind,
    Names,
    Offer,
    Origin,
    Play,
    Prompt,
    Reason,
    ShownText,
    _,
    amend,
    form_of,
    joined,
    ngettext,
    within,
)
from gamenight.games.massive_darkness.rules import highlights
from gamenight.games.massive_darkness.rules.enemies import photos
from gamenight.games.massive_darkness.rules.enemies.board import add_enemy
from gamenight.games.massive_darkness.rules.enemies.spawning import take_off
from gamenight.games.massive_darkness.rules.heroes.levels import who_can_level_up
from gamenight.games.massive_darkness.rules.nightmare.encounter import rounds_to_go
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.rules.rounds.pause import Cue, Pause
from gamenight.games.massive_darkness.rules.rounds.phases import begin_round
from gamenight.games.massive_darkness.state import EnemyKind, Fight, Phase, QuestStep, State

_NOT_NOW = Reason("not_in_a_round", _("A boss fight starts in the course of a round."))


class StartFight(Command[State]):
    verb = "start_boss_fight"
    waits = True
    kind = Kind.TRACK
    how: ShownText

    def apply(self, state: State, play: Play) -> None:
        quest, rules = state.quest, rules_of(state)
        play.abandon()
        quest.fight, quest.phase = Fight(boss=rules.boss(state)), Phase.LEVEL_UP
        # What is cleared away is not killed, and with the Darkness track goes a Nightmare still to come.
        quest.nightmare_done, quest.space_due, quest.instruction = True, False, self.how
        for hero in state.all_heroes:
            hero.health, hero.mana, hero.done = hero.max_health, hero.max_mana, False
        play.log(
            _("The boss fight begins. Every enemy is cleared away, and the heroes refill Health and Mana")
        )
        for enemy in list(quest.enemies):
            take_off(state, play, enemy)
        play.then(AskForNumbers(key=EntryKey("bosses", quest.fight.boss)), BossAppears())
        rules.fight_opens(state, play)
        play.then(LevelUpFirst())


def offer(state: State, label: str, how: str, but: str | None = None) -> Offer:
    """`how` tells the players what to rebuild. `but` is what the quest still asks first."""
    busy = state.quest.phase in (Phase.SETUP, Phase.DARKNESS) or any(hero.picks for hero in state.heroes)
    places = _("Heroes choose Boss Fight Starting Zones, and the Boss track replaces the Darkness track.")
    return Offer(
        StartFight,
        label,
        about=state.attempt,
        given={"how": joined([how, places], " ")},
        blocked=_NOT_NOW if busy else but,
        forceable=not busy,
        confirm=_question(state),
    )


def _question(state: State) -> str | None:
    """What the fight ends for good. Once somebody has answered its first prompt, there is no undo."""
    losses = []
    if enemies := len(state.quest.enemies):
        losses.append(
            ngettext(
                "{count} enemy leaves the board for no XP.",
                "{count} enemies leave the board for no XP.",
                enemies,
            )
        )
    if rounds_to_go(state) is not None:
        losses.append(_("The Draconic track ends, and the Nightmare will not come."))
    elif state.options.draconic:
        losses.append(_("The Draconic track ends."))
    return joined([*losses, _("Start the boss fight?")], " ") if losses else None


class AskForNumbers(QuestStep):
    """A number that the rules do not print is asked for when it first matters, and then remembered."""

    saved_as = "CheckBox"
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
            Offer(UseStandIn, _("Use the stand-in"), given={"key": self.key}),
        ]
        task = _("check the numbers of {entry}", entry=entry.name)
        return Prompt(state.everyone, task, offers, face_up=True, topic="check_numbers")


class FromTheBox(Command[State], extra="allow"):
    verb = "enter_from_box"
    kind = Kind.TRACK
    key: str

    def apply(self, state: State, play: Play) -> None:
        entry = amend(state, self.key, self.model_extra or {})
        play.log(_("{entry} is read off the box, and remembered", entry=entry.name))


class UseStandIn(Command[State]):
    verb = "use_stand_in"
    key: str

    def apply(self, state: State, play: Play) -> None:
        play.log(_("{entry} keeps its stand-in numbers", entry=state.pack.entry(self.key).name))


class BossAppears(QuestStep):
    def resolve(self, state: State, play: Play) -> None:
        card = state.pack.bosses[state.fight.boss]
        health = within(card.health * len(state.heroes))
        boss = add_enemy(state, rules_of(state).boss_name or card.name, EnemyKind.BOSS, health)
        play.log(
            card.caveated(_("{boss} has {health} Health", boss=boss.name, health=health)),
            event=photos.shown(card, boss.name, _("{health} Health in all", health=health)),
            highlight=highlights.boss_arrives(state, boss),
        )


class LevelUpFirst(Pause):
    """The rest of the round is skipped: after this Level Up Phase comes a new Hero Phase."""

    def cue(self, state: State) -> Cue:
        if ready := who_can_level_up(state):
            task = _("set up the boss fight, and level up {heroes}", heroes=ready)
        else:
            task = _("set up the boss fight")
        return Cue(task, _("Begin the fight"), topic="boss_setup")

    def go_on(self, state: State, play: Play) -> None:
        begin_round(state, play)
