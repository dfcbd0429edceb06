"""The shared screen, around the game's own part."""

from gamenight.engine import Primer, _
from gamenight.tables.history.logbook import LineReport
from gamenight.web.presenters.lobby import ChosenOption, chosen_options
from gamenight.web.presenters.prompt import PromptLine
from gamenight.web.presenters.seats import SeatList
from gamenight.web.presenters.table_screen import TableScreen

LINES_SHOWN = 3


class Tv(TableScreen):
    @property
    def prompt(self) -> PromptLine:
        return self.prompt_line(in_lobby=_("Scan the code to join"), links=False)

    @property
    def seats(self) -> SeatList:
        return self.seat_list(with_free_seats=self.in_lobby)

    @property
    def options(self) -> tuple[ChosenOption, ...]:
        return chosen_options(self.report.settings)

    @property
    def primer(self) -> Primer | None:
        return self.screens.primer(None)

    @property
    def log(self) -> tuple[LineReport, ...]:
        return self.report.log[-LINES_SHOWN:]

    @property
    def recap_id(self) -> str:
        """Any news changes it, so the recap is fetched again and the result comes first."""
        return f"afterword-{self.report.log[-1].id}" if self.is_over and self.report.log else ""

    @property
    def night_id(self) -> str:
        """The night's results take turns with the game's, until the host gives them the whole screen."""
        if self.report.night_is_over:
            return "night-over"
        return f"night-{self.report.log[-1].id}" if self.recap_id else ""
