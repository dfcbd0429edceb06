"""The party's one pool of conquest, the quest's objective, and both endings."""

from collections.abc import Iterator
from typing import Literal

from gamenight import limits
from gamenight.engine import BY, HOST, Choice, Command, Kind, Offer, Play, moved, number, one, text, within
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.quests.quest import Quest
from gamenight.games.descent.state import Phase, State

Side = Literal["heroes", "overlord"]


def change(state: State, play: Play, by: int, why: str = "") -> None:
    old, state.conquest = state.conquest, within(state.conquest + by)
    play.log(moved("Conquest", old, state.conquest) + (why and f" ({why})"))
    if state.conquest == 0:
        end(state, play, "overlord", "The heroes have run out of conquest")


def activate_glyph(state: State, play: Play, hero: Hero) -> None:
    state.glyphs += 1
    play.log(f"{state.name(hero)} activates a glyph")
    change(state, play, state.pack.number("glyph"))


def end(state: State, play: Play, winner: Side, why: str) -> None:
    if state.winner is None:
        state.winner, state.ending = winner, why
        play.log(f"{why}. {'The heroes win' if winner == 'heroes' else 'The Overlord wins'}")


def name_of(state: State) -> str:
    return state.quest.name or state.pack.quests["custom"].name


def objective_of(state: State) -> str:
    return state.quest.objective or state.pack.quests["custom"].objective


def take_up(state: State, play: Play, quest: Quest) -> None:
    state.quest = quest
    if state.phase is Phase.SETUP:
        state.conquest = quest.conquest
    play.log(
        f"The quest is {name_of(state)}: {objective_of(state).rstrip('.')}. Conquest is {state.conquest}"
    )


class DescribeQuest(Command[State]):
    verb = "describe_quest"
    kind = Kind.TRACK
    name: str
    objective: str
    conquest: int | None = None

    def apply(self, state: State, play: Play) -> None:
        objective, conquest = " ".join(self.objective.split()), self.conquest or state.quest.conquest
        take_up(state, play, Quest(name=self.name or None, objective=objective, conquest=conquest))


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
        end(state, play, "heroes", f"Objective completed: {objective_of(state).rstrip('.')}")


class Declare(Command[State]):
    verb = "declare_result"
    kind = Kind.TABLE
    winner: Side

    def apply(self, state: State, play: Play) -> None:
        end(state, play, self.winner, "The host declares the result")


def offers(state: State, seat: int) -> Iterator[Offer]:
    yield Offer(AdjustConquest, "Conquest", BY, "conquest")
    yield Offer(CompleteObjective, "Objective completed", confirm="The heroes win the quest. Is that so?")
    if seat in (HOST, state.overlord.seat):
        quest = state.quest
        fields = [
            text("name", "Name", least=0, default=quest.name),
            text("objective", "Objective", 0, limits.CARD_TEXT_LENGTH, quest.objective),
        ]
        if state.phase is Phase.SETUP:
            fields.append(number("conquest", "Starting conquest", 1, 99, quest.conquest))
        yield Offer(DescribeQuest, "Name and objective", fields)
    if seat == HOST:
        winner = one("winner", "Winner", [Choice("heroes", "The heroes"), Choice("overlord", "The Overlord")])
        yield Offer(Declare, "Declare the result", [winner], confirm="End the quest now?")
