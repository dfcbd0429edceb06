"""What a quest is called, what it asks, and how it ends."""

import re
from collections.abc import Iterator

from gamenight import limits
from gamenight.engine import HOST, Choice, Command, Kind, Malformed, Offer, Play, one, text
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import Result, State

MOST_OBJECTIVES = 6


def name_of(state: State) -> str:
    return rules_of(state).name or state.quest.name or state.pack.quests[state.quest.id].name


def objectives_of(state: State) -> list[str]:
    """A quest always has one, or it could not be won."""
    card = state.pack.quests[state.quest.id]
    return state.quest.objectives or _lines(card.objectives)[:MOST_OBJECTIVES] or [f"Finish {card.name}"]


def about_objective(state: State, place: int) -> str:
    """Names it in an offer's key. Once the list has been rewritten, a place holds another objective."""
    about, rewrites = f"{len(state.attempts)}-{place}", state.quest.rewrites
    return f"{about}-{rewrites}" if rewrites else about


def _lines(typed: str) -> list[str]:
    return [" ".join(line.split()) for line in re.split("[\r\n;]", typed) if line.strip()]


def end_quest(state: State, play: Play, result: Result, why: str) -> None:
    state.quest.result, state.quest.ending = result, why
    play.log(f"{why}. The quest is {result}")
    play.abandon()


class DescribeQuest(Command[State]):
    verb = "describe_quest"
    kind = Kind.TRACK
    name: str
    objectives: str

    def apply(self, state: State, play: Play) -> None:
        quest, before, typed = state.quest, objectives_of(state), _lines(self.objectives)
        if len(typed) > MOST_OBJECTIVES:
            raise Malformed(
                "bad_value", f"A quest has {MOST_OBJECTIVES} objectives at most, not {len(typed)}."
            )
        done = {before[place] for place in quest.completed if place < len(before)}
        quest.rewrites += typed[: len(quest.objectives)] != quest.objectives
        quest.name, quest.objectives = self.name or None, typed
        after = objectives_of(state)
        quest.completed = [place for place, objective in enumerate(after) if objective in done]
        play.log(f"The quest is {name_of(state)}: {'; '.join(after)}")


def open_objectives(state: State) -> list[int]:
    """If an edit has left only completed ones, the last is open again: typing never wins a quest."""
    places = range(len(objectives_of(state)))
    return [place for place in places if place not in state.quest.completed] or [places[-1]]


class CompleteObjective(Command[State]):
    verb = "complete_objective"
    kind = Kind.TRACK
    place: int

    def apply(self, state: State, play: Play) -> None:
        objective, is_last = objectives_of(state)[self.place], len(open_objectives(state)) == 1
        play.rests_on(objective)
        state.quest.completed.append(self.place)
        play.log(f"Objective completed: {objective}")
        if is_last:
            end_quest(state, play, Result.WON, "Every objective is complete")


class ReopenObjective(Command[State]):
    verb = "reopen_objective"
    kind = Kind.TRACK
    place: int

    def apply(self, state: State, play: Play) -> None:
        state.quest.completed = [place for place in state.quest.completed if place != self.place]
        play.log(f"Objective open again: {objectives_of(state)[self.place]}")


class Declare(Command[State]):
    verb = "declare_result"
    kind = Kind.TABLE
    result: Result

    def apply(self, state: State, play: Play) -> None:
        end_quest(state, play, self.result, "The host declares the result")


def offers(state: State, seat: int) -> Iterator[Offer]:
    if rules_of(state).objectives(state) is None:
        yield from _by_hand(state)
    if seat == HOST:
        results = one("result", "Result", [Choice(result, result.capitalize()) for result in Result])
        yield Offer(
            Declare, "Declare the result", [results], str(len(state.attempts)), confirm="End the quest now?"
        )


def _by_hand(state: State) -> Iterator[Offer]:
    quest, left = state.quest, open_objectives(state)
    fields = [
        text("name", "Name", least=0, default=quest.name),
        text(
            "objectives", "Objectives, one to a line", 0, limits.CARD_TEXT_LENGTH, "\n".join(quest.objectives)
        ),
    ]
    yield Offer(DescribeQuest, "Name and objectives", fields, state.attempt)
    for place, objective in enumerate(objectives_of(state)):
        about, given = about_objective(state, place), {"place": place}
        if place in left:
            question = "That is the last objective. Win the quest?" if len(left) == 1 else None
            yield Offer(CompleteObjective, f"Complete: {objective}", (), about, given, confirm=question)
        else:
            yield Offer(ReopenObjective, f"Reopen: {objective}", (), about, given)
