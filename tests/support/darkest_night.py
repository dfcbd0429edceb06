"""A table of Darkest Dungeon in Chromium, and the same table with its state arranged."""

import json

from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.browser import LAPTOP, TV, Night


def rearranged(table, change):
    file = json.loads(table.export())
    change(file["snapshot"]["saved"]["state"])
    return Table.imported(table.server, json.dumps(file)).reclaimed()


class DarkestNight(Night):
    def __init__(self, room, table, phones=1, tv=True):
        self.table = table
        self.host = room.device(LAPTOP, f"/t/{table.code}/host?key={room.server.key}")
        self.tv = tv and room.device(TV, f"/t/{table.code}/tv")
        self.phones = [room.phone_of(player) for player in table.players[:phones]]
        self.pages = [*self.phones, self.host, *([self.tv] if tv else [])]

    def settled(self, waits_for):
        """Every screen has the news, and its replay is skipped."""
        for page in self.pages:
            expect(page.locator(f"#live {waits_for}").first).to_be_attached()
            page.keyboard.press("Shift")
