"""Who is sitting out, and the buttons to go and to come back."""

from dataclasses import dataclass
from typing import Self

from gamenight.engine import Offers, SeatReport, _, all_of, name_of
from gamenight.games.darkest_dungeon.views.table_view import View


@dataclass(frozen=True)
class Players:
    away: tuple[str, ...]
    """The names of those who are sitting out."""
    may_leave: tuple[int, ...]
    """The seats that this screen can let sit out."""
    rejoin: Offers

    @classmethod
    def of(cls, view: View, seats: tuple[SeatReport, ...], offers: Offers, *, is_host: bool) -> Self | None:
        """A player's own way back is among the answers, under the thumb."""
        if view.outcome or view.you in view.sitting_out:
            return None
        playing = [each.seat for each in seats if each.seat not in view.sitting_out]
        may_leave = tuple(seat for seat in playing if is_host or seat == view.you) if playing[1:] else ()
        away = tuple(name_of(seat, seats) for seat in view.sitting_out)
        return cls(away, may_leave, offers.only("rejoin")) if away or may_leave else None

    @property
    def notice(self) -> str:
        return _("Sitting out: {players}", players=all_of(self.away)) if self.away else ""

    @property
    def forms(self) -> str:
        return " ".join(f"sit_out:{seat}" for seat in self.may_leave)
