"""The Scorpion King: four Poisonous Mobs, a Locked Door, and a desert of traps and Oases."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from gamenight.engine import HOST, Command, InDialog, Kind, Offer, Play, _, number
from gamenight.games.massive_darkness.options import QuestId
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, shift
from gamenight.games.massive_darkness.rules.quests import boss_fight
from gamenight.games.massive_darkness.rules.quests.checklists import darkbringer_pull_list
from gamenight.games.massive_darkness.rules.quests.locked_door import Door
from gamenight.games.massive_darkness.rules.quests.progress import TRAPS, ScorpionKingProgress
from gamenight.games.massive_darkness.rules.quests.quest_rules import Goal, QuestRules
from gamenight.games.massive_darkness.rules.quests.scorpion_king import poisonous_mobs, traps_and_oases
from gamenight.games.massive_darkness.rules.quests.scorpion_king.poisonous_mobs import (
    POISONOUS_MOBS,
    POISONOUS_XP,
)
from gamenight.games.massive_darkness.state import Enemy, Result, State, scorpion_king_progress

_FIGHT_RULES = (
    _("Only a hero on the King's own tile can attack or affect him."),
    _("He burrows between the 4 Quicksand Zones. Entering one of the 3 Oases sheds all your Poison."),
)


@dataclass(frozen=True, slots=True)
class DesertPanel:
    tale: str
    mobs_killed: int
    door: Door
    traps: int
    rules: tuple[str, ...]


class ScorpionKing(QuestRules):
    quest = QuestId.SCORPION_KING
    name = _("The Scorpion King")

    def set_up(self, state: State) -> None:
        state.quest.progress = ScorpionKingProgress()

    def pull_list(self, state: State) -> list[str]:
        tokens = _(
            "Mark the heroes' start, 3 Boss Fight Starting Zones, the King's Zone and 1 Starting Mob. "
            "10 Poison: 4 in Chambers, 6 on traps; 7 Closed Doors and 1 Locked; 1 Pillar; 1 Fountain"
        )
        return darkbringer_pull_list(state, "[A]2A, [A]4A, [E]1A, [E]2A", tokens)

    def objectives(self, state: State) -> list[Goal]:
        killed = scorpion_king_progress(state).mobs_killed
        mobs = _("Kill the Poisonous Mobs: {killed} of {total}", killed=killed, total=POISONOUS_MOBS)
        return [
            Goal(mobs, poisonous_mobs.all_killed(state)),
            Goal(_("Kill the Scorpion King"), state.quest.result is Result.WON),
        ]

    def spawned(self, state: State, play: Play, enemy: Enemy) -> None:
        poisonous_mobs.give_poison_token(state, play, enemy)

    def party_xp(self, enemy: Enemy) -> int | None:
        return POISONOUS_XP if enemy.poisonous else None

    def killed(self, state: State, play: Play, enemy: Enemy) -> None:
        if enemy.poisonous:
            poisonous_mobs.count_kill(state, play)

    def fight_opens(self, state: State, play: Play) -> None:
        scorpion_king_progress(state).mob_due = False
        for hero in state.heroes:
            shift(state, hero, Counter.POISON, 1)
        play.log(_("Every hero takes 1 Poison"))

    def offers(self, state: State, seat: int) -> Iterator[Offer | InDialog]:
        if seat == HOST:
            yield InDialog(partial(_corrections, state))
        if state.quest.fight:
            yield from traps_and_oases.offers(state, seat)
        elif scorpion_king_progress(state).door_open:
            how = _("Remove every other tile, with all that is on it.")
            yield boss_fight.offer(state, _("Enter the Desert Lair"), how)
        else:
            yield from poisonous_mobs.offer_groups(state)

    def panel(self, state: State) -> DesertPanel:
        progress = scorpion_king_progress(state)
        return DesertPanel(
            tale=progress.quest,
            mobs_killed=progress.mobs_killed,
            door=Door.of(is_open=progress.door_open, may_be_opened=poisonous_mobs.all_killed(state)),
            traps=progress.traps,
            rules=_FIGHT_RULES if state.quest.fight else (),
        )


class CorrectDesert(Command[State]):
    verb = "correct_desert"
    kind = Kind.CORRECT
    mobs_killed: int
    traps: int

    def apply(self, state: State, play: Play) -> None:
        progress = scorpion_king_progress(state)
        progress.mobs_killed, progress.traps = self.mobs_killed, self.traps
        play.log(
            _(
                "The host counts: Poisonous Mobs killed {killed}, traps with Poison {traps}",
                killed=self.mobs_killed,
                traps=self.traps,
            )
        )


def _corrections(state: State) -> Iterator[Offer]:
    progress = scorpion_king_progress(state)
    killed = min(progress.mobs_killed, POISONOUS_MOBS)
    counts = [
        number("mobs_killed", _("Poisonous Mobs killed"), 0, POISONOUS_MOBS, killed),
        number("traps", _("Traps with Poison"), 0, TRAPS, progress.traps),
    ]
    yield Offer(CorrectDesert, _("Poisonous Mobs and traps"), counts)
