"""Draconic Marks, which pile up until a Manipulation turns them into dice."""

from collections.abc import Iterator

from gamenight.engine import Command, Kind, Offer, Play, _, ngettext
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, shift
from gamenight.games.massive_darkness.state import QuestStep, State


def mark_everyone(state: State, play: Play, marks: int) -> None:
    for hero in state.heroes:
        shift(state, hero, Counter.MARKS, marks)
    play.log(
        ngettext("Every hero gains {count} Draconic Mark", "Every hero gains {count} Draconic Marks", marks)
    )


class GainMarks(QuestStep):
    marks: int

    def resolve(self, state: State, play: Play) -> None:
        mark_everyone(state, play, self.marks)


class MarkEveryone(Command[State]):
    verb = "mark_everyone"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        mark_everyone(state, play, 1)


_MARK_EVERYONE = Offer(MarkEveryone, _("1 Mark to every hero"))


def offers(state: State) -> Iterator[Offer]:
    if state.options.draconic:
        yield _MARK_EVERYONE
