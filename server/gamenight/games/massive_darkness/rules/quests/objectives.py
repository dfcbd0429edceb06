"""What a quest is called, what it asks, and how it ends."""

import re
from collections.abc import Iterator

from gamenight import limits
from gamenight.engine import (
    HOST,
    Choice,
    Command,
    Kind,
    Malformed,
    Offer,
    Play,
    Subject,
    _,
    capitalised,
    joined,
    one,
    text,
)
from gamenight.games.massive_darkness.rules import highlights
from gamenight.games.massive_darkness.rules.quests.players import present_players
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import Result, State

MOST_OBJECTIVES = 6


def name_of(state: State) -> str:
    return rules_of(state).name or state.quest.name or state.pack.quests[state.quest.id].name


def objectives_of(state: State) -> list[str]:
    """A quest always has one, or it could not be won."""
    if state.quest.objectives:
        return state.quest.objectives
    card = state.pack.quests[state.quest.id]
    lines = _lines(card.objectives)[:MOST_OBJECTIVES]
    if lines == [card.objectives]:
        return [card.objectives]  # Uncut, it can still be translated.
    return lines or [_("Finish {quest}", quest=card.name)]


def open_objectives(state: State) -> list[int]:
    """If an edit has left only completed ones, the last is open again: typing never wins a quest."""
    places = range(len(objectives_of(state)))
    return [place for place in places if place not in state.quest.completed] or [places[-1]]


def about_objective(state: State, place: int) -> str:
    """Names it in an offer's key. Once the list has been rewritten, a place holds another objective."""
    if state.quest.rewrites:
        return Subject(len(state.attempts), place, state.quest.rewrites)
    return Subject(len(state.attempts), place)


def _lines(typed: str) -> list[str]:
    return [" ".join(line.split()) for line in re.split("[\r\n;]", typed) if line.strip()]


def end_quest(state: State, play: Play, result: Result, why: str) -> None:
    state.quest.result, state.quest.ending = result, why
    state.quest.players |= present_players(state)
    if result is Result.WON:
        play.log(_("{reason}. The quest is won", reason=why), highlight=highlights.VICTORY)
    else:
        play.log(_("{reason}. The quest is lost", reason=why), highlight=highlights.DEFEAT)
    play.abandon()


class DescribeQuest(Command[State]):
    verb = "describe_quest"
    kind = Kind.TRACK
    name: str
    objectives: str

    def apply(self, state: State, play: Play) -> None:
        quest, before, typed = state.quest, objectives_of(state), _lines(self.objectives)
        if len(typed) > MOST_OBJECTIVES:
            fault = _(
                "A quest has {most} objectives at most, not {typed}.", most=MOST_OBJECTIVES, typed=len(typed)
            )
            raise Malformed("bad_value", fault)
        done = {before[place] for place in quest.completed if place < len(before)}
        if typed[: len(quest.objectives)] != quest.objectives:
            quest.rewrites += 1
        quest.name, quest.objectives = self.name or None, typed
        after = objectives_of(state)
        quest.completed = [place for place, objective in enumerate(after) if objective in done]
        play.log(
            _("The quest is {quest}: {objectives}", quest=name_of(state), objectives=joined(after, "; "))
        )


class CompleteObjective(Command[State]):
    verb = "complete_objective"
    kind = Kind.TRACK
    place: int

    def apply(self, state: State, play: Play) -> None:
        objective, is_last = objectives_of(state)[self.place], len(open_objectives(state)) == 1
        play.rests_on(objective)
        state.quest.completed.append(self.place)
        play.log(_("Objective completed: {objective}", objective=objective))
        if is_last:
            end_quest(state, play, Result.WON, _("Every objective is complete"))


class ReopenObjective(Command[State]):
    verb = "reopen_objective"
    kind = Kind.TRACK
    place: int

    def apply(self, state: State, play: Play) -> None:
        state.quest.completed = [place for place in state.quest.completed if place != self.place]
        play.log(_("Objective open again: {objective}", objective=objectives_of(state)[self.place]))


class Declare(Command[State]):
    verb = "declare_result"
    kind = Kind.TABLE
    result: Result

    def apply(self, state: State, play: Play) -> None:
        end_quest(state, play, self.result, _("The host declares the result"))


_RESULT = one("result", _("Result"), [Choice(result, capitalised(result.label)) for result in Result])


def offers(state: State, seat: int) -> Iterator[Offer]:
    if rules_of(state).objectives(state) is None:
        yield from _by_hand(state)
    if seat == HOST:
        about = str(len(state.attempts))
        yield Offer(Declare, _("Declare the result"), [_RESULT], about, confirm=_("End the quest now?"))


def _by_hand(state: State) -> Iterator[Offer]:
    quest, left = state.quest, open_objectives(state)
    typed = "\n".join(quest.objectives)
    fields = [
        text("name", _("Name"), least=0, default=quest.name),
        text("objectives", _("Objectives, one to a line"), 0, limits.CARD_TEXT_LENGTH, typed),
    ]
    yield Offer(DescribeQuest, _("Name and objectives"), fields, state.attempt)
    for place, objective in enumerate(objectives_of(state)):
        about, given = about_objective(state, place), {"place": place}
        if place in left:
            label = _("Complete: {objective}", objective=objective)
            question = _("That is the last objective. Win the quest?") if len(left) == 1 else None
            yield Offer(CompleteObjective, label, (), about, given, confirm=question)
        else:
            yield Offer(ReopenObjective, _("Reopen: {objective}", objective=objective), (), about, given)
