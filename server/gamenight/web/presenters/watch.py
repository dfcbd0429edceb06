"""The public table on a phone that has no seat. It has the game's part of the dashboard, with no moves."""

from gamenight.engine import Offers
from gamenight.web.presenters.prompt import PromptLine
from gamenight.web.presenters.seats import SeatList
from gamenight.web.presenters.table_screen import TableScreen


class Watch(TableScreen):
    @property
    def prompt(self) -> PromptLine:
        return self.prompt_line(links=False)

    @property
    def seats(self) -> SeatList:
        return self.seat_list()

    @property
    def forms(self) -> Offers | None:
        return self.forms_among(self.report.offers)
