"""The quest, its objectives and the campaign so far, as everyone sees them."""

from dataclasses import dataclass

from gamenight.engine import Entry
from gamenight.games.massive_darkness.options import Mode
from gamenight.games.massive_darkness.rules.quests import objectives
from gamenight.games.massive_darkness.rules.quests.quest_rules import Goal, rules_of
from gamenight.games.massive_darkness.state import Result, State


@dataclass(frozen=True, slots=True)
class Objective:
    about: str
    text: str
    done: bool


@dataclass(frozen=True, slots=True)
class QuestView:
    id: str
    name: str
    objectives: tuple[Objective, ...]
    card: Entry | None
    """The pack's entry, while its objectives are the ones in use."""
    attempts: tuple[tuple[str, Result], ...]
    extra_lifebringer: bool
    result: Result | None
    ending: str
    place: int
    """In a campaign, counting second tries. Otherwise 0."""


def quest_view(state: State) -> QuestView:
    quest = state.quest
    goals, card = rules_of(state).objectives(state), None
    if goals is None:
        goals = _ticked_by_hand(state)
        card = None if quest.objectives else state.pack.quests[quest.id]
    return QuestView(
        id=quest.id,
        name=objectives.name_of(state),
        objectives=tuple(
            Objective(objectives.about_objective(state, place), goal.text, goal.done)
            for place, goal in enumerate(goals)
        ),
        card=card,
        attempts=tuple((attempt.name, attempt.result) for attempt in state.attempts),
        extra_lifebringer=state.extra_lifebringer,
        result=quest.result,
        ending=quest.ending,
        place=_place_in_the_campaign(state),
    )


def _ticked_by_hand(state: State) -> list[Goal]:
    left = [] if state.quest.result is Result.WON else objectives.open_objectives(state)
    return [Goal(text, place not in left) for place, text in enumerate(objectives.objectives_of(state))]


def _place_in_the_campaign(state: State) -> int:
    if state.options.mode is Mode.ONE_SHOT:
        return 0
    # A quest joins the attempts as it ends.
    return len(state.attempts) if state.quest.result else len(state.attempts) + 1
