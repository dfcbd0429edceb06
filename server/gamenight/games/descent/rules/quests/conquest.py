"""The party's one pool of conquest, the quest's objective, and both endings."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from gamenight import limits
from gamenight.engine import (
    BY,
    HOST,
    Choice,
    Command,
    InDialog,
    Kind,
    Offer,
    Play,
    _,
    moved,
    number,
    one,
    text,
    within,
    without_full_stop,
)
from gamenight.games.descent.rules.components import highlights
from gamenight.games.descent.rules.map.grid import ThingKind
from gamenight.games.descent.rules.map.plan import in_play
from gamenight.games.descent.rules.quests import starter
from gamenight.games.descent.rules.quests.quest import Goal, Quest
from gamenight.games.descent.state import Phase, State

Side = Literal["heroes", "overlord"]


def change(state: State, play: Play, by: int, why: str = "") -> None:
    old, state.conquest = state.conquest, within(state.conquest + by)
    line = moved(_("Conquest"), old, state.conquest)
    play.log(_("{change} ({cause})", change=line, cause=why) if why else line)
    if state.conquest == 0:
        end(state, play, "overlord", _("The heroes have run out of conquest"))


def end(state: State, play: Play, winner: Side, why: str) -> None:
    if state.winner is not None:
        return
    state.winner, state.ending = winner, why
    if winner == "heroes":
        line = _("{ending}. The heroes win", ending=why)
    else:
        line = _("{ending}. The Overlord wins", ending=why)
    play.log(line, highlight=highlights.ending(winner))


def name_of(state: State) -> str:
    return starter.worded(state.quest.name) if state.quest.name else state.pack.quests["custom"].name


def objective_of(state: State) -> str:
    if state.quest.objective:
        return starter.worded(state.quest.objective)
    return state.quest.goal.label if has_an_objective(state) else state.pack.quests["custom"].objective


def has_an_objective(state: State) -> bool:
    """A quest that names no goal has the final foe's, which means something only if its map has one."""
    if state.quest.objective or state.quest.goal is not Goal.FOE:
        return True
    monsters = in_play(state.dungeon.plan).of_kind(ThingKind.MONSTER) if state.dungeon else []
    return any(monster.foe for monster in monsters)


def take_up(state: State, play: Play, quest: Quest) -> None:
    state.quest = quest
    if state.phase is Phase.SETUP:
        state.conquest = quest.conquest
    play.log(
        _(
            "The quest is {quest}: {objective}. Conquest is {conquest}",
            quest=name_of(state),
            objective=without_full_stop(objective_of(state)),
            conquest=state.conquest,
        )
    )


class DescribeQuest(Command[State]):
    verb = "describe_quest"
    kind = Kind.TRACK
    name: str
    objective: str
    conquest: int | None = None

    def apply(self, state: State, play: Play) -> None:
        objective, conquest = " ".join(self.objective.split()), self.conquest or state.quest.conquest
        quest = Quest(name=self.name or None, objective=objective, conquest=conquest, goal=state.quest.goal)
        take_up(state, play, quest)


class AdjustConquest(Command[State]):
    verb = "adjust"
    kind = Kind.TRACK
    by: int

    def apply(self, state: State, play: Play) -> None:
        change(state, play, self.by)


class CompleteObjective(Command[State]):
    verb = "complete_objective"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        end(
            state,
            play,
            "heroes",
            _("Objective completed: {objective}", objective=without_full_stop(objective_of(state))),
        )


class DeclareResult(Command[State]):
    verb = "declare_result"
    kind = Kind.TABLE
    winner: Side

    def apply(self, state: State, play: Play) -> None:
        end(state, play, self.winner, _("The host declares the result"))


def offer_groups(state: State, seat: int) -> Iterator[Offer | InDialog]:
    yield Offer(AdjustConquest, _("Conquest"), BY, "conquest")
    yield Offer(
        CompleteObjective, _("Objective completed"), confirm=_("The heroes win the quest. Is that so?")
    )
    yield InDialog(partial(_editing, state, seat))


def _editing(state: State, seat: int) -> Iterator[Offer]:
    if seat in (HOST, state.overlord.seat):
        quest = state.quest
        fields = [
            text("name", _("Name"), least=0, default=quest.name),
            text("objective", _("Objective"), 0, limits.CARD_TEXT_LENGTH, quest.objective),
        ]
        if state.phase is Phase.SETUP:
            fields.append(number("conquest", _("Starting conquest"), 1, 99, quest.conquest))
        yield Offer(DescribeQuest, _("Name and objective"), fields)
    if seat == HOST:
        winner = one(
            "winner", _("Winner"), [Choice("heroes", _("The heroes")), Choice("overlord", _("The Overlord"))]
        )
        yield Offer(DeclareResult, _("Declare the result"), [winner], confirm=_("End the quest now?"))
