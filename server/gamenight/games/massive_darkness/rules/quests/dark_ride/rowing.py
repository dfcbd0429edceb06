"""Rowing: Charon moves down the river, and collects its Souls. Past River End, the quest is lost."""

from collections.abc import Iterator

from gamenight.engine import Command, EntryKey, Kind, Offer, Play, Subject, _, ngettext, number, within
from gamenight.games.massive_darkness.pack.darkbringer import River
from gamenight.games.massive_darkness.rules.quests.dark_ride.death_ride import wound_riders
from gamenight.games.massive_darkness.rules.quests.objectives import end_quest
from gamenight.games.massive_darkness.rules.rounds.boss_track import boss_space
from gamenight.games.massive_darkness.state import Result, State, dark_ride_progress

RIVER = EntryKey("rivers", "dark-ride")
LONGEST_ROW = 6


def river(state: State) -> River:
    return state.pack.rivers[RIVER.id]


def zones_left(state: State) -> int:
    return max(0, river(state).zones - dark_ride_progress(state).at)


def charons_zone(state: State) -> int:
    """A correction may have made the river shorter than he has come."""
    return min(dark_ride_progress(state).at, river(state).zones)


def row_value(state: State) -> int | None:
    """What the Boss track shows."""
    return int(space) if (space := boss_space(state)).isdecimal() else None


def _move_charon(state: State, to: int) -> int:
    """Returns the Souls that he collects on the way. Put back upstream, he loses them again."""
    progress, soul_zones = dark_ride_progress(state), river(state).soul_zones
    souls = sum(zone <= to for zone in soul_zones) - sum(zone <= progress.at for zone in soul_zones)
    progress.at, progress.carried = to, within(progress.carried + souls)
    return souls


class Row(Command[State]):
    verb = "row"
    waits = True
    kind = Kind.TRACK
    zones: int

    def apply(self, state: State, play: Play) -> None:
        rowed = min(self.zones, zones_left(state))
        souls = _move_charon(state, dark_ride_progress(state).at + rowed)
        left = ngettext("{count} Zone", "{count} Zones", zones_left(state))
        if souls:
            line = ngettext(
                "Charon rows {zones} and collects {count} Soul: {left} to River End",
                "Charon rows {zones} and collects {count} Souls: {left} to River End",
                souls,
                zones=rowed,
                left=left,
            )
        else:
            line = _("Charon rows {zones}: {left} to River End", zones=rowed, left=left)
        play.log(river(state).caveated(line))
        if rowed:
            wound_riders(state, play, rowed)
        if rowed < self.zones:
            end_quest(state, play, Result.LOST, _("Charon has left the Dungeon"))


class PlaceCharon(Command[State]):
    verb = "place_charon"
    kind = Kind.CORRECT
    at: int

    def apply(self, state: State, play: Play) -> None:
        _move_charon(state, self.at)
        souls = ngettext("{count} Soul", "{count} Souls", dark_ride_progress(state).carried)
        play.log(
            ngettext(
                "The host puts Charon {count} Zone from River End, with {souls}",
                "The host puts Charon {count} Zones from River End, with {souls}",
                zones_left(state),
                souls=souls,
            )
        )


def offers(state: State) -> Iterator[Offer]:
    for zones in sorted({*range(1, LONGEST_ROW + 1), row_value(state) or 1}):
        question = None
        if zones > zones_left(state):
            question = _("That takes Charon past River End, and the quest is lost. Row?")
        label, about = _("Row {zones}", zones=zones), Subject(zones, "from", dark_ride_progress(state).at)
        yield Offer(Row, label, (), about, {"zones": zones}, confirm=question, data=zones)


def corrections(state: State) -> Iterator[Offer]:
    at = number("at", _("Zones that he has come"), 0, river(state).zones, charons_zone(state))
    yield Offer(PlaceCharon, _("Put Charon elsewhere on the river"), [at])
