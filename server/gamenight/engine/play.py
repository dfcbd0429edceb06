"""What a rule can do besides changing the state: log, queue steps and use chance."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from statistics import fmean
from typing import Any, NamedTuple, Protocol, TypeVar

from gamenight.engine.chance import Chance
from gamenight.engine.log import Announcement, Event, Highlight, Line

T = TypeVar("T")

HOST = 0
"""Stands where a seat number would. The host sees only what is public."""

Names = Mapping[int, str]


class Player(NamedTuple):
    seat: int
    role: str | None = None
    """The role chosen in the lobby, if any."""
    is_bot: bool = False


class Queued(Protocol):
    """A `Step`, as far as the queue knows one."""

    def resolve(self, state: Any, play: "Play") -> None: ...


class Play:
    """One command's run. `roll`, `draw` and `show` make it a reveal, which its sender cannot undo."""

    def __init__(
        self, seat: int, names: Names, chance: Chance, pack: Any = None, quest: str | None = None
    ) -> None:
        self.seat = seat
        self.pack = pack
        """For `setup`, which has no state yet. Afterwards, use the state's."""
        self.quest = quest
        """For `setup`: the text of the drawn quest that the lobby chose."""
        self.abandoning = False
        self.closes_undo = False
        self.concerned: frozenset[int] | None = None
        self.names = names
        self.lines: list[Line] = []
        self.revealed: list[str] = []
        self.preconditions: list[str] = []
        self.luck: list[tuple[int, int, float]] = []
        self._chance = chance
        self._queued: list[Queued] = []

    def log(
        self,
        text: str,
        *,
        to: Iterable[int] | None = None,
        event: Event | None = None,
        highlight: Highlight | None = None,
    ) -> None:
        """Tell everyone, or only the seats in `to`. With a `highlight`, the line fills the TV."""
        if highlight:
            assert not isinstance(event, Highlight | Announcement)
            event = event.model_copy(update={"highlight": highlight}) if event else highlight
        self.lines.append(Line(text, None if to is None else tuple(to), event))

    def then(self, *steps: Queued) -> None:
        """Resolve these in order, before anything that was already waiting."""
        self._queued.extend(steps)

    def abandon(self) -> None:
        """Drop every step that is waiting or queued, in every lane, except the `lasting` ones."""
        self.abandoning, self._queued = True, []

    def close_undo(self) -> None:
        """Earlier moves become final, as a party is once it has set out. The host can still rewind."""
        self.closes_undo = True

    def concerns_only(self, *seats: int) -> None:
        """No other seat's offers or prompts have changed, so they need not be built again. The host's are.

        It has no effect if the command answers a prompt, or any step follows it. `simulate` checks the claim.
        """
        self.concerned = frozenset((HOST, *seats))

    def rests_on(self, facts: object) -> None:
        """Public facts that give the command its meaning. An undo that would change them is refused."""
        self.preconditions.append(repr(facts))

    def shuffled(self, stream: str, things: Iterable[T]) -> list[T]:
        pile = list(things)
        self._chance.next(stream).shuffle(pile)
        return pile

    def generator(self, stream: str) -> Random:
        """For making something that stays hidden at first, such as a map."""
        return self._chance.next(stream)

    def roll(self, stream: str, faces: Sequence[T]) -> T:
        return self.show(self._chance.next(stream).choice(faces))

    def weigh_luck(self, seat: int, worths: Sequence[float], got: float, dice: int = 1) -> None:
        """For the recap of an open roll: how good each face is for this seat, and the total that it got."""
        mean = fmean(worths)
        if dice and (spread := fmean([(worth - mean) ** 2 for worth in worths]) ** 0.5):
            self.luck.append((seat, dice, round((got - dice * mean) / spread, 3)))

    def draw(self, pile: list[T]) -> T:
        return self.show(pile.pop(0))

    def show(self, hidden: T) -> T:
        """Pass anything hidden through here on its way to somebody's eyes."""
        self.revealed.append(repr(hidden))
        return hidden

    def take_queued(self) -> list[Any]:
        """The queued steps in stack order, with the first to resolve last."""
        steps, self._queued = self._queued[::-1], []
        return steps
