"""Counters, for each player or for the table. A secret one moves without a word to anybody else."""

from collections.abc import Iterator

from gamenight.engine import (
    HOST,
    Choice,
    Command,
    Kind,
    Offer,
    Play,
    Reason,
    Subject,
    _,
    change_by,
    joined,
    moved,
    number,
    one,
    text,
    within,
)
from gamenight.games.any_game.pack.entries import LARGEST, Counter, Owner
from gamenight.games.any_game.state import State

TABLE = 0
"""Stands for the seat of a counter that is the whole table's."""


def values_of(state: State, seat: int) -> dict[str, int]:
    return state.counters if seat == TABLE else state.players[seat].counters


def holders(state: State, counter: Counter) -> list[int]:
    return [TABLE] if counter.owner is Owner.TABLE else list(state.players)


def start(state: State) -> None:
    """Every counter that somebody does not have yet."""
    for counter in state.all_counters:
        for seat in holders(state, counter):
            values_of(state, seat).setdefault(counter.id, counter.start)


def _name(state: State, counter: Counter, seat: int) -> str:
    if seat == TABLE:
        return joined([counter.name])
    return _("{counter} of {player}", counter=counter.name, player=state.players[seat].name)


class Adjust(Command[State]):
    verb = "adjust"
    kind = Kind.TRACK

    counter: str
    seat: int
    by: int

    def apply(self, state: State, play: Play) -> None:
        counter = next(each for each in state.all_counters if each.id == self.counter)
        values = values_of(state, self.seat)
        old = values[counter.id]
        values[counter.id] = new = within(old + self.by, counter.most, counter.least)
        readers = [self.seat] if counter.owner is Owner.SECRET else None
        play.log(moved(_name(state, counter, self.seat), old, new), to=readers)


class AddCounter(Command[State]):
    verb = "add_counter"
    kind = Kind.TRACK

    name: str
    owner: Owner
    start: int
    least: int
    most: int

    def apply(self, state: State, play: Play) -> None:
        bounds = {"least": min(self.least, self.start), "most": max(self.most, self.start)}
        values = {"id": f"added{state.next_number()}", **self.model_dump(), **bounds}
        state.added_counters.append(Counter.model_validate(values))
        start(state)
        play.log(_("{player} adds the counter {counter}", player=play.names[play.seat], counter=self.name))


_BY = change_by(LARGEST)


def offers(state: State, viewer: int) -> Iterator[Offer]:
    for counter in state.all_counters:
        for seat in holders(state, counter):
            if seat in (TABLE, viewer) or (viewer == HOST and counter.owner is not Owner.SECRET):
                label = _name(state, counter, seat)
                yield Offer(
                    Adjust, label, _BY, Subject(counter.id, seat), {"counter": counter.id, "seat": seat}
                )


def additions(state: State) -> Iterator[Offer]:
    fields = [
        text("name", _("Name")),
        one(
            "owner", _("Kept for"), [Choice(owner.value, owner.label) for owner in Owner], Owner.PLAYER.value
        ),
        number("start", _("Starts at"), -LARGEST, LARGEST, 0)._replace(optional=True),
        number("least", _("At least"), -LARGEST, LARGEST, 0)._replace(optional=True),
        number("most", _("At most"), -LARGEST, LARGEST, 999)._replace(optional=True),
    ]
    most = state.pack.most["counters"]
    full = Reason("too_many", _("A table has room for {most} counters.", most=most))
    yield Offer(
        AddCounter, _("Add a counter"), fields, blocked=full if len(state.all_counters) >= most else None
    )
