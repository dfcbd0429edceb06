"""A table of Massive Darkness 2 in Chromium."""

from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.browser import LAPTOP, TV, Night


class QuestNight(Night):
    """A host, a phone for each name and a TV. `table` reads the same table through the API."""

    def __init__(self, room, names=("Ann", "Bo", "Cy"), seed=1, **options):
        self.room = room
        self.table = Table.create(room.server, "massive-darkness", seed, **options)
        code = self.table.code
        self.host = room.device(LAPTOP, f"/t/{code}/host?key={room.server.key}")
        self.tv = room.device(TV, f"/t/{code}/tv")
        self.phones = [room.join(code, name) for name in names]

    def start(self):
        self.host.get_by_role("button", name="Start the game").click()
        expect(self.host.locator("#setup")).to_be_visible()
        return self

    def next(self, page, label):
        self.tap(page.locator("#next-bar").get_by_role("button", name=label))

    def hurry(self, until):
        """Have the host move play on through the API, and let the app answer for the others."""
        host = self.table.host
        while not until(self.view):
            commands = host.commands
            host.do(next(command for command in ("next", "skip", "roll") if command in commands))
