"""The track. After its last space the marker begins another lap."""

from collections.abc import Iterator

from gamenight.engine import Choice, Command, Highlight, Kind, Offer, Play, Sound, _, one, pgettext
from gamenight.games.any_game.state import State


def _arrive(state: State, space: int, play: Play) -> None:
    state.space, entry = space, list(state.pack.spaces.values())[space]
    moment = Highlight(name="space", title=entry.name, story=entry.reminder, icon="track", sound=Sound.STEP)
    line = _("{player} moves the marker to {space}", player=play.names[play.seat], space=entry.name)
    play.log(line, highlight=moment if entry.reminder else None)


class Advance(Command[State]):
    verb = "advance"

    def apply(self, state: State, play: Play) -> None:
        laps, space = divmod(state.space + 1, len(state.pack.spaces))
        state.lap += laps
        _arrive(state, space, play)


class MoveMarker(Command[State]):
    verb = "move_marker"
    kind = Kind.TRACK

    space: int

    def apply(self, state: State, play: Play) -> None:
        _arrive(state, self.space - 1, play)


def offers(state: State) -> Iterator[Offer]:
    """Its key names the space, so two players who both move on go one space."""
    if spaces := list(state.pack.spaces.values()):
        label = _("On to {space}", space=spaces[(state.space + 1) % len(spaces)].name)
        yield Offer(Advance, label, about=f"{state.lap}-{state.space + 1}")


def changes(state: State) -> Iterator[Offer]:
    if spaces := [Choice(str(n), space.name) for n, space in enumerate(state.pack.spaces.values(), 1)]:
        yield Offer(
            MoveMarker,
            _("Move the marker"),
            [one("space", pgettext("a place", "To"), spaces, str(state.space + 1))],
        )
